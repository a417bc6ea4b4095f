"""How routes answer, and how their answers are documented."""

from typing import Any

from fastapi import APIRouter, Response
from pydantic_core import to_json

from serai.server.api.answers import Problem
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
    content = {"application/json": {"schema": {"$ref": PLACE + shape.__name__}}}
    return {status: {"description": description, "content": content}}


def json_response(document: object) -> Response:
    """Send an answer that is large and already in shape, without FastAPI's validation."""
    return Response(to_json(document), media_type="application/json")


def new_router(prefix: str, tag: str) -> APIRouter:
    refusals = answers_with(Problem, "4XX", "A refusal") | answers_with(Problem, 503, "The database has failed")
    return APIRouter(prefix=prefix, tags=[tag], responses=refusals, route_class=ParsedOnce)
