"""The owner's commands for tables and results."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from serai.cli.admin.session import Search, Session, Skip, Sure, date
from serai.server.api.answers import Status


def _id_in(text: str) -> str:
    return text.strip().partition("#")[0].partition("?")[0].rstrip("/").rpartition("/")[2]


def _marked(word: str, game: dict[str, Any]) -> str:
    early = game["ending"] not in (None, "played_out")
    return ", ".join([word, *(["practice"] if game["practice"] else []), *(["ended early"] if early else [])])


Table = Annotated[str, typer.Argument(help="A table's id or link.", callback=_id_in, show_default=False)]


def tables(
    session: Session,
    search: Search = "",
    status: Annotated[Status | None, typer.Option(help="Only these tables.", case_sensitive=False)] = None,
    skip: Skip = 0,
) -> None:
    """List the tables, the latest changed first."""
    found = session.ask("GET", "tables", search=search, status=status, skip=skip)
    rows = (
        [
            each["id"],
            each["game"] or "",
            _marked(each["status"], each),
            date(each["changed_at"]),
            ", ".join(each["players"]),
        ]
        for each in found["tables"]
    )
    session.report_list(found, ["id", "game", "status", "changed", "players"], rows)


def close(session: Session, table: Table, yes: Sure = False) -> None:
    """Call a game off, so that it counts for nothing."""
    session.confirm(yes, f"call off the game at {table}")
    session.ask("POST", "tables", table, "close")
    session.report({"closed": table}, "The table is closed.")


def delete(session: Session, table: Table, yes: Sure = False) -> None:
    """Delete a table with its record and chat. Its result stays."""
    session.confirm(yes, f"delete the table {table}")
    session.ask("DELETE", "tables", table)
    session.report({"deleted": table}, "The table is deleted.")


def results(session: Session, search: Search = "", skip: Skip = 0) -> None:
    """List the results, the latest first."""
    found = session.ask("GET", "results", search=search, skip=skip)
    rows = (
        [
            each["id"],
            each["game"],
            _marked("rated" if each["rated"] else "unrated", each),
            date(each["ended_at"]),
            ", ".join(map(_scored, each["players"])),
        ]
        for each in found["results"]
    )
    session.report_list(found, ["id", "game", "is", "ended", "scores"], rows)


def _scored(line: dict[str, Any]) -> str:
    return f"{line['name']} {'(sealed)' if line['score'] is None else line['score']}"


def void(session: Session, table: Table, yes: Sure = False) -> None:
    """Take a result out of its players' records, and give back what it did to their ratings."""
    session.confirm(yes, f"void the result of {table}")
    session.ask("DELETE", "results", table)
    session.report({"voided": table}, "The result is void.")


COMMANDS: list[Callable[..., None]] = [tables, close, delete, results, void]
