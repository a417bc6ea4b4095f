"""How a client asks for less than the whole table. Every route that answers with a `TableAnswer` takes both ways."""

from typing import Annotated

from fastapi import Query
from starlette.requests import HTTPConnection

LOG_FROM = "serai.log_from"
"""The key of the ASGI scope that holds the query's `log_from`, once it is checked."""
MINIMAL = "return=minimal"
APPLIED = {"Preference-Applied": MINIMAL}

LogFrom = Annotated[int, Query(ge=0, lt=2**31, description="Leave out this many of the log's first entries.")]


async def take_log_from(connection: HTTPConnection, log_from: LogFrom = 0) -> None:
    """A dependency, so that a bad value is refused before the route has changed anything."""
    connection.scope[LOG_FROM] = log_from


def log_from_of(connection: HTTPConnection) -> int:
    return int(connection.scope.get(LOG_FROM, 0))


def prefers_a_receipt(connection: HTTPConnection) -> bool:
    """Whether a write says `Prefer: return=minimal` (RFC 7240), as a client that follows the table's socket would."""
    given = b",".join([value for name, value in connection.scope["headers"] if name == b"prefer"]).decode("latin-1")
    wishes = given.lower().replace(" ", "").replace('"', "").split(",")
    return connection.scope["method"] != "GET" and any(wish.partition(";")[0] == MINIMAL for wish in wishes)
