"""The OpenAPI schema. `python -m serai.server.schema` prints it, and the page's types are generated from that."""

import json
from collections.abc import Iterable
from types import GenericAlias
from typing import Any

from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

import serai
from serai.games import GAMES, find_game
from serai.server.api.messages import SocketMessage
from serai.server.http.responses import NAMED, PLACE
from serai.server.routes import api

DESCRIPTION = """\
A player is known by `Authorization: Bearer TOKEN`, or in a browser by a cookie. Anyone else who has a table's link is a
spectator. Every refusal is a `Problem`. Times are in seconds since 1970.

`WS /api/tables/{id}/live` takes `seat`, `presence` and `spectate`. It first sends what `GET /api/tables/{id}` answers,
and then a `SocketMessage` whenever there is news.

A view's `board` and `edition`, and a guide's `details`, have the shapes that are named after their game."""


def openapi() -> dict[str, Any]:
    schema = get_openapi(title="Serai", version=serai.__version__, description=DESCRIPTION, routes=api.routes)
    socket = _json_schema(SocketMessage)
    shapes = schema["components"]["schemas"]
    shapes |= socket.pop("$defs") | {"SocketMessage": socket} | _definitions(NAMED)
    for name in GAMES:
        shapes |= _shapes_of_game(name)
    schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    schema["security"] = [{"token": []}, {}]
    return schema


def _shapes_of_game(name: str) -> dict[str, Any]:
    """Each name starts with the game's, as two games may well both have a `Standing`."""
    kind, prefix = find_game(name), name.title()
    shapes = _definitions([kind.board_type, kind.details_type, kind.edition_type], prefix)
    text = json.dumps({prefix + shape.removeprefix(prefix): schema for shape, schema in shapes.items()})
    return dict(json.loads(text.replace(PLACE + 2 * prefix, PLACE + prefix)))


def _definitions(shapes: Iterable[type], prefix: str = "") -> dict[str, Any]:
    return dict(_json_schema(GenericAlias(tuple, tuple(shapes)), prefix)["$defs"])


def _json_schema(shape: Any, prefix: str = "") -> dict[str, Any]:
    return TypeAdapter(shape).json_schema(mode="serialization", ref_template=PLACE + prefix + "{model}")


if __name__ == "__main__":
    print(json.dumps(openapi()))
