"""How a position is expected to turn out for one seat."""

import math
from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.evaluation import Evaluator
from serai.core.network import Description, Network, Weights
from serai.core.result import Result
from serai.core.state import State

# The network's outputs. Points are those still to come, beyond the evaluator's `lines`.
MARGIN: Final = 0
SCORE: Final = 1
SHARPNESS: Final = 2
"""The logarithm of what a point of margin adds to the log-odds of winning."""
ODDS: Final = 3
"""The log-odds of winning with an expected margin of nothing."""
FIRST_LINE: Final = 4


@final
class Estimate:
    """What one seat can expect at the end of the game."""

    def __init__(self, lines: i64) -> None:
        self.chance = 0.0
        """Of winning. A shared win is divided."""
        self.margin = 0.0
        """Its score less the best of the others', or for a lone player its score."""
        self.score = 0.0
        self.lines = vec[float]([0.0] * lines)
        """Its score, by the keys of a breakdown."""

    def blend(self, other: "Estimate", share: float) -> None:
        """Move this far toward another estimate. The share 1/n keeps a mean of n."""
        self.chance += share * (other.chance - self.chance)
        self.margin += share * (other.margin - self.margin)
        self.score += share * (other.score - self.score)
        for line in range(len(self.lines)):
            self.lines[line] += share * (other.lines[line] - self.lines[line])


@final
class Judge:
    """A game's evaluator with its learned weights."""

    def __init__(self, evaluator: Evaluator, weights: Weights, slots: i64, key_figures: Sequence[float] = ()) -> None:
        self.evaluator = evaluator
        self.description = Description(slots)
        self._network = Network(weights, slots, key_figures)
        self._alone = False
        self._slot: i64 = 0
        self._first_row: i64 = 0

    def new_estimate(self) -> Estimate:
        return Estimate(len(self.evaluator.lines))

    def open(self, state: State, seat: i64, draft: State) -> None:
        """Begin to judge this seat's steps from this state."""
        self._alone = state.players == 1
        self.description.resume(0, 0)
        self.evaluator.open(state, seat, draft, self.description)
        self._slot = self.description.slot
        self._first_row = self.description.first_row

    def margin(self, draft: State, seat: i64) -> float:
        self.description.resume(self._slot, self._first_row)
        self.evaluator.describe(draft, seat, self.description)
        self._network.show(self.description)
        lead = self._score_so_far() - self.evaluator.rival_score
        return float(lead) + self._network.output(SCORE if self._alone else MARGIN)

    def estimate(self, draft: State, seat: i64, out: Estimate) -> None:
        network, lines = self._network, self.evaluator.lines
        out.margin = self.margin(draft, seat)
        out.score = float(self._score_so_far()) + network.output(SCORE)
        odds = out.margin * math.exp(min(network.output(SHARPNESS), 3.0)) + network.output(ODDS)
        out.chance = 1.0 if self._alone else 1.0 / (1.0 + math.exp(min(-odds, 50.0)))
        for line in range(len(lines)):
            out.lines[line] = float(lines[line]) + network.output(FIRST_LINE + self.evaluator.line_places[line])

    def outcome(self, state: State, seat: i64, out: Estimate) -> None:
        """What the seat got in a game that is over."""
        result = Result.of(state)
        others = result.scores[:seat] + result.scores[seat + 1 :]
        out.chance = result.win_shares[seat]
        out.score = float(result.scores[seat])
        out.margin = out.score - max(others, default=0)
        for line, name in enumerate(self.evaluator.line_names):
            out.lines[line] = float(result.breakdown[seat][name])

    def _score_so_far(self) -> i64:
        total: i64 = 0
        for points in self.evaluator.lines:
            total += points
        return total
