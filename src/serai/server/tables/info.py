"""All about a table but its game: its seats, settings and status. It is stored as JSON.

A field that is added later needs a default, so that stored tables still open.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import TypeAdapter

from serai.server.api.answers import Absence, Status, TableResult
from serai.server.text import Refused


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
    """When its turn began, in club time."""
    votes: list[str] = field(default_factory=list)
    claim: str | None = None
    """The digest of a reissued link's secret."""
    hinted: int | None = None
    """The step at which it last had a hint."""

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
    def holder(self) -> str | None:
        """The player who may see its secrets."""
        return None if self.absence == "removed" else self.player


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
    random_order: bool = False
    practice: bool = False
    hints: bool = False
    turn_seconds: float | None = None
    paused_at: float | None = None
    awaited: list[int] = field(default_factory=list)
    """The seats that may act, kept here so that a list of tables needs no game."""
    muted: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    rematch: str | None = None
    result: TableResult | None = None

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

    def members(self) -> set[str]:
        return {self.host, *(seat.holder for seat in self.seats if seat.holder)}

    def awaited_bots(self) -> list[int]:
        return [index for index in self.awaited if self.seats[index].level]

    def awaited_people(self) -> list[int]:
        return [index for index in self.awaited if not self.seats[index].level]

    def deadline(self, index: int) -> float | None:
        """When a seat's clock runs out, in club time."""
        seat = self.seats[index]
        if self.turn_seconds is None or self.paused_at is not None or seat.level or index not in self.awaited:
            return None
        return seat.since + self.turn_seconds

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


INFO = TypeAdapter(TableInfo)
ORIGIN = TypeAdapter(Origin)
