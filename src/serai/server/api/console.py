"""What crosses the wire for the owner's console."""

from typing import Annotated
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from serai.core.messages import Message, quoted
from serai.server.api.answers import documented
from serai.server.api.requests import Body


def _known_zone(text: str) -> str:
    zones = {zone.lower(): zone for zone in available_timezones() - {"localtime"}}
    if zone := zones.get(text.strip().lower().replace(" ", "_")):
        return zone
    raise ValueError(f"a time zone is like Asia/Taipei or UTC, not {quoted(text)}")


class ClubChanges(Body):
    """What is left out stays as it is."""

    name: str | None = None
    """An empty one removes the name."""
    members_only: bool | None = None
    time_zone: Annotated[str, Field(max_length=64), AfterValidator(_known_zone)] | None = None


class Named(TypedDict):
    id: str
    name: str


@documented
class LogEntry(TypedDict):
    at: float
    act: Message
    by_operator: bool
    """Whether it was done with `serai admin`, by someone who can write to the database."""
    owner: Named | None
    """Null for the operator, and for an owner who has been forgotten."""
    player: Named | None
    """Whom it concerned, unless they have been forgotten."""
    table: str | None


@documented
class OwnerLog(TypedDict):
    entries: list[LogEntry]
    """The latest first, up to 100."""
