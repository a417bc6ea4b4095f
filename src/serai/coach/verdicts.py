"""Judging a seat's steps on its view alone: a search finds the best plan, which then meets the played one."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

from serai.bots.judge import Estimate
from serai.bots.levels import checked_budget, level_budget
from serai.bots.search import Candidate, Search, plays_to_win
from serai.coach.grades import DECIDED, grade_of, severity
from serai.coach.report import Verdict
from serai.coach.text import TEXT
from serai.core.errors import SeraiError
from serai.core.messages import Message
from serai.core.rng import Rng
from serai.core.view import View
from serai.games import checked_seed

BUDGET = 80_000
NOISE = 2.0
"""A loss of fewer standard errors than this is within the sampling noise."""
FEWEST_DEALS = 4
LEAST_POINTS = 1.5
"""A smaller difference in one score line is not worth naming."""


def hint(view: View, seed: int | None = 0, *, seconds: float | None = None) -> list[str]:
    """The steps that `master` would plan, up to the end of the turn or to a step that reveals something."""
    search = Search(view, Rng(checked_seed(seed)))
    return search.best(level_budget("master", search.rules), seconds)[0].moves


def judge(view: View, moves: Sequence[str], seed: int | None = 0, *, budget: int = BUDGET) -> Verdict:
    """The verdict on steps from this view, as far as the end of the turn or a step that reveals something."""
    budget = checked_budget(budget)
    search = Search(view, Rng(checked_seed(seed)))
    played = search.candidate(_checked_steps(search, moves))
    best = search.best(budget // 2)[0]
    verdict: Verdict = {
        "played": played.moves,
        "best": played.moves,
        "loss": 0.0,
        "points_lost": 0.0,
        "grade": "good",
        "graded_by": "chance" if plays_to_win(view["players"]) else "points",
        "reason": None,
    }
    if best.steps != played.steps:
        _compare(search, best, played, budget // 2, verdict)
    return verdict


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


def _checked_steps(search: Search, moves: Sequence[str]) -> list[int]:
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


def _compare(search: Search, best: Candidate, played: Candidate, budget: int, verdict: Verdict) -> None:
    """Both are tried on fresh deals, for the deals on which `best` was chosen flatter it."""
    rollouts, limit = search.rollouts, search.planner.work + budget
    rollouts.turns *= 2
    pairs: list[tuple[Estimate, Estimate]] = []
    while len(pairs) < FEWEST_DEALS or search.planner.work < limit:
        rollouts.deal()
        pairs.append((rollouts.run(best.steps), rollouts.run(played.steps)))
        best.estimate.blend(pairs[-1][0], 1 / len(pairs))
        played.estimate.blend(pairs[-1][1], 1 / len(pairs))
    chances = best.estimate.chance, played.estimate.chance
    if max(chances) < DECIDED or min(chances) > 1 - DECIDED:
        verdict["graded_by"] = "points"
    verdict["loss"] = round(_beyond_noise([one.chance - other.chance for one, other in pairs]), 3)
    verdict["points_lost"] = round(_beyond_noise([one.margin - other.margin for one, other in pairs]), 2)
    if severity(verdict) > 0:
        verdict["best"] = best.moves
        verdict["grade"] = grade_of(verdict)
        verdict["reason"] = _reason(search, best.estimate, played.estimate)


def _beyond_noise(gains: list[float]) -> float:
    """The mean gain, or nothing if it could be sampling noise."""
    mean = fmean(gains)
    return mean if mean > NOISE * stdev(gains) / math.sqrt(len(gains)) else 0.0


def _reason(search: Search, best: Estimate, played: Estimate) -> Message:
    """The largest difference between the expected score lines."""
    gains = [one - other for one, other in zip(best.lines, played.lines, strict=True)]
    gain, line = max(zip(gains, search.planner.judge.evaluator.line_names, strict=True))
    denied = (best.margin - best.score) - (played.margin - played.score)
    if max(gain, denied) < LEAST_POINTS:
        return TEXT("better_chance")
    if denied > gain:
        return TEXT("rival_fewer", points=round(denied))
    return TEXT("more_points", points=round(gain), line=line, source=search.rules.line_sources[line])
