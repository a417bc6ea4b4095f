"""The built page. Any address that is neither the API's nor a file's is one of its own, and gets `index.html`."""

import mimetypes
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from serai.server.text import Refused

FOLDER = Path(__file__).parent.parent / "static"
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Windows takes these from its registry, which may call a script plain text, and a browser then refuses to run it."""


def is_built() -> bool:
    return (FOLDER / "index.html").is_file()


class Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path if Path(path).suffix else "index.html", scope)
        is_named_by_content = Path(path).parent.name == "assets" and Path(path).suffix
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if is_named_by_content else "no-cache"
        return response


def page() -> ASGIApp:
    for ending, kind in TYPES.items():
        mimetypes.add_type(kind, ending)
    files = GZipMiddleware(Files(directory=FOLDER, check_dir=False), compresslevel=6)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif f"{scope['path']}/".startswith("/api/"):
            raise Refused("no_route")
        elif not is_built():
            raise Refused("no_page")
        else:
            await files(scope, receive, send)

    return serve
