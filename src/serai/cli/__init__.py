"""The `serai` command. Each subcommand is one module here, and only the one that runs is imported."""

import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

import serai
from serai.cli.output import complain

COMMANDS = {
    "serve": "Serve the web table.",
    "play": "Play against bots in the terminal.",
    "simulate": "Let bots play games, and keep their records.",
    "arena": "Compare bots in a tournament with rotated seats.",
    "replay": "Check a record and show its result.",
    "score": "Score a game that was played on a real table.",
    "edition": "Export a game's figures, or check your own.",
    "review": "The coach's report on a record.",
    "analyse": "The best plans in a position, with their chances.",
    "position": "Write a moment of a record as a position file.",
    "bench": "How fast each game runs here.",
    "train": "Learn the bots' weights by self-play.",
    "dataset": "Write training rows as Parquet.",
    "connect": "Seat your own bot at a live table.",
    "admin": "The owner's tools, for a running server.",
    "backup": "Copy a server's database to a file.",
    "restore": "Fill a new database from a backup.",
}
"""Each names a module whose `command` is a function, or a `typer.Typer` of further commands."""

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Bad input is one message on standard error, and status 2."""
    arguments = list(sys.argv[1:] if arguments is None else arguments) or ["--help"]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _application(arguments)(arguments, prog_name="serai", standalone_mode=False)
        sys.stdout.flush()
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits.
        return PIPE_CLOSED
    except (serai.SeraiError, typer.TyperException, OSError) as error:
        complain(_cause(error))
        return BAD_INPUT
    return status or 0


def _application(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_serai)
    chosen = next((word for word in arguments if not word.startswith("-")), None)
    for name, summary in COMMANDS.items():
        command = import_module(f"{__name__}.{name}").command if name == chosen else lambda: None
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name, short_help=summary)(command)
    return app


def _cause(error: Exception) -> str:
    if isinstance(error, typer.TyperException):
        return re.sub(r"(\S{200})\S+", r"\1…", error.format_message())  # It repeats the argument, however long.
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)


def _show_version(asked: bool) -> None:
    if asked:
        engine = "compiled engine" if serai.is_compiled() else "uncompiled engine: slower, built without a C compiler"
        print(f"serai {serai.__version__} ({engine})")
        raise typer.Exit


def _serai(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, help="Show the version, and whether the engine is compiled."),
    ] = False,
) -> None:
    """A table, bots and a coach for Asara and Welcome to New Las Vegas."""
