"""Documents an answer by its shape's name. FastAPI's `response_model` would build a validator for every route that
uses the shape, which doubles the time that a server takes to start."""

from typing import Any

PLACE = "#/components/schemas/"
NAMED: set[type] = set()
"""For the schema to define."""


def answers_with(shape: type, status: int | str = 200, description: str = "The answer") -> dict[int | str, Any]:
    NAMED.add(shape)
    content = {"application/json": {"schema": {"$ref": PLACE + shape.__name__}}}
    return {status: {"description": description, "content": content}}
