"""The API's reference at `/docs`: plain HTML made from the OpenAPI schema, with no script and no outside host."""

import json
import re
from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

Schema = dict[str, Any]

STYLE = """
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 60rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere }
h3 { margin: 2rem 0 0.25rem; font-family: ui-monospace, monospace }
p { margin: 0.5rem 0 }
table { border-collapse: collapse; width: 100% }
th, td { border-top: 1px solid #8886; padding: 0.25rem 1rem 0.25rem 0; text-align: left; vertical-align: top }
th { font: inherit; font-family: ui-monospace, monospace; width: 25% }
"""

router = APIRouter(include_in_schema=False)


@router.get("/docs")
async def reference(request: Request) -> HTMLResponse:
    return HTMLResponse("\n".join(_document(request.app.openapi())))


@router.get("/docs/style.css")
async def style() -> Response:
    return Response(STYLE, media_type="text/css")


def _document(schema: Schema) -> Iterator[str]:
    yield '<!doctype html><html lang="en"><meta charset="utf-8"><title>The Serai API</title>'
    yield '<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/docs/style.css">'
    yield '<link rel="icon" href="/icon.svg"><main><h1>The Serai API</h1>'
    yield _prose(schema["info"]["description"])
    yield '<p>The same as a file: <a href="/openapi.json">openapi.json</a>.</p>'
    routes = [(method, path, route) for path, methods in schema["paths"].items() for method, route in methods.items()]
    tags = [route["tags"][0] for _, _, route in routes]
    routes.sort(key=lambda item: tags.index(item[2]["tags"][0]))
    for tag, group in groupby(routes, lambda item: item[2]["tags"][0]):
        yield f"<h2>{escape(tag)}</h2>"
        for method, path, route in group:
            yield f"<h3>{method.upper()} {escape(path)}</h3>{_prose(route.get('description', ''))}{_route(route)}"
    yield "<h2>Shapes</h2>"
    for name, shape in sorted(schema["components"]["schemas"].items()):
        yield f'<h3 id="{escape(name)}">{escape(name)}</h3>{_prose(shape.get("description", ""))}{_shape(shape)}'
    yield "</main></html>"


def _route(route: Schema) -> str:
    rows = [
        _row(f"?{parameter['name']}", parameter["schema"], parameter["required"])
        for parameter in route.get("parameters", [])
        if parameter["in"] == "query"
    ]
    for name, part in ("body", route.get("requestBody", {})), ("answer", route["responses"].get("200", {})):
        for media_type, content in part.get("content", {}).items():
            shape = content["schema"] if media_type == "application/json" else {"type": media_type}
            rows.append(_row(name, shape, part.get("required", name == "answer")))
    return f"<table>{''.join(rows)}</table>" if rows else ""


def _shape(shape: Schema) -> str:
    if "properties" not in shape:
        return f"<p>{_type(shape)}</p>"
    rows = (_row(name, field, name in shape.get("required", [])) for name, field in shape["properties"].items())
    return f"<table>{''.join(rows)}</table>"


def _row(name: str, schema: Schema, is_required: bool) -> str:
    kind = _type(schema) + ("" if is_required else ", optional")
    return f'<tr><th scope="row">{escape(name)}</th><td>{kind}{_prose(schema.get("description", ""))}</td></tr>'


def _type(schema: Schema) -> str:
    if "$ref" in schema:
        name = escape(schema["$ref"].rpartition("/")[2])
        return f'<a href="#{name}">{name}</a>'
    if "anyOf" in schema:
        return " or ".join(map(_type, schema["anyOf"]))
    if "enum" in schema or "const" in schema:
        return " or ".join(
            f"<code>{escape(json.dumps(value))}</code>" for value in schema.get("enum") or [schema["const"]]
        )
    if "items" in schema:
        return f"list of ({_type(schema['items'])})"
    if isinstance(schema.get("additionalProperties"), dict):
        return f"object of ({_type(schema['additionalProperties'])})"
    return escape(schema.get("type", "anything"))


def _prose(text: str) -> str:
    marked = re.sub("`([^`]+)`", r"<code>\1</code>", escape(text))
    return "".join(f"<p>{paragraph}</p>" for paragraph in marked.split("\n\n") if paragraph)
