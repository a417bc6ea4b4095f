"""What crosses the wire about players and their devices."""

from typing_extensions import TypedDict

from serai.server.api.answers import documented
from serai.server.api.requests import Body


class NewPlayer(Body):
    name: str
    bot: bool = False
    """Marks a program, so that the others at its tables can tell."""


class Rename(Body):
    name: str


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
    """How many have come in by it. Revoking the link signs them out."""


class Me(TypedDict):
    id: str
    name: str
    bot: bool
    links: list[Link]
