"""What the server answers. Times are in seconds since 1970."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from serai.core.messages import Message
from serai.core.view import Guide, ResultView, View

Status = Literal["waiting", "playing", "over"]
Absence = Literal["timed_out", "handed_over", "resigned", "removed"]
Ending = Literal["played_out", "ended", "aborted", "abandoned", "closed"]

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
    forfeited: bool
    """The seat would count as forfeited if the game ended now."""
    holiday_until: NotRequired[float]
    """In a slow game: when the player's latest holiday ends, or ended. Their clock stands still until then."""


class RemovedPlayer(TypedDict):
    id: str
    name: str


@documented
class Notice(Message):
    """Something that happened at the table and not in the game, such as a hand-over or a hint."""

    seat: int | None
    log_index: int
    """How long the game's log was then."""


@documented
class ChatLine(TypedDict):
    id: int
    """It rises with each line. The players' ids change at the end, when the spectators' lines join theirs."""
    player: str
    name: str
    text: str
    at: float
    spectator: NotRequired[bool]
    """A spectator said it during the game, so until the end only spectators read it."""


@documented
class TableResult(ResultView):
    resigned: list[int]
    """The seats that a bot finished, because their players resigned or were removed."""
    ended_early: bool
    """The game was not played out, and it is scored as it stood."""
    ending: Ending
    """The host `ended` it, or someone `aborted` it, or all `abandoned` it, or it `closed` as nobody returned."""
    forfeited: list[int]
    places: list[int]
    """The places that count: as `ranks`, which go by the scores, but with the forfeited seats last."""
    rated: bool | None
    """Whether it moved any rating. Null for a result that release 0.1.0 stored."""
    voided: NotRequired[bool]
    """An owner of the club has made it count for nothing."""


@documented
class TableAnswer(TypedDict):
    """A table, as one seat or a spectator sees it."""

    id: str
    status: Status
    game: str
    options: dict[str, bool | str]
    edition: str
    """Its name, followed by " (changed)" if it is a changed edition that has kept a built-in one's name."""
    edition_changed: bool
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
    lesson: int | None
    """The step that the page's lesson has reached, at a table that is one."""
    part_of: str | None
    """At a table that the club has arranged, and that so has no host: the page that it belongs to."""
    sealed: bool
    """Other tables have the same deal, so this one is closed to whoever could gain by seeing it."""
    rated: bool
    """The game counts for ratings, unless it is aborted or abandoned."""
    can_abort: bool
    """Not all have moved yet, so the game can be called off at no cost to anyone."""
    abandon_votes: list[str]
    """The players who have agreed to abandon the game."""
    can_abandon: bool
    turn_seconds: float | None
    bank_seconds: float | None
    increment_seconds: float
    paused: bool
    closes_at: float | None
    """When the table will close, while it waits for one of its people to return."""
    muted: list[str]
    removed: list[RemovedPlayer]
    """The players whom the host has removed, and could let in again."""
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
    lesson: int | None
    turn_seconds: float | None
    bank_seconds: float | None
    closes_at: float | None
    abandon_votes: list[str]
    rematch: str | None
    changed_at: float
    result: TableResult | None


@documented
class TableList(TypedDict):
    tables: list[TableSummary]
    damaged: NotRequired[list[str]]
    """The ids of the caller's tables that cannot be read, if there are any. They can be dropped."""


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
    """The built-in edition that is meant where a request names none."""
    page_edition: dict[str, Any]
    """The built-in edition that the page offers first, until the club chooses a default."""


class Games(TypedDict):
    games: list[GameInfo]
    bots: list[str]
    """The four main levels. `GET /api/ladders` has them all."""


@documented
class ClubProfile(TypedDict):
    name: str | None
    members_only: bool
    """Whether only members see the club's lists and ratings, and open tables."""
    time_zone: str


@documented
class ServerInfo(TypedDict):
    club: ClubProfile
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


@documented
class RatingChange(TypedDict):
    """What one game did to a player's `elo`."""

    before: int
    after: int
    provisional: bool
    """Whether it was still so afterwards."""


@documented
class PastGame(TypedDict):
    table: str
    game: str
    players: int
    score: int
    rank: int
    """By the scores alone."""
    place: int
    """The place that counted, which is the last for a forfeit."""
    forfeited: bool
    ending: Ending | None
    """Null for a result that release 0.1.0 stored."""
    resigned: bool
    rated: bool
    ended_at: float
    real_table: bool
    """Whether it was played at a real table. `table` is then the id of its `PaperResult`."""
    practice: bool | None
    """Null for a result of release 0.1.0 whose table was deleted."""
    rating_change: RatingChange | None
    """Null for an unrated result, and for one that release 0.1.0 stored."""


@documented
class PlayerResults(TypedDict):
    """A finished table's link is in it, so a player sees only their own."""

    games: list[PastGame]
    """The latest first."""
    best: list[PastGame]
    """The highest score in each game, among those that count as a best score."""


@documented
class Rating(TypedDict):
    player: str | None
    """Null for a built-in bot, whose `name` is its level."""
    name: str
    bot: bool
    rating: float
    """OpenSkill's cautious estimate: `mu` less three times `sigma`."""
    elo: int
    """The rating that people are shown: 1500 at the start, and 30 more for each point of `mu`."""
    provisional: bool
    """Too few games are known for `elo` to be trusted."""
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
