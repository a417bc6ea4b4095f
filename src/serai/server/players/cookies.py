"""A browser's cookie. All ports of a host share their cookies, so each database names its own.

Every cookie of Serai's is read, whatever id it is named for: Serai 0.1.0 gave none, and one of its backups gets a new
id when it is restored. A cookie whose token this database does not know is another's, and is left alone.
"""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from serai.server.players.store import Player
from serai.server.players.tokens import TokenCache

PREFIX = "serai_token"
NAME = re.compile(f"{PREFIX}(_[0-9a-f]+)?")
MOST_READ = 20
SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit renews it."""


async def first_known(connection: HTTPConnection, tokens: TokenCache) -> tuple[str, Player] | tuple[None, None]:
    """The browser's token and its player."""
    for name in await _names(connection, tokens):
        if player := await tokens.player_of(connection.cookies[name]):
            return connection.cookies[name], player
    return None, None


async def keep(connection: HTTPConnection, tokens: TokenCache, response: Response, token: str) -> None:
    """Set the cookie, and clear any other by which an earlier player would come back."""
    own = await _own_name(tokens)
    for name in await _names(connection, tokens):
        if name != own and connection.cookies[name] != token and await tokens.player_of(connection.cookies[name]):
            _send(connection, response, name, "", 0)
    _send(connection, response, own, token, SECONDS)


def clear(connection: HTTPConnection, response: Response, token: str | None) -> None:
    """Clear the cookies that hold a token which was just revoked."""
    for name, value in connection.cookies.items():
        if NAME.fullmatch(name) and value == token:
            _send(connection, response, name, "", 0)


async def _names(connection: HTTPConnection, tokens: TokenCache) -> list[str]:
    """The cookies to try: first the one that is named for this database, then the old name."""
    names = [name for name in connection.cookies if NAME.fullmatch(name)]
    if len(names) > 1:
        own = await _own_name(tokens)
        names.sort(key=lambda name: (name != own, name != PREFIX))
    return names[:MOST_READ]


async def _own_name(tokens: TokenCache) -> str:
    return f"{PREFIX}_{await tokens.database_id()}"


def _send(connection: HTTPConnection, response: Response, name: str, value: str, seconds: int) -> None:
    secure = connection.url.scheme == "https" or connection.headers.get("origin", "").startswith("https:")
    response.set_cookie(name, value, max_age=seconds, httponly=True, samesite="lax", secure=secure)
