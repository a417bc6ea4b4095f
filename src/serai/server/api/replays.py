"""What crosses the wire for replays and the coach. A position is how many of a record's events have happened."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from serai.coach import Review, Verdict
from serai.core.messages import Message
from serai.core.secrets import Hidden
from serai.core.view import Guide, LogEntry, View
from serai.server.api.answers import documented
from serai.server.api.requests import Body, Count, SeatKind, Upload

MOST_STEPS = 100


class NewReplay(Upload):
    """A record's file."""

    passphrase: str | None = None
    """For a server that asks for one."""


class Steps(Body):
    """Other steps for the seat that moved at a position, up to the end of its turn or one that reveals something."""

    position: Count
    moves: Annotated[list[str], Field(min_length=1, max_length=MOST_STEPS)]


class Branch(Body):
    """A practice game that starts from a position."""

    position: Count
    seat: Count
    """The caller's."""
    others: SeatKind = "strong"
    same_deal: bool = False
    """Otherwise all that the seat could not see is dealt afresh."""
    moves: list[str] = Field(default_factory=list, max_length=MOST_STEPS)
    """The caller's first steps, as far as the end of their turn or one that reveals something."""
    hints: bool = True
    passphrase: str | None = None


@documented
class ReplayStep(TypedDict):
    position: int
    seat: int
    move: str
    log_index: int
    """How long the log was before it."""


@documented
class ReplayTurn(TypedDict):
    seat: int
    parts: list[list[int]]
    """Its steps' positions. A step that reveals something ends a part."""
    period: Message | None
    """The year or the round."""


@documented
class ReplaySummary(TypedDict):
    id: str
    game: str
    names: list[str | None]
    """By seat. A bot is named by its level."""


@documented
class ReplayAnswer(ReplaySummary):
    seats: list[int]
    """Those that the caller held."""
    is_upload: bool
    length: int
    """The last position."""
    steps: list[ReplayStep]
    turns: list[ReplayTurn]
    """Those that were completed, in the order of a review's `moves`."""


class ReplayList(TypedDict):
    replays: list[ReplaySummary]


class ReplayLog(TypedDict):
    log: list[LogEntry]


@documented
class Scene(TypedDict):
    position: int
    view: View
    """Its log is the first `log_from` entries of the replay's, and then `log`."""
    guide: Guide
    secrets: list[Hidden] | None
    """Only with everything revealed."""


@documented
class Attempt(TypedDict):
    scene: Scene | None
    """After the steps, unless one is refused."""
    refusal: Message | None


class Judgement(Verdict):
    """The coach's verdict on steps, from only what their seat could know."""


@documented
class ReviewAnswer(TypedDict):
    status: Literal["none", "queued", "running", "done", "failed"]
    ahead: int
    """How many unfinished reviews were asked for before this one."""
    review: Review | None
    """The report so far."""


@documented
class Hint(TypedDict):
    seat: int
    step: int
    moves: list[str]
    """From that `step` to the end of the turn, or to a move that reveals something."""
