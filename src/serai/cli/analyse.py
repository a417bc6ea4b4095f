"""`serai analyse`."""

from typing import Annotated

import typer
from rich.table import Table

from serai.cli.arguments import AsJson
from serai.cli.output import console, print_json, table
from serai.cli.positions import EventCount, GameFile, Viewer, view_in
from serai.coach.analysis import MOST_PLANS, USUAL_PLANS, Analysis, analyse
from serai.core.errors import SeraiError
from serai.core.view import View
from serai.games import rules_of


def command(
    file: GameFile,
    at: EventCount = None,
    seat: Viewer = None,
    plans: Annotated[int, typer.Option(min=1, max=MOST_PLANS, help="How many plans to show.")] = USUAL_PLANS,
    budget: Annotated[int | None, typer.Option(min=1, help="The positions to judge: 4 times master's.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same answer.")] = 0,
    as_json: AsJson = False,
) -> None:
    """The best plans with their chances, in a position file or at the end of a record."""
    view = view_in(file, at, seat)
    _require_a_choice(view)
    analysis = analyse(view, seed, budget=budget, plans=plans)
    if as_json:
        print_json(analysis)
        return
    screen = console()
    screen.print(rules_of(view).draw(view))
    screen.print(f"\nSeat {analysis['seat']}'s best plans, each tried on {analysis['deals']} deals", style="bold")
    screen.print(_plans(analysis, is_alone=view["players"] == 1))
    if any(plan["is_close"] for plan in analysis["plans"][1:]):
        screen.print("= marks a plan that is within the noise of the first.", style="dim")


def _require_a_choice(view: View) -> None:
    if view["is_over"]:
        raise SeraiError("The game is over, so there is nothing to choose. In a record, --at N picks an earlier moment")
    if view["seat"] is None:
        raise SeraiError("The position is a spectator's. Give it the seat to move, and that seat's own secrets")
    if not view["legal_moves"]:
        raise SeraiError(f"Seat {view['seat']} has nothing to choose: seat {view['to_act'][0]} is to move")


def _plans(analysis: Analysis, is_alone: bool) -> Table:
    has_chances = analysis["plans"][0]["chance"] is not None
    grid = table("", "plan", *["chance"] * has_chances, "score", *["margin"] * (not is_alone), text_columns=2)
    for index, plan in enumerate(analysis["plans"]):
        chance = [] if plan["chance"] is None else [f"{plan['chance']:.1%}"]
        margin = [] if is_alone else [f"{plan['margin']:+z.1f}"]
        rank = f"{index + 1}{'=' if index and plan['is_close'] else ''}"
        grid.add_row(rank, ", ".join(plan["moves"]), *chance, f"{plan['score']:.1f}", *margin)
    return grid
