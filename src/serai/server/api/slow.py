"""What crosses the wire for the next game, holidays, notes, muting, the time used and the older chat."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from serai.server.api.answers import ChatLine, documented
from serai.server.api.requests import Body, Count, OwnSeat


class NewHoliday(Body):
    days: Annotated[int, Field(strict=True, ge=1, le=365)]
    """During a holiday this is its new length, counted from its start."""


@documented
class Holiday(TypedDict):
    until: float | None
    """When the caller's holiday ends. Null if they are on none."""
    days_left: int
    days_a_year: int
    """How many the club allows in any 365 days."""


@documented
class NextGame(TypedDict):
    table: str | None
    """The most pressing of the tables that await the caller. Null if none does."""
    count: int


class NewNote(OwnSeat):
    text: str
    revision: Count | None = None
    """That of the note which was edited. If it is given, a note that has changed since is not overwritten."""


@documented
class PrivateNote(TypedDict):
    text: str
    revision: int
    """It is 0 before the first save, and rises with each change."""
    limit: int
    """The most characters that it can have."""


class MutedPlayer(TypedDict):
    id: str
    name: str


class MutedPlayers(TypedDict):
    players: list[MutedPlayer]


@documented
class SeatClock(TypedDict):
    used: float | None
    """The seconds for which its player has kept the table waiting. Null for a bot, and if they were not counted."""
    bank: float | None
    """The seconds left in its time bank, if it has one."""
    running: bool


@documented
class SeatClocks(TypedDict):
    seats: list[SeatClock]


@documented
class ChatPage(TypedDict):
    lines: list[ChatLine]
    """The oldest first."""
    has_earlier: bool
