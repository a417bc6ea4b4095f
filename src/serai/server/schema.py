"""`python -m serai.server.schema` prints the OpenAPI schema, from which the page's types are generated."""

import json
from importlib import import_module
from typing import Any

from pydantic import BaseModel, TypeAdapter
from typing_extensions import is_typeddict

from serai.games import GAMES
from serai.server.api import answers, messages, requests


def components(shapes: list[Any], prefix: str = "", mode: Any = "serialization") -> dict[str, Any]:
    adapters = [(index, mode, TypeAdapter(shape)) for index, shape in enumerate(shapes)]
    text = json.dumps(TypeAdapter.json_schemas(adapters, ref_template="#/components/schemas/{model}")[1]["$defs"])
    for name in json.loads(text):
        text = text.replace(f'schemas/{name}"', f'schemas/{prefix}{name.removeprefix(prefix)}"')
    return {prefix + name.removeprefix(prefix): schema for name, schema in json.loads(text).items()}


def _shapes(module: Any) -> list[Any]:
    found = [shape for shape in vars(module).values() if getattr(shape, "__module__", None) == module.__name__]
    return [
        shape for shape in found if is_typeddict(shape) or (isinstance(shape, type) and issubclass(shape, BaseModel))
    ]


if __name__ == "__main__":
    schemas = components(_shapes(answers) + _shapes(messages)) | components(_shapes(requests), mode="validation")
    schemas["SocketMessage"] = {
        "anyOf": [{"$ref": f"#/components/schemas/{shape.__name__}"} for shape in messages.SocketMessage.__args__]
    }
    for game in GAMES:
        parts = [import_module(f"serai.games.{game}.{part}") for part in ("shapes", "edition")]
        schemas |= components(_shapes(parts[0]) + _shapes(parts[1]), game.title())
    print(
        json.dumps({"openapi": "3.1.0", "info": {"title": "Serai", "version": "0"}, "components": {"schemas": schemas}})
    )
