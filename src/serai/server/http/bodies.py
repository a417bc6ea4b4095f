"""A request's JSON is parsed once, within limits, and in a thread if it is large."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any, NoReturn

from fastapi import Request, Response
from fastapi.routing import APIRoute

from serai.core.documents import parse_json
from serai.core.errors import BadFile
from serai.core.limits import FIGURES, RECORDS, json_integer
from serai.core.text import MISTAKE
from serai.server.text import Refused

PARSED = "serai.body"
"""The key of the ASGI scope that holds the parsed body."""
SMALL = 16_000
"""So many bytes are parsed in less time than it takes to hand them to a thread and back on a busy server."""
MOST_NESTING = 200
"""A record's writer may add keys of its own, which nest as they like."""


async def parsed(body: bytes) -> Any:
    return _parse(body) if len(body) <= SMALL else await asyncio.to_thread(_parse, body)


def _parse(body: bytes) -> Any:
    try:
        text = body.decode() or "null"
        document = _QUICK.decode(text) if len(body) <= SMALL else parse_json(text, RECORDS, parse_constant=_no_constant)
        _check(document, 0)
    except BadFile:
        raise
    except RecursionError:
        raise Refused("not_json", cause=f"it is nested more than {MOST_NESTING} levels deep") from None
    except ValueError as cause:
        raise Refused("not_json", cause=str(cause)) from None
    return document


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is no JSON number")


_QUICK = json.JSONDecoder(parse_int=json_integer, parse_constant=_no_constant)
"""For a small body, which cannot hold too many values. Making a decoder takes longer than decoding a move."""


def _check(value: object, depth: int) -> None:
    """Refuse what Python's parser lets through: half a character, deep nesting, and a crowd of keys to validate."""
    if depth > MOST_NESTING:
        raise RecursionError
    if isinstance(value, str):
        value.encode()
    elif isinstance(value, list):
        for item in value:
            _check(item, depth + 1)
    elif isinstance(value, dict):
        if depth < 2 and len(value) > FIGURES.entries:
            raise BadFile.saying(MISTAKE("too_many_entries", limit=FIGURES.entries))
        for key, item in value.items():
            key.encode()
            _check(item, depth + 1)


class _ParsedRequest(Request):
    async def json(self) -> Any:
        return self.scope[PARSED]


class ParsedOnce(APIRoute):
    """A route that takes the body as the guard parsed it. FastAPI would parse it again, on the event loop."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_parsed(request: Request) -> Response:
            return await handle(_ParsedRequest(request.scope, request.receive))

        return handle_parsed
