"""What crosses the wire for the daily deal. A day is a date in the club's time zone, such as `2026-03-14`."""

from datetime import date
from typing import Literal

from typing_extensions import TypedDict

from serai.server.api.answers import documented
from serai.server.api.requests import Body

TryStatus = Literal["playing", "scored", "late", "unscored"]


class DailyGame(Body):
    day: date | None = None
    """By default, today."""
    passphrase: str | None = None
    """For a server that asks for one."""


@documented
class DailyScore(TypedDict):
    score: int
    rank: int
    """At its own table, against the bots."""


@documented
class DailyLine(TypedDict):
    player: str
    name: str
    program: bool
    status: TryStatus
    """A try that ended too long after its day is `late`. One that was given up or voided is `unscored`."""
    streak: int
    """On how many days in a row, up to this one, the player has scored in this game."""
    place: int | None
    """On the board. It is null, with the `result` and another's `table`, until the board `is_open`."""
    result: DailyScore | None
    table: str | None


@documented
class DailyBoard(TypedDict):
    game: str
    edition: str
    rivals: list[str]
    """The levels of the bots in the other seats."""
    can_try: bool
    """Whether the caller's first try can still begin."""
    is_open: bool
    """Whether the caller may see the scores and the games, and practise the deal."""
    own: DailyLine | None
    streak: int
    """The caller's. While they can still score on this day, it counts up to the day before."""
    players: int
    """How many have scored."""
    lines: list[DailyLine]
    """The first 100 of them: the best first, or until the board is open, the earliest."""
    master: DailyScore | None
    master_failed: bool
    """Otherwise an open board without a `master` will have one soon."""


@documented
class DailyAnswer(TypedDict):
    day: date
    today: date
    ends_at: float
    """When today ends."""
    earlier: date | None
    """The nearest day before this one on which somebody played."""
    later: date | None
    boards: list[DailyBoard]
