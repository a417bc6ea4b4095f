"""The search: the evaluation proposes a few plans, and rollouts on sampled deals halve them until one is left."""

import math
import time
from dataclasses import dataclass
from functools import lru_cache

from serai.bots.judge import Estimate, Judge
from serai.bots.planner import Planner
from serai.bots.rollouts import Rollouts
from serai.bots.sampling import sampler
from serai.bots.weights import WeightsFile, is_in_full, layout_of, unpacked, weights_for
from serai.core.errors import SeraiError
from serai.core.network import Weights
from serai.core.rng import Rng
from serai.core.rules import Rules
from serai.core.state import is_compiled
from serai.core.view import View
from serai.games import rules_of

MOST_RACERS = 4
"""With more players than this, or alone, the chance of winning says little, and points are what counts."""
WIN_POINTS = 40.0
MARGIN_SHARE = 0.3
"""A plan is worth its chance of `WIN_POINTS`, and this share of its margin, so that it plays on well when decided."""
WHIM = 0.5
"""With no time for rollouts, plans this close are chosen at random, so that two bots do not mirror each other."""
UNCOMPILED_SPEED = 1000
"""About how many positions plain Python judges in a second."""
PRIOR_DEALS = 2
"""The evaluation's own opinion of a plan counts for as much as this many rollouts."""
DEEPENING = 1.65
"""After each halving, rollouts are this many times as long: short ones are enough to find the gross errors."""


@dataclass
class Candidate:
    """A plan, with what the seat can expect from it."""

    moves: list[str]
    """Up to the end of the turn, or to a step that reveals something."""
    steps: list[int]
    """The same in the engine's numbers."""
    estimate: Estimate
    deals: int = 0
    """On how many it was tried."""


class Search:
    """One decision, from the view of a seat that may move. The same view, seed and calls give the same answers."""

    def __init__(self, view: View, rng: Rng, weights: WeightsFile | None = None) -> None:
        self.seat = mover(view)
        self.rules = rules_of(view)
        self.planner = new_planner(self.rules, unpacked(weights.packed_for(self.rules.name)) if weights else None)
        self.rollouts = Rollouts(self.planner, sampler(view), self.seat, 0, rng)
        self._rng = rng

    def best(self, budget: int, seconds: float | None = None, *, first_step: bool = False) -> list[Candidate]:
        """The plans that were tried, the best first. `budget` is how many positions to judge.

        With `first_step` the search stops as soon as the plans that are left all begin alike.
        """
        if seconds is not None and not is_compiled():  # The clock cannot stop the listing of a large budget's plans.
            budget = round(min(budget, seconds * UNCOMPILED_SPEED))
        deadline = math.inf if seconds is None else time.monotonic() + seconds
        limit = self.planner.work + budget
        width, turns = self.shape(budget)
        running = self.candidates(width)
        dropped: list[Candidate] = []
        while len({tuple(plan.steps[:1] if first_step else plan.steps) for plan in running}) > 1:
            halvings = math.ceil(math.log2(len(running)))
            self.rollouts.turns = max(1, round(turns * self.rules.depth_scale / DEEPENING ** (halvings - 1)))
            self._try(running, self.planner.work + (limit - self.planner.work) // halvings, deadline)
            running.sort(key=self._whimsical_worth, reverse=True)
            kept = (len(running) + 1) // 2
            running, dropped = running[:kept], running[kept:] + dropped
        self.rollouts.turns = turns
        return running + dropped

    def candidates(self, width: int) -> list[Candidate]:
        """The plans that the evaluation alone likes best."""
        plans = self.planner.plans(self.rollouts.deal(), self.seat, width)
        return [self.candidate(plan.steps) for plan in plans]

    def candidate(self, steps: list[int]) -> Candidate:
        """Legal steps, with the evaluation's opinion of them."""
        self.planner.play(self.rollouts.dealt.copy(), self.seat, steps, self._rng)
        estimate = self.planner.judge.new_estimate()
        estimate.blend(self.planner.estimate, 1.0)
        return Candidate([self.rules.move_texts[step] for step in steps], steps, estimate)

    def shape(self, budget: int) -> tuple[int, int]:
        """How many plans to try, and for how many turns in a usual rollout. Both grow with the budget."""
        size = math.log10(max(1.0, budget / 1000))
        return round(2 + 9 * size), round(1 + 1.9 * size)

    def worth(self, candidate: Candidate) -> float:
        estimate = candidate.estimate
        if not plays_to_win(self.rules.players):
            return estimate.margin
        return WIN_POINTS * estimate.chance + MARGIN_SHARE * estimate.margin

    def _whimsical_worth(self, candidate: Candidate) -> float:
        return self.worth(candidate) + (0 if candidate.deals else WHIM * self._rng.random())

    def _try(self, candidates: list[Candidate], limit: int, deadline: float) -> None:
        while self.planner.work < limit:
            self.rollouts.deal()
            outcomes = []
            for candidate in candidates:
                if time.monotonic() > deadline:
                    return
                outcomes.append(self.rollouts.run(candidate.steps))
            for candidate, outcome in zip(candidates, outcomes, strict=True):
                candidate.deals += 1
                candidate.estimate.blend(outcome, 1 / (candidate.deals + PRIOR_DEALS))


def mover(view: View) -> int:
    """The seat of a view that has a move to choose."""
    if view["seat"] is None or not view["legal_moves"]:
        raise SeraiError("The view has no legal move to choose")
    return view["seat"]


def plays_to_win(players: int) -> bool:
    return 1 < players <= MOST_RACERS


def new_planner(rules: Rules, weights: Weights | None = None) -> Planner:
    """A planner with the edition's own weights, or with others."""
    evaluator, weights = rules.evaluator(), weights or weights_for(rules)
    evaluator.in_full = is_in_full(rules.name, weights.blank_row)
    judge = Judge(evaluator, weights, layout_of(rules.name, in_full=evaluator.in_full).slots, _key_figures(rules))
    return Planner(judge, rules.initial_state().most_moves)


@lru_cache(maxsize=64)
def _key_figures(rules: Rules) -> list[float]:
    return rules.key_figures(rules.edition)
