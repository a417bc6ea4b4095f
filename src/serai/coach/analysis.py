"""The best plans in one position, each with what the seat can expect from it."""

import math
from statistics import fmean, stdev

from typing_extensions import TypedDict

from serai.bots.judge import Estimate
from serai.bots.levels import checked_budget, level_budget
from serai.bots.search import Search, plays_to_win
from serai.core.documents import whole_number
from serai.core.errors import BadSetup
from serai.core.messages import quoted
from serai.core.rng import Rng
from serai.core.view import View
from serai.games import checked_seed

USUAL_PLANS = 5
MOST_PLANS = 20
FEWEST_DEALS = 8
MASTER_DECISIONS = 4
"""An analysis does the work of this many of `master`'s decisions, unless it is given a budget."""


class Plan(TypedDict):
    moves: list[str]
    """Up to the end of the turn, or to a step that reveals something."""
    chance: float | None
    """Of winning. There is none alone or in a crowd, where points are what counts."""
    score: float
    margin: float
    """The score less the best rival's."""
    is_close: bool
    """Whether it is within two standard errors of the first plan, on the same deals."""


class Analysis(TypedDict):
    game: str
    seat: int
    deals: int
    """On how many deals of what is hidden each plan was tried."""
    plans: list[Plan]
    """The best first."""


def analyse(view: View, seed: int | None = 0, *, budget: int | None = None, plans: int = USUAL_PLANS) -> Analysis:
    """Half the budget finds the plans. They then meet on fresh deals, for those that chose them flatter them."""
    if not 1 <= (whole_number(plans) or 0) <= MOST_PLANS:
        raise BadSetup(f"An analysis shows 1 to {MOST_PLANS} plans, not {quoted(plans)}")
    search = Search(view, Rng(checked_seed(seed)))
    work = MASTER_DECISIONS * level_budget("master", search.rules) if budget is None else checked_budget(budget)
    found = search.best(work // 2)
    if len(found) < plans:
        found += [plan for plan in search.candidates(plans) if all(plan.steps != other.steps for other in found)]
    found = found[:plans]
    tried: list[list[Estimate]] = [[] for _ in found]
    limit = search.planner.work + work // 2
    while len(tried[0]) < FEWEST_DEALS or search.planner.work < limit:
        search.rollouts.deal()
        for plan, outcomes in zip(found, tried, strict=True):
            outcomes.append(search.rollouts.run(plan.steps))
    is_race = plays_to_win(view["players"])
    ranked = sorted(
        zip(found, tried, strict=True),
        key=lambda pair: (-round(fmean(_values(pair[1], is_race)), 3), -fmean(_values(pair[1], False))),
    )
    listed = [_plan(plan.moves, outcomes, ranked[0][1], is_race) for plan, outcomes in ranked]
    return {"game": view["game"], "seat": search.seat, "deals": len(tried[0]), "plans": listed}


def _values(outcomes: list[Estimate], is_race: bool) -> list[float]:
    return [outcome.chance if is_race else outcome.margin for outcome in outcomes]


def _plan(moves: list[str], outcomes: list[Estimate], best: list[Estimate], is_race: bool) -> Plan:
    losses = [one - other for one, other in zip(_values(best, is_race), _values(outcomes, is_race), strict=True)]
    return {
        "moves": moves,
        "chance": round(fmean(outcome.chance for outcome in outcomes), 3) if is_race else None,
        "score": round(fmean(outcome.score for outcome in outcomes), 1),
        "margin": round(fmean(outcome.margin for outcome in outcomes), 1),
        "is_close": fmean(losses) <= 2 * stdev(losses) / math.sqrt(len(losses)),
    }
