"""`serai replay`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import serai
from serai.cli.arguments import AsJson
from serai.cli.output import console, print_json, result_table
from serai.cli.records import texts_by_seat
from serai.core.result import Result


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record.", show_default=False)],
    as_json: AsJson = False,
) -> None:
    """Check every event of a record and show its result. An unfinished game is scored as it stands."""
    record = serai.load_record(file)
    game = serai.from_record(record, seed=0)
    result = Result.of(game.state)
    if as_json:
        print_json({"game": game.name, "players": game.players, "is_over": game.is_over, **asdict(result)})
        return
    ending = "The game is over." if game.is_over else "The game is not over: these are the scores as it stands."
    screen = console()
    screen.print(f"{game.rules.title} for {game.players}: every event is legal. {ending}\n", soft_wrap=True)
    names = texts_by_seat(record, "names", game.players) or [f"seat {seat}" for seat in range(game.players)]
    screen.print(result_table(result, names))
