"""`serai score`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

import serai
from serai.cli.arguments import AsJson, EditionName
from serai.cli.output import console, print_json, printable, result_table
from serai.core.documents import read_document
from serai.core.result import Tally


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="TOML or JSON.", show_default=False)],
    edition: EditionName = None,
    as_json: AsJson = False,
) -> None:
    """Score a game that was played on a real table, and explain each line. Each game's rules page shows the file."""
    tally = serai.tally(read_document(file), edition)
    if as_json:
        print_json({"names": tally.names, **asdict(tally.result), "reasons": tally.reasons})
        return
    screen = console()
    for seat, name in enumerate(tally.names):
        screen.print(f"{printable(name)}: {tally.result.scores[seat]}", style="bold")
        screen.print(_explanation(tally, seat))
        screen.print()
    screen.print(result_table(tally.result, tally.names))


def _explanation(tally: Tally, seat: int) -> Table:
    grid = Table("line", "points", "reasons", box=None, show_header=False)
    grid.columns[1].justify = "right"
    for key, points in tally.result.breakdown[seat].items():
        reasons = [printable(reason["text"]) for reason in tally.reasons[seat].get(key, [])]
        if points or reasons:
            grid.add_row(key.replace("_", " "), str(points), "\n".join(reasons))
    return grid
