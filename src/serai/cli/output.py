"""What commands print. Results go to standard output, and progress and complaints to standard error."""

import io
import json
import sys
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table

from serai.core.result import Result

MOST_SEATS_ACROSS = 5


def console(*, stderr: bool = False) -> Console:
    """A console that reads no markup in strings. Colour comes from `rich.text.Text` and from styles."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def printable(text: object) -> str:
    """Someone else's text on one line, with all that could steer a terminal spelt out."""
    return "".join(ascii(char)[1:-1] if _steers(char) else char for char in str(text))


def _steers(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in "\u200c\u200d"


def complain(message: object) -> None:
    print(f"serai: {printable(message)}", file=sys.stderr)


def print_json(document: Mapping[str, object]) -> None:
    print_file(json.dumps(document) + "\n")


def print_file(text: str) -> None:
    """Print what is meant to be saved. Into a file or a pipe it goes as UTF-8, whatever the console's encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    print(text, end="")


@contextmanager
def progress(description: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """A progress bar on standard error, if that is a terminal. Tell what it yields how many more are done."""
    screen = console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=screen, transient=True, redirect_stdout=False, disable=not screen.is_terminal
    ) as bar:
        task = bar.add_task(description, total=total)
        yield lambda done: bar.advance(task, done)


def table(*headings: str, text_columns: int = 1) -> Table:
    """A table in the house style: text in the first columns, and numbers in the rest."""
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        grid.add_column(printable(heading), justify="left" if index < text_columns else "right", overflow="fold")
    return grid


def result_table(result: Result, names: Sequence[str]) -> Table:
    """Every player's score, line by line. A crowd gets a row each, and only its totals."""
    if len(names) > MOST_SEATS_ACROSS:
        grid = table("", "total", "rank")
        for name, score, rank in zip(names, result.scores, result.ranks, strict=True):
            grid.add_row(printable(name), str(score), str(rank))
        return grid
    grid = table("", *names)
    for key in result.breakdown[0]:
        grid.add_row(key.replace("_", " "), *(str(lines[key]) for lines in result.breakdown))
    grid.add_row("total", *map(str, result.scores), style="bold")
    grid.add_row("rank", *map(str, result.ranks))
    return grid
