"""What the server answers. Times are in seconds since 1970."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from serai.core.messages import Message
from serai.core.view import Guide, ResultView, View

Status = Literal["waiting", "playing", "over"]
Absence = Literal["timed_out", "handed_over", "resigned", "removed"]

documented = with_config(ConfigDict(use_attribute_docstrings=True))


@documented
class Problem(TypedDict):
    """Every refusal."""

    detail: str
    """What is wrong, in English."""
    code: str
    """With `params`, the same for a program or a translation."""
    params: dict[str, Any]


@documented
class PrivateLink(TypedDict):
    """It is shown once: the server keeps only its hash."""

    url: str
    qr: str
    """The link's QR code, as a `data:` URL of an SVG."""


@documented
class Occupant(TypedDict):
    """Who is in one seat."""

    kind: Literal["open", "human", "bot"]
    id: str | None
    """The player who holds it. Seats on one device share one."""
    name: str | None
    level: str | None
    """The level of the bot that plays it, for good or as a stand-in."""
    program: bool
    """The player has said that it is a bot."""
    absence: Absence | None
    """Why a bot plays a person's seat. The owner can return from `timed_out` and `handed_over`."""
    deadline: float | None
    """When its clock runs out."""
    hand_over_at: float | None
    """With no clock: from when the others may vote to hand this awaited seat to a bot."""
    votes: list[str]
    """The players who have voted for that."""


@documented
class Notice(Message):
    """Something that happened at the table and not in the game, such as a hand-over or a hint."""

    seat: int | None
    log_index: int
    """How long the game's log was then."""


class ChatLine(TypedDict):
    id: int
    player: str
    name: str
    text: str
    at: float


@documented
class TableResult(ResultView):
    resigned: list[int]
    """The seats that a bot finished, because their players resigned or were removed."""
    ended_early: bool
    """The host ended the game, and it is scored as it stood."""


@documented
class TableAnswer(TypedDict):
    """A table, as one seat or a spectator sees it."""

    id: str
    status: Status
    game: str
    options: dict[str, bool | str]
    edition: str
    """Its name."""
    players: list[Occupant]
    """By seat."""
    seats: list[int]
    """The seats that the caller holds."""
    seat: int | None
    """Whose view this is. Null for a spectator."""
    step: int | None
    """To send with that seat's next move or take-back."""
    host: str
    is_host: bool
    start: Literal["full", "host"]
    listed: bool
    random_order: bool
    practice: bool
    hints: bool
    turn_seconds: float | None
    paused: bool
    muted: list[str]
    rematch: str | None
    """The next table, once someone has asked for one."""
    notices: list[Notice]
    chat: list[ChatLine]
    """The latest lines."""
    view: View | None
    """Null until the start, as is `guide`."""
    guide: Guide | None
    result: TableResult | None


@documented
class TableSummary(TypedDict):
    id: str
    status: Status
    game: str
    players: list[Occupant]
    seats: list[int]
    your_turn: bool
    is_host: bool
    practice: bool
    turn_seconds: float | None
    changed_at: float
    result: TableResult | None


class TableList(TypedDict):
    tables: list[TableSummary]


@documented
class Invitation(TypedDict):
    url: str
    qr: str
    """The link's QR code, as a `data:` URL of an SVG."""
    local_only: bool
    """The link works only on the server's own machine."""


class MoveCheck(TypedDict):
    refusal: Annotated[Message | None, Field(description="Null if the move is legal.")]


MoveCheck.__name__ = MoveCheck.__qualname__ = "Verdict"  # Its released name in the API. In Python that is the coach's.


@documented
class GameInfo(TypedDict):
    name: str
    title: str
    designers: list[str]
    min_players: int
    max_players: int
    simultaneous: bool
    options: dict[str, list[bool | str]]
    """Each option's values, with the default first."""
    presets: dict[str, dict[str, bool | str]]
    edition: dict[str, Any]
    """The built-in edition."""


class Games(TypedDict):
    games: list[GameInfo]
    bots: list[str]


@documented
class ServerInfo(TypedDict):
    version: str
    compiled: bool
    passphrase: bool
    """Whether creating a table needs one."""
    name_length: int
    chat_length: int
    upload_bytes: int


@documented
class Score(ResultView):
    names: list[str]
    reasons: list[dict[str, list[Message]]]
    """By seat, then by the key of a line in the breakdown."""


class PastGame(TypedDict):
    table: str
    game: str
    players: int
    score: int
    rank: int
    resigned: bool
    rated: bool
    ended_at: float


@documented
class PlayerResults(TypedDict):
    """A finished table's link is in it, so a player sees only their own."""

    games: list[PastGame]
    """The latest first."""
    best: list[PastGame]
    """The highest score in each game, practice and custom editions aside."""


@documented
class Rating(TypedDict):
    player: str | None
    """Null for a built-in bot, whose `name` is its level."""
    name: str
    bot: bool
    rating: float
    """OpenSkill's cautious estimate: `mu` less three times `sigma`."""
    mu: float
    sigma: float
    games: int
    best: int


@documented
class Ratings(TypedDict):
    ratings: dict[str, list[Rating]]
    """By game, the best first."""


class Health(TypedDict):
    status: Literal["ok"]
