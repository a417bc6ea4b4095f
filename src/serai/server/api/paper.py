"""What the routes of a real table take and answer."""

from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from serai.core.messages import Mistake
from serai.games.vegas.rules.grid import AVENUES
from serai.games.vegas.rules.projects import PILES
from serai.games.vegas.scorepad.reading import Player
from serai.games.vegas.shapes import PairView, ProjectView, SheetView
from serai.server.api.answers import Score, documented
from serai.server.api.requests import Body, Upload

MOST_PLAYERS = 50
MOST_ROUNDS = 99
"""No edition has enough lots and ribbon boxes for a longer game."""

Players = Annotated[int, Field(strict=True, ge=1, le=MOST_PLAYERS)]
Points = Annotated[int, Field(strict=True, ge=-9999, le=9999)]
PlayerId = Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")]
ConfirmedBy = Literal["players", "owner", "organiser"]


class OnEdition(Body):
    edition: str | dict[str, Any] | None = None
    """As for a new table."""
    edition_file: Upload | None = None


class PaperGame(OnEdition):
    players: Players
    passphrase: str | None = None


class ScoreOf(Body):
    """One player of a result: either a `player` of the club, or a `name` whose bearer can claim the score by link."""

    player: PlayerId | None = None
    name: str | None = None
    score: Points | None = None
    """Left out if the result has a `description`."""
    tiebreak: Points = 0
    """Among equal scores, the higher ranks first."""


class NewResult(OnEdition):
    game: str
    players: Annotated[list[ScoreOf], Field(max_length=MOST_PLAYERS)]
    description: dict[str, Any] | None = None
    """As for `POST /api/score`, with its players in the same order."""
    passphrase: str | None = None


class PaperReply(Body):
    agrees: Annotated[bool, Field(strict=True)]
    seat: Annotated[int, Field(strict=True, ge=0, lt=MOST_PLAYERS)] | None = None
    """A seat that has only a name, which the caller claims."""


class SheetEntry(Player):
    """One of the `players` of a description."""


class DraftSheet(OnEdition):
    sheet: SheetEntry


class HandedIn(Body):
    sheets: Annotated[list[dict[str, Any]], Field(min_length=1, max_length=MOST_PLAYERS)]
    """Each is one of a description's `players`. The first is the caller's own, and each other needs a `name`."""


class PadChanges(Body):
    players: Players


class ProjectMark(Body):
    pile: Annotated[int, Field(strict=True, ge=1, le=PILES)]
    won: bool


class HotelMark(Body):
    avenue: Annotated[int, Field(strict=True, ge=1, le=AVENUES)]
    won: bool


class DealerChanges(Body):
    """A key that is left out stays as it is. A mark is made in the round that is showing."""

    round: Annotated[int, Field(strict=True, ge=0, le=MOST_ROUNDS)] | None = None
    project: ProjectMark | None = None
    hotel: HotelMark | None = None


@documented
class PaperSeat(TypedDict):
    player: str | None
    name: str
    score: int
    rank: int
    claimable: bool
    agrees: bool | None
    """Null until its player has confirmed or disputed the result."""


@documented
class PaperResult(TypedDict):
    id: str
    game: str
    edition: str
    rated: bool
    """Whether it moves ratings once it is confirmed. That takes a rated edition, and then two players of the club."""
    seats: list[PaperSeat]
    recorder: str | None
    """The name of the player who recorded it."""
    recorded_at: float
    confirmed_by: ConfirmedBy | None
    void: bool
    """Whether an owner has voided it since."""
    may_withdraw: bool
    may_confirm: bool
    """Whether the caller can make it count as it stands."""


class PaperResults(TypedDict):
    results: list[PaperResult]


class SheetReading(TypedDict):
    sheet: SheetView
    mistakes: list[Mistake]


@documented
class PadEntry(TypedDict):
    number: int
    names: list[str]
    """Whose sheets one player has handed in, their own first."""
    own: bool


@documented
class Pad(TypedDict):
    """Nothing of another player's sheet shows until all are in."""

    id: str
    edition: dict[str, Any]
    rated: bool
    players: int
    is_host: bool
    entries: list[PadEntry]
    own_sheets: list[dict[str, Any]]
    score: Score | None
    result: str | None
    """The id under which it was recorded for the club."""


@documented
class DealtProject(ProjectView):
    won_in: int | None
    """The round in which somebody first met it."""


@documented
class Dealer(TypedDict):
    id: str
    edition_name: str
    loans: list[int]
    """The loan if nobody, up to half, or more than half vote to borrow."""
    round: int
    """0 during the vote."""
    furthest: int
    """The latest round that has been shown."""
    projects: list[DealtProject]
    pairs: list[PairView]
    hotels: list[int | None]
    """By avenue, the round in which somebody first built there."""
    rounds_to_shuffle: int
    may_deal: bool
    may_take_over: bool
    pad: str | None
    """The id of the pad on which its game is scored."""


class PaperActivity(TypedDict):
    kind: Literal["dealer", "pad"]
    id: str
    created_at: float


@documented
class PaperList(TypedDict):
    results: list[PaperResult]
    """The unconfirmed results that the caller recorded, or is in and has not disputed."""
    games: list[PaperActivity]
    """The caller's dealers, and their pads that are not yet recorded, the latest first."""
