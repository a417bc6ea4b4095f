"""A search that has a level's habits and tastes, and that varies its play among plans of nearly equal worth."""

from collections import defaultdict

from serai.bots.judge import Estimate
from serai.bots.ladder import Style
from serai.bots.search import Candidate, Search
from serai.bots.weights import WeightsFile
from serai.core.rng import Rng
from serai.core.view import View

PLANS_AT_A_GLANCE = 6
"""How many plans a level weighs if it tries none in rollouts."""
OPENING_ENTRIES = 16
"""The opening lasts until the log has this many entries for each seat."""


class StyledSearch(Search):
    def __init__(self, view: View, rng: Rng, weights: WeightsFile | None, style: Style) -> None:
        super().__init__(view, rng, weights)
        self._style = style
        self._luck = rng
        self._whim = style.whim if len(view["log"]) < OPENING_ENTRIES * self.rules.players else 0.0
        self._whims: defaultdict[int, float] = defaultdict(rng.random)
        """By a plan's first step. Drawing them once keeps a plan's worth steady while the search goes on."""

    def choose(self, seconds: float | None) -> str:
        """The next move: the best plan's, or a beginner's if that seems good enough."""
        style = self._style
        if style.budget:
            effort = self.planner.judge.evaluator.effort(self.rollouts.dealt, self.seat)
            best = self.best(round(effort * style.budget), seconds, first_step=True)[0]
        else:
            best = max(self.candidates(PLANS_AT_A_GLANCE), key=self.worth)
        if style.habit:
            step = self.rules.beginner_move(self.rollouts.dealt, self.seat, self._luck)
            tolerance = 2 * style.habit * self._luck.random()
            if step == best.steps[0] or self.worth(best) - self.worth(self._plan_from(step)) < tolerance:
                return self.rules.move_texts[step]
        return best.moves[0]

    def worth(self, candidate: Candidate) -> float:
        style, estimate = self._style, candidate.estimate
        if style.overlooks_rivals:
            worth = estimate.score
        else:
            worth = super().worth(candidate) if style.budget else estimate.margin
        return worth + self._liking_for(estimate) + self._whim * self._whims[candidate.steps[0]]

    def _liking_for(self, estimate: Estimate) -> float:
        if self._style.favourite is None:
            return 0.0
        return self._style.liking * estimate.lines[self.planner.judge.evaluator.line_names.index(self._style.favourite)]

    def _plan_from(self, step: int) -> Candidate:
        """The best plan that begins with this step."""
        state = self.rollouts.dealt.copy()
        if state.ends_turn(self.seat, step) or state.reveals(self.seat, step):
            return self.candidate([step])
        state.apply(self.seat, step)
        return self.candidate([step, *self.planner.plans(state, self.seat, 1)[0].steps])
