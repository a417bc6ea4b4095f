"""Every player's prospects in one position."""

from serai.bots.judge import Estimate
from serai.bots.planner import Planner
from serai.bots.sampling import sampler
from serai.bots.search import new_planner, plays_to_win
from serai.coach.report import Outlook
from serai.core.result import Result
from serai.core.rng import Rng
from serai.core.state import State
from serai.core.view import View
from serai.games import checked_seed, rules_of

BUDGET = 16_000
TURNS = 8
"""How many turns each seat plays before its prospects are judged. In a crowd it is one.

With fewer the chances are steadier, but too close to even."""


def outlook(view: View, position: int = 0, seed: int | None = 0, *, budget: int = BUDGET) -> Outlook:
    """Each seat's chance of winning and expected score, from what this view shows. `position` is only passed on."""
    if view["result"]:
        result = Result(**view["result"])
        return {"position": position, "chances": result.win_shares, "scores": [*map(float, result.scores)]}
    rules, rng, source = rules_of(view), Rng(checked_seed(seed)), sampler(view)
    planner = new_planner(rules)
    means = [planner.judge.new_estimate() for _ in range(rules.players)]
    deals = 0
    while not deals or planner.work < budget:
        deals += 1
        for mean, estimate in zip(means, _play_on(planner, source.sample(rng), rng), strict=True):
            mean.blend(estimate, 1 / deals)
    exponent = rules.chance_exponent if plays_to_win(rules.players) else 1
    odds = [mean.chance**exponent for mean in means]
    return {
        "position": position,
        "chances": [round(each / sum(odds), 4) for each in odds],
        "scores": [round(mean.score, 1) for mean in means],
    }


def _play_on(planner: Planner, state: State, rng: Rng) -> list[Estimate]:
    """Each seat's estimate after its last turn, with the chances scaled to add up to 1."""
    estimates = [planner.judge.new_estimate() for _ in range(state.players)]
    turns = [0] * state.players
    while not state.is_over() and min(turns) < (TURNS if plays_to_win(state.players) else 1):
        seat = state.next_seat()
        turns[seat] += planner.play_best(state, seat, rng)
        estimates[seat].blend(planner.estimate, 1.0)
    if state.is_over():
        for seat, estimate in enumerate(estimates):
            planner.judge.outcome(state, seat, estimate)
    total = sum(estimate.chance for estimate in estimates)
    for estimate in estimates:
        estimate.chance /= total
    return estimates
