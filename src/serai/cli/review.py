"""`serai review`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

import serai
from serai.cli.arguments import AsJson
from serai.cli.output import console, print_json, printable, progress, table
from serai.cli.records import texts_by_seat
from serai.coach import Review, reviewing
from serai.coach.report import Turn
from serai.coach.verdicts import BUDGET

BARS = "▁▂▃▄▅▆▇█"
GRAPH_WIDTH = 40
STYLES = {"good": "green", "inaccuracy": "yellow", "mistake": "dark_orange", "blunder": "red"}


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record.", show_default=False)],
    budget: Annotated[int, typer.Option(min=1, help="The positions to judge for each turn.")] = BUDGET,
    seed: Annotated[int, typer.Option(help="The same seed gives the same report.")] = 0,
    as_json: AsJson = False,
) -> None:
    """The coach's report on a record: each player's accuracy, luck and costliest decisions."""
    record = serai.load_record(file)
    review = _followed(record, seed, budget)
    if as_json:
        print_json(review)
        return
    seats = len(review["players"])
    names = texts_by_seat(record, "names", seats) or [f"seat {seat}" for seat in range(seats)]
    screen = console()
    screen.print(_summary(review, names))
    for name, player in zip(names, review["players"], strict=True):
        if player["costliest"]:
            screen.print(f"\n{printable(name)}: the costliest decisions", style="bold")
        for index in player["costliest"]:
            screen.print(_decision(review["moves"][index]), soft_wrap=True)


def _followed(record: dict[str, object], seed: int, budget: int) -> Review:
    """The finished review. Until then there is a bar, and a line for each mistake as it is found."""
    shown = told = 0
    screen = console(stderr=True)
    with progress("Reviewing", 100) as advance:
        for review in reviewing(record, seed, budget=budget):
            percent = round(60 * review["progress"] if review["stage"] == "first" else 60 + 40 * review["progress"])
            advance(percent - shown)
            for turn in review["moves"][told:]:
                if turn["grade"] != "good" and screen.is_terminal:
                    screen.print(f"Seat {turn['seat']} may have erred: {', '.join(turn['played'])}", style="dim")
            shown, told = percent, len(review["moves"])
    return review


def _summary(review: Review, names: list[str]) -> Table:
    alone = len(names) == 1
    heading = "expected score" if alone else "chance of winning"
    grid = table("", heading, "accuracy", "points lost", "skill", "luck", text_columns=2)
    for seat, (name, player) in enumerate(zip(names, review["players"], strict=True)):
        values = [point["scores" if alone else "chances"][seat] for point in review["graph"]]
        graph = _bars(values, min(values), max(values)) if alone else _bars(values, 0, 1)
        figures = f"{player['accuracy']:.0f}%", f"{player['points_lost']:.0f}"
        grid.add_row(printable(name), graph, *figures, f"{player['skill']:+z.0f}", f"{player['luck']:+z.0f}")
    return grid


def _bars(values: list[float], least: float, most: float) -> str:
    width = min(GRAPH_WIDTH, len(values))
    picked = [values[index * (len(values) - 1) // max(1, width - 1)] for index in range(width)]
    return "".join(BARS[round((value - least) / (most - least or 1) * (len(BARS) - 1))] for value in picked)


def _decision(turn: Turn) -> Text:
    cost = f"{turn['points_lost']:.1f} points"
    if turn["graded_by"] == "chance":
        cost = f"{turn['loss']:.0%} of a win, {cost}"
    reasons = turn["explanation"]["reasons"] if "explanation" in turn else filter(None, [turn["reason"]])
    why = "".join(f"\n    {reason['text'].removesuffix('.')}." for reason in reasons)
    when = f"{period['text']}, event" if (period := turn.get("period")) else "Event"
    return Text.assemble(
        f"  {when} {turn['events'][0]}, ",
        (turn["grade"], STYLES[turn["grade"]]),
        f" ({cost}): {', '.join(turn['played'])}\n    Better: {', '.join(turn['best'])}.{why}",
    )
