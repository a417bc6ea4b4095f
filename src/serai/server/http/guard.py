"""What every request must pass before it reaches a route, and the headers that every answer gets."""

import codecs

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from serai.core.errors import SeraiError
from serai.games import GAMES
from serai.server.club import Club
from serai.server.http import bodies
from serai.server.http.problems import as_refusal, response_to
from serai.server.text import Refused

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
API_HEADERS = [*HEADERS, (b"cache-control", b"no-store")]
UPLOAD_PATHS = (
    "/api/tables",
    "/api/score",
    "/api/paper/dealers",
    "/api/paper/pads",
    "/api/paper/results",
    "/api/replays",
    "/api/positions/tables",
    *(f"/api/editor/{game}/read" for game in GAMES),
)
"""A body sent to one of these may carry a file, so its limit is `upload_bytes` and not `body_bytes`."""
READS = ("GET", "HEAD", "OPTIONS")

Headers = dict[bytes, bytes]


class Guard:
    """It reads the ASGI scope itself, because every move passes here and a `Request` would double its cost."""

    def __init__(self, app: ASGIApp, club: Club) -> None:
        self._app = app
        self._club = club

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, _with_headers(send, scope["path"].startswith("/api/")))
        elif scope["type"] == "lifespan" or _may_connect(self._club, scope):
            await self._app(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, is_write = _headers_of(scope), scope["method"] not in READS
        try:
            _admit(self._club, scope, headers, is_write)
            if is_write:
                receive = _replayed(await _json_body(self._club, scope, headers, receive), receive)
                others = [header for header in scope["headers"] if header[0] != b"content-type"]
                scope["headers"] = [*others, (b"content-type", b"application/json")]
        except SeraiError as error:
            await response_to(as_refusal(error))(scope, receive, send)
        except ClientDisconnect:
            return
        else:
            await self._app(scope, receive, send)


def _headers_of(scope: Scope) -> Headers:
    """Of a header that is repeated, the first counts."""
    return dict(reversed(scope["headers"]))


def _may_connect(club: Club, scope: Scope) -> bool:
    try:
        _admit(club, scope, _headers_of(scope), is_write=True)
    except Refused:
        return False
    return True


def _admit(club: Club, scope: Scope, headers: Headers, is_write: bool) -> None:
    club.address_rate.charge(client[0] if (client := scope.get("client")) else "")
    if is_write and not _is_from_own_page(headers, club.settings.public_url):
        raise Refused("other_origin")
    if not scope["path"].isprintable():
        raise Refused("no_route")


def _is_from_own_page(headers: Headers, public_url: str | None) -> bool:
    """A browser names the site whose page is calling. Any other client names none, and holds its own token."""
    origin = headers.get(b"origin")
    if origin is None:
        return headers.get(b"sec-fetch-site", b"none") in (b"none", b"same-origin")
    host = headers.get(b"host", b"").decode("latin-1").lower()
    return origin.decode("latin-1").lower() in (f"http://{host}", f"https://{host}", public_url)


async def _json_body(club: Club, scope: Scope, headers: Headers, receive: Receive) -> bytes:
    """The body, whatever type it claims to be. It is read no further than its limit."""
    limits = club.settings.limits
    limit = limits.upload_bytes if scope["path"] in UPLOAD_PATHS else limits.body_bytes
    if int(headers.get(b"content-length", 0)) > limit:
        raise Refused("too_large", limit=limit)
    received, has_more = bytearray(), True
    while has_more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        received += message.get("body", b"")
        has_more = message.get("more_body", False)
        if len(received) > limit:
            raise Refused("too_large", limit=limit)
    body = bytes(received).removeprefix(codecs.BOM_UTF8).strip()
    scope[bodies.PARSED] = await bodies.parsed(body)
    return body


def _replayed(body: bytes, receive: Receive) -> Receive:
    unread = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _with_headers(send: Send, is_api: bool) -> Send:
    async def add_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *(API_HEADERS if is_api else HEADERS)]
        await send(message)

    return add_headers
