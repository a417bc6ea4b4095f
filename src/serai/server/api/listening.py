"""What crosses the wire about listening bots."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from serai.server.api.answers import documented
from serai.server.api.requests import Body

MOST_TABLES = 16


class Listening(Body):
    games: Annotated[list[str], Field(min_length=1, max_length=16)]
    """The games that the bot plays."""
    tables: Annotated[int, Field(strict=True, ge=1, le=MOST_TABLES)]
    """At how many tables it plays at once."""


@documented
class Engagements(TypedDict):
    tables: list[str]
    """The tables that need the bot: those that await its move, and the unfinished ones that changed lately."""
    rematches: list[str]
    """The tables that follow its games that have just ended, as far as it has room. It may join them."""


@documented
class ListeningBot(TypedDict):
    id: str
    name: str
    games: list[str]
    busy: bool
    """It is at as many tables as it can play."""


@documented
class ListeningBots(TypedDict):
    bots: list[ListeningBot]
