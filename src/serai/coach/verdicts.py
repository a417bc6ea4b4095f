"""Judging a seat's steps on its view alone: a search finds the best plan, which then meets the played one."""

from collections.abc import Sequence

from serai.bots.judge import Estimate
from serai.bots.levels import checked_budget, level_budget
from serai.bots.search import Candidate, Search, plays_to_win
from serai.coach.grades import DECIDED, grade_of, severity
from serai.coach.noise import beyond_noise
from serai.coach.reasons import explain
from serai.coach.report import Verdict
from serai.core.errors import SeraiError
from serai.core.rng import Rng, derive_seed
from serai.core.view import View
from serai.games import checked_seed

BUDGET = 80_000
PLAYOUTS = 4
"""The playouts that explain a verdict may take this many times its budget."""
FEWEST_DEALS = 4


def hint(view: View, seed: int | None = 0, *, seconds: float | None = None) -> list[str]:
    """The steps that `master` would plan, up to the end of the turn or to a step that reveals something."""
    search = Search(view, Rng(checked_seed(seed)))
    return search.best(level_budget("master", search.rules), seconds)[0].moves


def judge(view: View, moves: Sequence[str], seed: int | None = 0, *, budget: int = BUDGET) -> Verdict:
    """The verdict on steps from this view, as far as the end of the turn or a step that reveals something."""
    budget = checked_budget(budget)
    return weigh(view, moves, checked_seed(seed), budget=budget, playouts=PLAYOUTS * budget)


def weigh(view: View, moves: Sequence[str], seed: int | None, *, budget: int, playouts: int) -> Verdict:
    """As `judge`, with a budget of its own for the playouts."""
    search = Search(view, Rng(seed))
    played = search.candidate(checked_steps(search, moves))
    best = search.best(budget // 2)[0]
    search.rollouts.turns += 1
    [verdict] = compare(search, best, [played], budget // 2)
    if severity(verdict) > 0:
        add_reasons(verdict, search, played, best, 0 if verdict["grade"] == "good" else playouts, seed)
    return verdict


def compare(search: Search, best: Candidate, others: list[Candidate], budget: int) -> list[Verdict]:
    """A verdict without reasons on each of the others. The deals are fresh: those that chose `best` flatter it."""
    rollouts, limit = search.rollouts, search.planner.work + budget
    plans = [best, *(other for other in others if other.steps != best.steps)]
    outcomes: dict[tuple[int, ...], list[Estimate]] = {tuple(plan.steps): [] for plan in plans}
    deals = 0
    while len(plans) > 1 and (deals < FEWEST_DEALS or search.planner.work < limit):
        rollouts.deal()
        deals += 1
        for plan in plans:
            outcome = rollouts.run(plan.steps)
            outcomes[tuple(plan.steps)].append(outcome)
            plan.estimate.blend(outcome, 1 / deals)
    return [
        _graded(search, best, other, list(zip(outcomes[tuple(best.steps)], outcomes[tuple(other.steps)], strict=True)))
        for other in others
    ]


def add_reasons(
    verdict: Verdict, search: Search, played: Candidate, best: Candidate, playouts: int, seed: int | None
) -> None:
    explanation = explain(search, played, best, playouts, Rng(derive_seed(seed, "playouts")))
    verdict["reason"] = explanation["reasons"][0]
    if verdict["grade"] != "good":
        verdict["explanation"] = explanation


def combined(parts: list[Verdict]) -> Verdict:
    """One verdict for a turn that was judged in parts. Its better line begins where the costliest part does."""
    worst = max(range(len(parts)), key=lambda index: (parts[index]["grade"] != "good", severity(parts[index])))
    verdict = parts[worst].copy()
    verdict["played"] = [move for part in parts for move in part["played"]]
    verdict["best"] = [move for part in parts[:worst] for move in part["played"]] + parts[worst]["best"]
    if parts[worst]["best"] == parts[worst]["played"]:
        verdict["best"] = verdict["played"]
    verdict["loss"] = min(1.0, round(sum(part["loss"] for part in parts), 3))
    verdict["points_lost"] = round(sum(part["points_lost"] for part in parts), 2)
    verdict["grade"] = grade_of(verdict)
    return verdict


def checked_steps(search: Search, moves: Sequence[str]) -> list[int]:
    state, seat = search.rollouts.dealt.copy(), search.seat
    steps: list[int] = []
    for move in [moves] if isinstance(moves, str) else moves:
        steps.append(search.rules.check_move(state, seat, move))
        if state.ends_turn(seat, steps[-1]) or state.reveals(seat, steps[-1]):
            break
        state.apply(seat, steps[-1])
    if not steps:
        raise SeraiError("There is no move to judge")
    return steps


def _graded(search: Search, best: Candidate, played: Candidate, pairs: list[tuple[Estimate, Estimate]]) -> Verdict:
    verdict: Verdict = {
        "played": played.moves,
        "best": played.moves,
        "loss": 0.0,
        "points_lost": 0.0,
        "grade": "good",
        "graded_by": "chance" if plays_to_win(search.rules.players) else "points",
        "reason": None,
    }
    if best.steps == played.steps:
        return verdict
    chances = best.estimate.chance, played.estimate.chance
    if max(chances) < DECIDED or min(chances) > 1 - DECIDED:
        verdict["graded_by"] = "points"
    verdict["loss"] = round(beyond_noise([one.chance - other.chance for one, other in pairs]), 3)
    verdict["points_lost"] = round(beyond_noise([one.margin - other.margin for one, other in pairs]), 2)
    if severity(verdict) > 0:
        verdict["best"] = best.moves
        verdict["grade"] = grade_of(verdict)
    return verdict
