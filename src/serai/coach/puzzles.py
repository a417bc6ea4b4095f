"""Puzzles: confirming that a position has a plan that is clearly best, and marking an answer to one."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from serai.bots.search import Search
from serai.coach.grades import grade_of, severity
from serai.coach.report import Verdict
from serai.coach.verdicts import PLAYOUTS, add_reasons, checked_steps, compare
from serai.core.rng import Rng
from serai.core.view import View

VARIANTS = 2
RIVAL_PLANS = 4
"""The best plan meets this many plans of another gist, and `VARIANTS` of its own."""


class WrongAnswer(TypedDict):
    moves: list[str]
    loss: float
    points_lost: float
    graded_by: Literal["chance", "points"]


class Solution(TypedDict):
    """What a long search found. An answer that it did not try is compared with the best when it is given."""

    right: list[list[str]]
    """The best first."""
    wrong: list[WrongAnswer]
    """The most tempting first. There is at least one."""


class Marking(TypedDict):
    right: bool
    best: list[str]
    verdict: Verdict
    """Why the best plan is better than a wrong answer: the one that was given, or else the most tempting."""


def confirm(view: View, seed: int, budget: int, mistake: Sequence[str] = (), *, ideas: int = 1) -> Solution | None:
    """The solution, unless the right plans have more than `ideas` gists, or the `mistake` is one of them."""
    search = Search(view, Rng(seed))
    gist = search.planner.judge.evaluator.gist
    best, *plans = search.best(budget // 3)
    others = [search.candidate(checked_steps(search, mistake))] if mistake else []
    plans = [plan for plan in plans if all(plan.steps != other.steps for other in others)]
    others += [plan for plan in plans if gist(plan.steps) != gist(best.steps)][:RIVAL_PLANS]
    others += [plan for plan in plans if gist(plan.steps) == gist(best.steps)][:VARIANTS]
    search.rollouts.turns += 1
    verdicts = compare(search, best, others, budget - budget // 3)
    right = [best, *(plan for plan, verdict in zip(others, verdicts, strict=True) if verdict["grade"] == "good")]
    wrong = [verdict for verdict in verdicts if verdict["grade"] != "good"]
    if not wrong or (mistake and verdicts[0]["grade"] == "good") or len({gist(plan.steps) for plan in right}) > ideas:
        return None
    wrong[bool(mistake) :] = sorted(wrong[bool(mistake) :], key=severity)
    return {"right": [plan.moves for plan in right], "wrong": [_wrong_answer(verdict) for verdict in wrong]}


def mark(view: View, solution: Solution, moves: Sequence[str], budget: int) -> Marking:
    """An answer is right if the coach grades it `good` against the best plan. No moves is a wrong one."""
    search = Search(view, Rng(0))
    search.rollouts.turns = search.shape(budget)[1] + 1
    best = search.candidate(checked_steps(search, solution["right"][0]))

    def judged(answer: Sequence[str]) -> Verdict:
        plan = search.candidate(checked_steps(search, answer))
        [verdict] = compare(search, best, [plan], budget)
        if known := next((wrong for wrong in solution["wrong"] if wrong["moves"] == plan.moves), None):
            verdict["loss"], verdict["points_lost"] = known["loss"], known["points_lost"]
            verdict["graded_by"], verdict["best"] = known["graded_by"], best.moves
            verdict["grade"] = grade_of(verdict)
        if verdict["grade"] != "good":
            add_reasons(verdict, search, plan, best, PLAYOUTS * budget, 0)
        return verdict

    if moves and search.candidate(checked_steps(search, moves)).moves not in solution["right"]:
        verdict = judged(moves)
        if verdict["grade"] != "good":
            return {"right": False, "best": best.moves, "verdict": verdict}
    return {"right": bool(moves), "best": best.moves, "verdict": judged(solution["wrong"][0]["moves"])}


def _wrong_answer(verdict: Verdict) -> WrongAnswer:
    return {
        "moves": verdict["played"],
        "loss": verdict["loss"],
        "points_lost": verdict["points_lost"],
        "graded_by": verdict["graded_by"],
    }
