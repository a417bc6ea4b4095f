"""What all the owner's commands share: reaching the server, naming players, and printing."""

import functools
import inspect
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any
from urllib.parse import quote

import httpx
import typer

from serai.cli.arguments import AsJson, DatabaseUrl
from serai.cli.output import console, print_json, printable, table
from serai.core.errors import BadSetup
from serai.core.messages import quoted
from serai.server.owners import operator
from serai.server.storage.engines import database_url

SECONDS_FOR_AN_ANSWER = 120

ServerUrl = Annotated[
    str | None,
    typer.Option("--server", metavar="URL", envvar="SERAI_SERVER", help="By default, the address in the database."),
]
Token = Annotated[
    str | None,
    typer.Option(
        "--token", envvar="SERAI_OWNER_TOKEN", help="An owner's token, to act with no access to the database."
    ),
]
Sure = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
Search = Annotated[str, typer.Argument(metavar="[SEARCH]", help="A part of a player's name, or an id.")]
Skip = Annotated[int, typer.Option("--skip", min=0, help="Leave out this many of the first.")]


@dataclass(frozen=True)
class Session:
    http: httpx.Client
    as_json: bool

    def ask(self, method: str, *path: str, body: object = None, **query: str | float | None) -> Any:
        """The answer of a route under `/api/admin`."""
        server, given = self.http.base_url, {name: value for name, value in query.items() if value is not None}
        try:
            route = "/api/admin/" + "/".join(quote(part, safe="").replace(".", "%2E") for part in path)
            response = self.http.request(method, route, json=body, params=given)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as cause:
            raise BadSetup(f"Cannot ask the server at {server}: {cause}. It must be running") from None
        if response.status_code == httpx.codes.NO_CONTENT:
            return None
        answer = None
        with suppress(ValueError):
            answer = response.json()
        if not isinstance(answer, dict) or not (response.is_success or "detail" in answer):
            raise BadSetup(f"{server} does not answer as Serai does: its status was {response.status_code}")
        if answer.get("code") == "server.sign_in":
            raise BadSetup(f"The server at {server} serves another database: name the right one with --server")
        if response.is_error:
            raise BadSetup(str(answer["detail"]))
        return answer

    def player(self, name_or_id: str) -> Any:
        """The one player who has that id, or else that name."""
        wanted = name_or_id.strip()
        page = self.ask("GET", "players", search=wanted)
        found = page["players"]
        while page["players"] and len(found) < page["total"]:
            page = self.ask("GET", "players", search=wanted, skip=len(found))
            found += page["players"]
        named = [each for each in found if each["name"].casefold() == wanted.casefold()]
        matches = [each for each in found if each["id"] == wanted] or named
        if len(matches) > 1:
            ids = ", ".join(each["id"] for each in matches[:10])
            raise BadSetup(f"{len(matches)} players are called {quoted(wanted)}: give one of their ids, as in {ids}")
        if not matches:
            raise BadSetup(f"No player has the name or id {quoted(wanted)}: serai admin players lists them")
        return matches[0]

    def confirm(self, is_sure: bool, deed: str) -> None:
        if not is_sure and (self.as_json or not sys.stdin.isatty()):
            raise BadSetup(f"This would {deed}, which cannot be undone: add --yes")
        if not is_sure:
            typer.confirm(f"This will {printable(deed)}, which cannot be undone. Go on?", abort=True)

    def report(self, document: dict[str, Any], *lines: str) -> None:
        if self.as_json:
            print_json(document)
        else:
            print(*map(printable, lines), sep="\n")

    def report_list(self, document: dict[str, Any], headings: list[str], rows: Iterable[list[object]]) -> None:
        if self.as_json:
            print_json(document)
            return
        grid = table(*headings, text_columns=len(headings))
        for column in grid.columns:
            column.no_wrap = column.header == "id"  # It is there to be copied.
        for row in rows:
            grid.add_row(*map(printable, row))
        console().print(grid)
        if grid.row_count < document.get("total", 0):
            print(f"These are {grid.row_count} of {document['total']}. --skip shows others.")


def date(moment: float) -> str:
    return datetime.fromtimestamp(moment).astimezone().strftime("%Y-%m-%d %H:%M")


def with_session(function: Callable[..., None]) -> Callable[..., None]:
    """A command that has the shared options in place of the function's first parameter, which is a `Session`."""

    def command(
        *,
        database: DatabaseUrl = None,
        server: ServerUrl = None,
        token: Token = None,
        as_json: AsJson = False,
        **own: Any,
    ) -> None:
        with ExitStack() as stack:
            if token:
                authorization = f"Bearer {token.strip()}"
            else:
                stored, key = stack.enter_context(operator.access(database_url(database)))
                server, authorization = server or stored, f"Operator {key}"
            function(Session(stack.enter_context(_client(server, authorization, not token)), as_json), **own)

    *shared, _ = inspect.signature(command).parameters.values()
    _, *parameters = inspect.signature(function).parameters.values()
    functools.update_wrapper(command, function, assigned=("__name__", "__doc__"))
    command.__signature__ = inspect.Signature([*parameters, *shared])  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in [*parameters, *shared]}
    return command


def _client(server: str | None, authorization: str, is_nearby: bool) -> httpx.Client:
    """A server beside its database is reached through no proxy."""
    if not server:
        raise BadSetup("The server's address is unknown: start the server, or give it with --server")
    if not (authorization.isascii() and authorization.isprintable()):
        raise BadSetup("--token does not hold a token")
    with suppress(httpx.InvalidURL, UnicodeError):
        url, headers = httpx.URL(server.strip()), {"Authorization": authorization}
        if url.scheme in ("http", "https") and url.host:
            site = url.join("/")
            return httpx.Client(base_url=site, headers=headers, timeout=SECONDS_FOR_AN_ANSWER, trust_env=not is_nearby)
    raise BadSetup(f"--server is like http://127.0.0.1:8000, not {quoted(server)}")
