"""What crosses the wire about players and their devices."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from serai.server.api.answers import documented
from serai.server.api.requests import Body, Secret


class NewPlayer(Body):
    name: str
    bot: bool = False
    """Marks a program, so that the others at its tables can tell."""


class Rename(Body):
    name: str


class LinkQuestion(Secret):
    table: Annotated[str, Field(pattern=r"^\w+$")] | None = None
    """For a seat's link, its table."""


class NewRecoveryCode(Body):
    replace: bool = False
    """Agrees that the player's present code stops working."""


class Recovery(Body):
    code: Annotated[str, Field(max_length=200)]
    """Case, spaces and dashes do not matter."""


@documented
class Guest(TypedDict):
    id: str
    name: str
    token: str
    """For `Authorization: Bearer …`. A browser gets it as a cookie too, and need not keep it."""


@documented
class Link(TypedDict):
    id: str
    created_at: float
    devices: int
    """How many have come in by it, or by what those made. Revoking the link signs them out, all but the caller."""
    recovery_code: bool
    """Whether one of them made the player's recovery code, which revoking the link then cancels."""


@documented
class Me(TypedDict):
    id: str
    name: str
    bot: bool
    links: list[Link]
    role: NotRequired[Literal["owner", "visitor"]]
    """It is left out for a member, which in an open club everyone is."""


@documented
class LinkOwner(TypedDict):
    name: str
    """The player's, or the seat's."""
    is_caller: bool


@documented
class DeviceSummary(TypedDict):
    id: str
    name: str
    """Its browser or program and its system, as far as its `User-Agent` tells. With neither, it is a question mark."""
    used_at: float | None
    """It can be five minutes behind. It is null for a device that has not been seen since Serai 0.1.0."""
    is_current: bool
    """Whether it is the caller's."""


@documented
class DeviceList(TypedDict):
    devices: list[DeviceSummary]
    """The caller's, and then the latest used, up to 100."""
    recovery_code_at: float | None
    """When the player's recovery code was made, if they have one."""


@documented
class RecoveryCode(TypedDict):
    code: str
    """It is told only this once."""
