"""A tournament as it is stored. All else, such as its standings, is worked out from this."""

from dataclasses import dataclass
from functools import cached_property

from serai.server.api.answers import Status
from serai.server.api.tournaments import Attendance, Source, Terms
from serai.server.tournaments.league import Schedule
from serai.server.tournaments.pairing import Seats
from serai.server.tournaments.text import TournamentRefused

MOST_ENTRANTS = {"swiss": 64, "league": 32}


@dataclass(frozen=True)
class Entrant:
    id: str
    player_id: str | None
    name: str
    """It reads like no other entrant's."""
    attendance: Attendance
    is_program: bool = False


@dataclass(frozen=True)
class Outcome:
    """How a game came out. Each list is by seat."""

    source: Source
    scores: list[int]
    places: list[int]
    forfeited: list[int]

    @classmethod
    def void(cls, seats: int) -> "Outcome":
        return cls("void", [0] * seats, [1] * seats, [])


@dataclass(frozen=True)
class Game:
    id: str
    """Its table's, which is chosen before the table opens so that it can open only once."""
    number: int
    seats: Seats
    awaits_table: bool = False
    played: Outcome | None = None
    entered: Outcome | None = None

    @property
    def outcome(self) -> Outcome | None:
        """Once a game has one, its table is over, and it never loses it."""
        return self.entered or self.played


@dataclass(frozen=True)
class Round:
    number: int
    is_final: bool
    seed: int | None
    """The secret deal of a duplicate round."""
    games: list[Game]
    byes: list[str]

    @property
    def is_over(self) -> bool:
        return all(game.outcome for game in self.games)

    @property
    def is_sealed(self) -> bool:
        return self.seed is not None and not self.is_over


@dataclass(frozen=True)
class Tournament:
    id: str
    version: int
    name: str
    organiser_id: str | None
    terms: Terms
    is_on_rated_edition: bool
    status: Status
    schedule: Schedule | None
    next_round_at: float | None
    """In club time."""
    entrants: list[Entrant]
    """In the order in which they joined."""
    rounds: list[Round]

    @property
    def path(self) -> str:
        return f"/tournaments/{self.id}"

    @cached_property
    def by_id(self) -> dict[str, Entrant]:
        return {entrant.id: entrant for entrant in self.entrants}

    @property
    def present(self) -> list[str]:
        return [entrant.id for entrant in self.entrants if entrant.attendance == "in"]

    @property
    def planned_rounds(self) -> int | None:
        """Without the final."""
        if self.terms.format == "swiss":
            return self.terms.rounds
        return None if self.schedule is None else len(self.schedule)

    @property
    def has_ordinary_rounds_left(self) -> bool:
        return self.planned_rounds is None or len(self.rounds) < self.planned_rounds

    @property
    def has_rounds_left(self) -> bool:
        awaits_final = self.terms.final and not any(each.is_final for each in self.rounds)
        return self.status != "over" and (self.has_ordinary_rounds_left or awaits_final)

    @property
    def has_all_results(self) -> bool:
        return all(each.is_over for each in self.rounds)

    @property
    def next_round_needs_results(self) -> bool:
        """A league's rounds are drawn beforehand, so they can overlap."""
        return self.terms.format == "swiss" or not self.has_ordinary_rounds_left

    @property
    def is_ready_for_round(self) -> bool:
        return self.has_rounds_left and (self.has_all_results or not self.next_round_needs_results)

    @property
    def takes_newcomers(self) -> bool:
        is_swiss_under_way = self.status == "playing" and self.terms.format == "swiss"
        return self.status == "waiting" or (is_swiss_under_way and self.has_ordinary_rounds_left)

    def entrant_of(self, player_id: str | None) -> Entrant | None:
        """Two players who were merged leave two entrants, of whom the first plays on."""
        return next((each for each in self.entrants if player_id and each.player_id == player_id), None)

    def entrant(self, entrant_id: str) -> Entrant:
        if entrant_id not in self.by_id:
            raise TournamentRefused("unknown_entrant")
        return self.by_id[entrant_id]

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise TournamentRefused("unknown_round", round=number)
        return self.rounds[number - 1]

    def game(self, round_number: int, number: int) -> Game:
        games = self.round(round_number).games
        if not 1 <= number <= len(games):
            raise TournamentRefused("unknown_game")
        return games[number - 1]

    def may_be_run_by(self, player_id: str | None, is_owner: bool) -> bool:
        return is_owner or (player_id is not None and player_id == self.organiser_id)

    def may_enter(self, game: Game, player_id: str | None, is_owner: bool) -> bool:
        """An organiser does not judge their own game, except at real tables, where somebody must enter it."""
        is_impartial = is_owner or self.terms.real_tables or player_id not in self.players_among(game.seats)
        return self.may_be_run_by(player_id, is_owner) and is_impartial

    def players_among(self, entrant_ids: Seats | list[str]) -> set[str]:
        return {player for each in entrant_ids if each and (player := self.by_id[each].player_id)}
