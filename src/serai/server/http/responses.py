"""How routes answer, and how their answers are documented."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Depends, Response
from pydantic_core import to_json

from serai.server.api.answers import Problem, TableAnswer
from serai.server.http import slimming
from serai.server.http.bodies import ParsedOnce

PLACE = "#/components/schemas/"
NAMED: set[type] = set()
"""The shapes that routes have named, which the schema must define."""


def answers_with(shape: type, status: int | str = 200, description: str = "The answer") -> dict[int | str, Any]:
    """Document an answer by its shape's name.

    FastAPI's `response_model` would build a validator for every route that uses the shape, which doubles the time that
    a server takes to start.
    """
    NAMED.add(shape)
    return {status: {"description": description, "content": _content(shape)}}


def _content(shape: type) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": PLACE + shape.__name__}}}


def json_response(document: object) -> Response:
    """Send an answer that is large and already in shape, without FastAPI's validation."""
    return Response(to_json(document), media_type="application/json")


class Route(ParsedOnce):
    """If it answers with a table, it takes `log_from`."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        if any(answer.get("content") == _content(TableAnswer) for answer in options["responses"].values()):
            options["dependencies"] = [*options["dependencies"], Depends(slimming.take_log_from)]
        super().__init__(path, endpoint, **options)


def new_router(prefix: str, tag: str) -> APIRouter:
    refusals = answers_with(Problem, "4XX", "A refusal") | answers_with(Problem, 503, "The database has failed")
    return APIRouter(prefix=prefix, tags=[tag], responses=refusals, route_class=Route)
