"""What crosses the wire about a tournament."""

from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from serai.bots.ladder import LevelName
from serai.core.edition import Folded
from serai.server.api.answers import Status, documented
from serai.server.api.requests import BankSeconds, Body, IncrementSeconds, TurnSeconds

Format = Literal["swiss", "league"]
OddField = Literal["smaller", "bye", "bot"]
Attendance = Literal["in", "withdrawn", "absent", "removed"]
"""A player is `absent` once they have forfeited a game by staying away, and the organiser has `removed` one."""
Source = Literal["played", "stopped", "void", "entered"]
"""A game was `played` to its end, `stopped` early, made `void` by an owner, or `entered` by the organiser."""
Figure = Annotated[int, Field(strict=True, ge=-9999, le=9999)]


class Terms(Body):
    """How a tournament is played. It never changes."""

    game: str
    options: dict[str, Any] = Field(default={})
    edition: str | None = None
    """The name of a built-in edition, an official one or one that the organiser has saved."""
    format: Annotated[Format, Folded] = "swiss"
    table_size: Annotated[int, Field(strict=True, ge=2, le=4)] = 4
    rounds: Annotated[int, Field(strict=True, ge=1, le=12)] = 3
    """Of a Swiss, without its final. A league has as many as it takes for everyone to meet."""
    final: bool = False
    """The leaders play one more game, at one table."""
    duplicate: bool = False
    """All tables of a round get one deal, and each seat is compared with the same seat elsewhere."""
    odd: Annotated[OddField, Folded] = "smaller"
    """What happens if the players do not fill the tables. At tables of two, `smaller` means a bye."""
    bot: Annotated[LevelName, Folded] = "strong"
    """The level that fills a seat."""
    real_tables: bool = False
    """The games are played with the box, and the organiser enters their results."""
    turn_seconds: TurnSeconds | None = None
    bank_seconds: BankSeconds | None = None
    increment_seconds: IncrementSeconds = 0
    break_seconds: Annotated[int, Field(strict=True, ge=0, le=7 * 24 * 3600)] = 60
    """From the end of a round's last game to the next round."""
    round_days: Annotated[int, Field(strict=True, ge=1, le=60)] = 7
    """A league's next round opens after this many days, even if games are still going on."""
    listed: bool = True
    """It is on the club's list, and the club's channel hears of it."""


class NewTournament(Terms):
    name: str
    passphrase: str | None = None
    """For a server that asks for one."""


class NewEntrant(Body):
    name: str
    """Someone who plays at a real table, and has no device."""


class EnteredScore(Body):
    score: Figure
    tiebreak: Figure = 0
    """Among equal scores, the higher comes first."""
    forfeited: bool = False


class EnteredResult(Body):
    seats: Annotated[list[EnteredScore], Field(min_length=2, max_length=4)]
    """In the order of the game's seats."""


@documented
class Standing(TypedDict):
    entrant: str
    rank: int
    name: str
    player: str | None
    """Null for someone with no device, and for a player who has been forgotten."""
    attendance: Attendance
    points: float
    rivals: float
    """The first tie-break: the mean points of the people whom they have played."""
    lead: float
    """The second: the sum, over their games, of their score less the mean of the others at the table."""
    rounds: list[float | None]
    """Their points in each round but the final. Null where they have none yet, or did not play."""
    final_place: int | None


@documented
class TournamentSeat(TypedDict):
    entrant: str | None
    """Null for a bot."""
    score: int | None
    place: int | None
    forfeited: bool
    points: float | None
    played_score: int | None
    """What it scored at the table, if the organiser has entered another result."""


@documented
class TournamentGame(TypedDict):
    number: int
    table: str | None
    """Null at a real table, until it has opened, and while it is closed to the caller."""
    finished: bool
    source: Source | None
    """Null until it has finished, and while its round is sealed, as are the seats' results."""
    may_enter: bool
    """The caller may enter its result, or correct it."""
    seats: list[TournamentSeat]
    """In the order of play."""


@documented
class TournamentRound(TypedDict):
    number: int
    final: bool
    sealed: bool
    """It is a duplicate round that is not over."""
    games: list[TournamentGame]
    byes: list[str]


@documented
class TournamentSummary(TypedDict):
    id: str
    name: str
    game: str
    format: Format
    status: Status
    players: int
    """How many are in."""
    joined: bool
    """Whether the caller is in."""
    organises: bool


class TournamentList(TypedDict):
    tournaments: list[TournamentSummary]


@documented
class TournamentAnswer(TypedDict):
    id: str
    name: str
    terms: Terms
    rated: bool
    status: Status
    organiser: str | None
    """Their name."""
    may_organise: bool
    may_delete: bool
    takes_newcomers: bool
    entrant: str | None
    """The caller's."""
    planned_rounds: int | None
    """Without the final. Null for a league that has not started."""
    next_round: int | None
    """The round that the organiser could start now."""
    next_round_at: float | None
    """When the next round will start by itself."""
    standings: list[Standing]
    rounds: list[TournamentRound]
