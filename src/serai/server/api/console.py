"""What crosses the wire for the owner's console."""

from typing import Annotated, Literal
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from serai.core.messages import Message, quoted
from serai.server.api.answers import ClubProfile, Ending, Status, documented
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
class OwnerAct(TypedDict):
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
    entries: list[OwnerAct]
    """The latest first, up to 100."""


class PlayerChanges(Body):
    """What is left out stays as it is."""

    name: str | None = None
    owner: bool | None = None
    member: bool | None = None
    banned: bool | None = None
    """A ban resigns the player's games."""


class Merger(Body):
    into: Annotated[str, Field(pattern=r"^\w+$")]
    """The id of the player who remains."""


class NewInvitation(Body):
    role: Literal["member", "owner"] = "member"
    days: Annotated[int, Field(strict=True, ge=1, le=365)] = 7


@documented
class ClubInvitation(TypedDict):
    id: str
    role: Literal["member", "owner"]
    """Any number of members can come by one invitation, but only one owner."""
    expires_at: float


@documented
class ClubPlayer(TypedDict):
    id: str
    name: str
    bot: bool
    owner: bool
    member: bool
    banned: bool
    created_at: float
    seen_at: float
    """It can be five minutes behind."""
    games: int
    """Their results."""
    tables: int
    """The unfinished tables on their list."""


@documented
class ClubPlayers(TypedDict):
    players: list[ClubPlayer]
    """The latest seen first, up to 50."""
    total: int


@documented
class ClubTable(TypedDict):
    id: str
    status: Status | Literal["damaged"]
    game: str | None
    players: list[str]
    """The names in the seats that are taken."""
    listed: bool
    practice: bool
    ending: Ending | None
    changed_at: float


@documented
class ClubTables(TypedDict):
    tables: list[ClubTable]
    """The latest changed first, up to 50."""
    total: int


class ResultLine(Named):
    score: int | None
    """Null while the game is sealed against the caller. Its players are then in the order of their names."""


@documented
class ClubResult(TypedDict):
    id: str
    """Its table's."""
    game: str
    ended_at: float
    rated: bool
    practice: bool
    ending: Ending | None
    players: list[ResultLine]
    """The club's players, the best placed first."""


@documented
class ClubResults(TypedDict):
    results: list[ClubResult]
    """The latest first, up to 50."""
    total: int


@documented
class Backup(TypedDict):
    file: str
    """Its path on the server that wrote it."""
    started_at: float
    status: Literal["running", "checked", "failed"]
    size: int | None
    """In bytes."""
    failure: str | None


@documented
class Census(TypedDict):
    players: int
    tables: dict[str, int]
    """How many are waiting, playing and over."""
    queues: dict[str, int]
    """How much waits in each. Those of the bots and the hints are the answering server's own."""
    sockets: int
    """Those of the answering server."""


@documented
class Schedule(TypedDict):
    """The server's settings of these names. A time of 0 means never."""

    backup_hours: int
    backups_kept: int
    idle_guest_days: int
    idle_table_days: int


@documented
class Overview(TypedDict):
    club: ClubProfile
    census: Census
    schedule: Schedule
    backups: list[Backup]
    """The latest first."""
    invitations: list[ClubInvitation]
