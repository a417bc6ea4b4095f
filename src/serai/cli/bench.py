"""`serai bench`."""

from typing import Annotated

import typer

import serai
from serai.arena.speed import per_second, playouts, python_games, simulations
from serai.cli.arguments import AsJson
from serai.cli.output import console, print_json, table
from serai.games import find_game

PLAYERS = 3
MEASURES = {
    "playout_steps_per_second": ("steps inside the engine", playouts),
    "python_steps_per_second": ("steps from a Python loop", python_games),
    "simulations_per_second": ("rollouts of the search", simulations),
}


def command(
    seconds: Annotated[float, typer.Option(min=0.01, max=600, help="CPU seconds for each figure.")] = 1.0,
    as_json: AsJson = False,
) -> None:
    """How fast each game runs here, for three players on one core."""
    figures = {}
    for name in serai.GAMES:
        rules = find_game(name).set_up(PLAYERS, {})
        figures[name] = {key: round(per_second(work(rules), seconds), 1) for key, (_, work) in MEASURES.items()}
    if as_json:
        print_json({"compiled": serai.is_compiled(), **figures})
        return
    grid = table("a second", *figures)
    for key, (label, _) in MEASURES.items():
        grid.add_row(label, *(f"{game[key]:,.0f}" for game in figures.values()))
    screen = console()
    screen.print(f"{PLAYERS} players, one core, {'compiled' if serai.is_compiled() else 'uncompiled'}\n")
    screen.print(grid)
