"""What crosses the wire about editions."""

from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from serai.core.messages import Mistake
from serai.server.api.answers import documented
from serai.server.api.requests import Body

Digest = Annotated[str, Field(max_length=64)]


class EditionDraft(Body):
    figures: dict[str, Any]
    """A whole edition, with its name."""
    checked: list[Annotated[str, Field(max_length=30)]] = Field([], max_length=30)
    """Those of the game's `assumed` parts that were checked against a box."""


class NewEdition(EditionDraft):
    passphrase: str | None = None
    """For a server that asks for one."""


class EditionChange(EditionDraft):
    digest: Digest | None = None
    """The edition's digest when the client opened it. If it has changed since, the request is refused."""


class Approval(Body):
    digest: Digest
    """That of the figures that the owner has seen. If their author has changed them since, the request is refused."""


@documented
class ListedEdition(TypedDict):
    id: str
    """A built-in edition's is its name."""
    name: str
    kind: Literal["built_in", "official", "saved"]
    rated: bool
    """Whether games on it can be rated."""
    digest: str
    """The same for all editions with these figures, whatever their names."""
    figures: dict[str, Any]
    checked: list[str]


@documented
class EditionList(TypedDict):
    editions: list[ListedEdition]
    """The built-in ones, the official ones, and then the caller's own."""
    default: str
    """The id of the one that the page offers first. A request that names no edition still means `serai-1`."""
    assumed: list[str]
    """The parts whose built-in figures are Serai's own."""
    limit: int
    """How many editions a player may keep, of all games together."""


@documented
class PlayersEdition(ListedEdition):
    author: str


@documented
class PlayersEditions(TypedDict):
    editions: list[PlayersEdition]
    """The latest first."""


@documented
class EditionCheck(TypedDict):
    mistakes: list[Mistake]
    """None, if the edition is valid."""


class OpenedEdition(TypedDict):
    figures: dict[str, Any]
    checked: list[str]


@documented
class TableEdition(OpenedEdition):
    digest: str
    rated: bool
    """Whether it was built in or official."""


@documented
class EditionFile(TypedDict):
    text: str
    """TOML, with a comment on each figure."""


class OwnBest(TypedDict):
    score: int
    table: str


class ClubBest(TypedDict):
    score: int
    name: str


@documented
class EditionBests(TypedDict):
    game: str
    edition: str
    """Its name."""
    digest: str
    own: OwnBest | None
    club: ClubBest | None
    """Only for an edition that is built in or official."""


class Bests(TypedDict):
    bests: list[EditionBests]
