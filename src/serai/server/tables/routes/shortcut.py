"""Takes a well-formed move straight to its route. FastAPI's routing and dependencies cost more than the move does."""

import re

from pydantic import ValidationError
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from serai.core.errors import SeraiError
from serai.server.api.requests import Move
from serai.server.http import bodies, slimming
from serai.server.http.caller import identify
from serai.server.http.compression import compressed
from serai.server.http.problems import as_refusal, response_to
from serai.server.tables.routes import play

PATH = re.compile(r"/api/tables/([^/]+)/moves")
QUERY = re.compile(rb"(?:log_from=(\d{1,9}))?")


class MoveShortcut:
    """It comes after the guard. Any other request goes the usual way, which also says what is wrong with a bad one."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        arguments = _arguments(scope) if scope.get("method") == "POST" else None
        if arguments is None:
            return await self._app(scope, receive, send)
        table_id, move, scope[slimming.LOG_FROM] = arguments
        try:
            response = await play.move(table_id, move, await identify(HTTPConnection(scope)))
        except SeraiError as error:
            response = response_to(as_refusal(error))
        return await compressed(response)(scope, receive, send)


def _arguments(scope: Scope) -> tuple[str, Move, int] | None:
    """The table's id, the move and `log_from`."""
    if (path := PATH.fullmatch(scope["path"])) and (query := QUERY.fullmatch(scope["query_string"])):
        try:
            return path[1], Move.model_validate(scope[bodies.PARSED]), int(query[1] or 0)
        except ValidationError:
            return None
    return None
