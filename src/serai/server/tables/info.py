"""All about a table but its game: its seats, settings and status. It is stored as JSON.

A field that is added later needs a default, so that stored tables still open.
"""

import math
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, TypeAdapter

from serai.server import names
from serai.server.api.answers import Absence, Status, TableResult
from serai.server.text import Refused

UNKNOWN_NAME = "A guest"
"""For a removed player whose name release 0.1.0 did not keep."""
DAY = 24 * 3600


@dataclass
class Seat:
    """It is open, a player's, a bot's, or a player's for whom a bot stands in."""

    player: str | None = None
    name: str | None = None
    level: str | None = None
    program: bool = False
    local: bool = False
    """It is for someone else on the player's device."""
    absence: Absence | None = None
    step: int = 0
    last: str | None = None
    """The move that led to this step, or `TAKE_BACK`."""
    since: float = 0
    """When its turn began, in club time. A pause or a holiday moves it on."""
    used: float | None = None
    """The seconds of its clock's finished runs. They are not counted in a game that release 0.1.0 started."""
    bank: float = 0
    """The seconds that it had left when its clock last stopped, at a table with a time bank."""
    runs_from: float | None = None
    """Since when its clock runs, or during a holiday from when it will."""
    holiday_until: float | None = None
    votes: list[str] = field(default_factory=list)
    claim: str | None = None
    """The digest of a reissued link's secret."""
    hinted: int | None = None
    """The step at which it last had a hint."""
    turns: int | None = None
    """How many it has begun. They are not counted in a game that release 0.1.0 started."""
    stand_in_turns: int = 0
    """In how many of them a stand-in moved while the player could have returned."""
    last_stand_in_turn: int | None = None
    resigned_at: int | None = None
    """How many events the game had when its player resigned."""
    forfeited: bool = False
    """A forfeit that nothing later can undo, such as a host's."""
    removed_by: str | None = None
    """The host who removed its player, or gave it to another by a link, after all had moved."""
    shut_out: bool = False
    """Its player was removed and has not come back, though the host may have let them in again."""
    shut_out_turns: int = 0
    """In how many turns a stand-in moved meanwhile."""
    changed_hands: bool = False
    """Another player took it over from a guest by a link, after all had moved."""
    lent_by: str | None = None
    """The host who held it, and gave it away by a link after all had moved."""
    was_local: bool = False
    """It shared a device for a part of the game."""

    @property
    def counts_for(self) -> str | None:
        """The player who gets its result."""
        return self.lent_by or self.player

    @property
    def is_open(self) -> bool:
        return self.player is None and self.level is None

    @property
    def is_played_by_person(self) -> bool:
        return self.player is not None and self.level is None

    @property
    def is_given_up(self) -> bool:
        return self.absence in ("resigned", "removed")

    @property
    def can_return(self) -> bool:
        return self.absence in ("timed_out", "handed_over")

    @property
    def holder(self) -> str | None:
        """The player who may see its secrets."""
        return None if self.absence == "removed" else self.player


def places_of(ranks: list[int], forfeited: list[int]) -> list[int]:
    """The places that count. The forfeited seats share the last, and the others keep their order."""
    standing = [rank for index, rank in enumerate(ranks) if index not in forfeited]
    return [1 + sum(index in forfeited or other < rank for other in standing) for index, rank in enumerate(ranks)]


def _completed(result: Any) -> Any:
    """Gives a result of release 0.1.0 the later keys. Its ratings put the seats that were given up last."""
    if not isinstance(result, dict) or "ending" in result:
        return result
    ending, forfeited = "ended" if result.get("ended_early") else "played_out", result.get("resigned", [])
    places = places_of(result.get("ranks", []), forfeited)
    return {**result, "ending": ending, "forfeited": forfeited, "places": places, "rated": None}


@dataclass
class TableInfo:
    game: str
    options: dict[str, bool | str]
    edition: str
    host: str
    seats: list[Seat]
    status: Status = "waiting"
    start: Literal["full", "host"] = "full"
    listed: bool = False
    was_listed: bool = False
    """The club has been told that it waits for players."""
    random_order: bool = False
    practice: bool = False
    hints: bool = False
    turn_seconds: float | None = None
    bank_seconds: float | None = None
    increment_seconds: float = 0
    paused_at: float | None = None
    awaited: list[int] = field(default_factory=list)
    """The seats that may act, kept here so that a list of tables needs no game."""
    muted: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    removed_names: dict[str, str] = field(default_factory=dict)
    rematch: str | None = None
    result: Annotated[TableResult, BeforeValidator(_completed)] | None = None
    lesson: int | None = None
    host_left: bool = False
    """The host gave up their seat with nobody there to take the role, so the next to join takes it."""
    deserted_at: float | None = None
    """Since when, in club time, the table has waited for one of its people to return."""
    abandon_votes: list[str] = field(default_factory=list)
    erasures: int = 0
    """How often a player was erased from the journal, after which a cached table must be read again from its start."""
    part_of: str | None = None
    """For a table that the club has arranged: the address, in the page, of what it belongs to."""
    seal: str | None = None
    """Others play the same deal, so `Seals` keeps the table closed, and it is not rated."""
    return_seconds: float | None = None
    """How long it waits when it is deserted, if not for as long as the server's other tables."""

    def __post_init__(self) -> None:
        self.make_names_distinct()

    def make_names_distinct(self) -> None:
        """A later seat's name gives way to an earlier one's, and both to the bots' levels."""
        people = [seat for seat in self.seats if seat.name is not None]
        for seat, name in zip(people, names.distinct([seat.name or "" for seat in people], self.levels()), strict=True):
            seat.name = name

    def levels(self) -> list[str]:
        """What the bots that have seats of their own are called."""
        return list({seat.level for seat in self.seats if seat.level and not seat.player})

    def seat(self, index: int) -> Seat:
        if not 0 <= index < len(self.seats):
            raise Refused("no_seat", seat=index)
        return self.seats[index]

    def seats_of(self, player: str | None) -> list[int]:
        if player is None:
            return []
        return [index for index, seat in enumerate(self.seats) if seat.player == player and seat.holder == player]

    def viewpoint(self, player: str | None, asked: int | None) -> int | None:
        """The seat that a player asked for, else their first that may act, else their first. A spectator has none."""
        held = self.seats_of(player)
        if asked is None:
            return next((index for index in held if index in self.awaited), held[0] if held else None)
        if asked not in held:
            raise Refused("not_your_seat", seat=asked)
        return asked

    def own_seat(self, player: str | None, asked: int | None) -> int:
        index = self.viewpoint(player, asked)
        if index is None:
            raise Refused("not_seated")
        return index

    def stakes_of(self, player: str) -> list[int]:
        """The seats that are not given up, and whose result will be the player's."""
        return [index for index, seat in enumerate(self.seats) if seat.counts_for == player and not seat.is_given_up]

    def members(self) -> set[str]:
        return {self.host} | {holder for seat in self.seats if (holder := seat.holder)}

    def is_spectator(self, player: str | None) -> bool:
        """Whether the player only watches a game that people are playing."""
        return self.status == "playing" and player not in self.members() and any(seat.player for seat in self.seats)

    def listed_for(self) -> set[str]:
        """The players on whose lists the table is. One who has resigned is free of it until it has a result."""
        resigned = {seat.player for seat in self.seats if seat.absence == "resigned"}
        if self.status != "playing" or not resigned:
            return self.members()
        return self.members() - (resigned - self.playing())

    def playing(self) -> set[str]:
        """The players who hold a seat that they have not given up."""
        return {seat.player for seat in self.seats if seat.player and not seat.is_given_up}

    def name_of(self, player: str) -> str | None:
        """What a seated player is called here."""
        return next((seat.name for seat in self.seats if seat.player == player and not seat.local), None)

    @property
    def is_deserted(self) -> bool:
        """Whether stand-ins have the seats of all the people, of whom some could return. The bots then wait."""
        if self.status != "playing" or any(seat.is_played_by_person for seat in self.seats):
            return False
        return any(seat.can_return for seat in self.seats)

    @property
    def needs_its_host(self) -> bool:
        """Only the host can start a game or end a pause."""
        return self.status == "waiting" or self.paused_at is not None

    @property
    def can_abort(self) -> bool:
        return self.status == "playing" and not self.part_of and any(seat.last is None for seat in self.seats)

    def awaits(self, player: str | None) -> bool:
        """Whether the table waits for the player's move, or for their return."""
        held, awaited = self.seats_of(player), self.awaited_people()
        return any(self.seats[index].can_return if self.is_deserted else index in awaited for index in held)

    def awaited_bots(self) -> list[int]:
        return [] if self.is_deserted else [index for index in self.awaited if self.seats[index].level]

    def awaited_people(self) -> list[int]:
        return [index for index in self.awaited if not self.seats[index].level]

    @property
    def has_clock(self) -> bool:
        return self.turn_seconds is not None or self.bank_seconds is not None

    @property
    def is_slow(self) -> bool:
        """Whether it has a clock that starts at a day or more."""
        return min(filter(None, [self.turn_seconds, self.bank_seconds]), default=0) >= DAY

    def holiday_of(self, seat: Seat) -> float | None:
        """Until when a holiday stops the seat's clock, which it does only in a slow game."""
        return seat.holiday_until if seat.holiday_until is not None and self.is_slow else None

    def deadline(self, index: int) -> float | None:
        """When a seat's turn or its bank runs out, in club time."""
        seat = self.seats[index]
        if not self.has_clock or self.paused_at is not None or seat.level or index not in self.awaited:
            return None
        turn_ends = math.inf if self.turn_seconds is None else seat.since + self.turn_seconds
        bank_ends = math.inf if self.bank_seconds is None else (seat.runs_from or seat.since) + seat.bank
        return min(turn_ends, bank_ends)

    def closes_at(self, return_seconds: float) -> float | None:
        """When a deserted table closes, in club time. It waits out holidays, and then at least a turn's time."""
        if self.deserted_at is None:
            return None
        waits_from = max([self.deserted_at, *(self.holiday_of(seat) or 0 for seat in self.seats if seat.can_return)])
        return waits_from + max(self.return_seconds or return_seconds, self.turn_seconds or 0, self.increment_seconds)

    def require(self, status: Status) -> None:
        if self.status == status:
            return
        if status == "over":
            raise Refused("not_over")
        raise Refused({"waiting": "not_started", "playing": "started", "over": "over"}[self.status])

    def require_host(self, player: str) -> None:
        if player != self.host:
            raise Refused("host_only")


@dataclass(frozen=True)
class Origin:
    """What a table's game starts from. It never changes, and it is secret."""

    edition: str | dict[str, Any]
    seed: int | None = None
    opening: list[dict[str, Any]] | None = None
    """The events of a record to start after."""
    planned: list[dict[str, Any]] = field(default_factory=list)
    """All the shuffles of that record, to be reused wherever they fit."""
    official: bool = False
    """Whether the edition was one of the club's official ones when the table was opened."""
    checked: list[str] = field(default_factory=list)
    """The edition's assumed parts that had been checked against a box."""
    start: dict[str, Any] | None = None
    """The `start` of the record, if its game began from a position."""

    @property
    def is_built_in(self) -> bool:
        return isinstance(self.edition, str)

    @property
    def is_rated(self) -> bool:
        """Whether games on this edition can be rated."""
        return self.is_built_in or self.official


INFO = TypeAdapter(TableInfo)
ORIGIN = TypeAdapter(Origin)
