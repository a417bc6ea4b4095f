"""Positions with what each came to be worth."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from serai.bots.judge import Estimate
from serai.bots.planner import Planner
from serai.core.state import State

# The columns of `targets`, which go on with the lines in the network's order. Those named `TO_` are still to come.
LEAD, CHANCE, TO_MARGIN, TO_SCORE, TO_LINES = range(5)


@dataclass
class Experience:
    rows: NDArray[np.int16]
    """Each position's description."""
    targets: NDArray[np.float32]
    alone: NDArray[np.bool_]
    scores: list[int]
    """The final ones, of every seat."""
    key_figures: NDArray[np.float32] = field(default_factory=lambda: np.zeros((0, 0), np.float32))
    """Those of each position's edition. Where the edition does not vary, they are empty."""

    @classmethod
    def joined(cls, parts: list[Self]) -> Self:
        return cls(
            np.concatenate([part.rows for part in parts]),
            np.concatenate([part.targets for part in parts]),
            np.concatenate([part.alone for part in parts]),
            [score for part in parts for score in part.scores],
            np.concatenate([part.key_figures for part in parts]),
        )


class Diary:
    """One seat's positions in one game."""

    def __init__(self, planner: Planner, reach: float) -> None:
        """`reach` is the λ of TD(λ): how much of a position's target comes from beyond the next position."""
        self._planner = planner
        self._reach = reach
        self._rows: list[bytes] = []
        self._standings: list[list[int]] = []
        self._estimates: list[list[float]] = []

    def note_position(self) -> None:
        """The one that the planner has just played to."""
        judge = self._planner.judge
        lines = list(judge.evaluator.lines)
        self._rows.append(bytes(memoryview(judge.description.rows)))
        self._standings.append([0, sum(lines) - judge.evaluator.rival_score, sum(lines), *lines])
        self._estimates.append(_listed(self._planner.estimate))

    def closed(self, end: State, seat: int, key_figures: list[float]) -> Experience:
        """Each position's target is a blend of what came later, the nearest counting most."""
        self._planner.judge.outcome(end, seat, self._planner.estimate)
        later = np.array([*self._estimates[1:], _listed(self._planner.estimate)])
        count, standings = len(later), np.array(self._standings)
        shares = np.triu(self._reach ** np.abs(np.arange(count) - np.arange(count)[:, None]))
        shares[:, :-1] *= 1 - self._reach
        targets = np.column_stack([standings[:, 1], shares @ later - standings]).astype(np.float32)
        places = TO_LINES + np.array(list(self._planner.judge.evaluator.line_places))
        targets[:, places] = targets[:, TO_LINES:].copy()
        return Experience(
            np.frombuffer(b"".join(self._rows), np.int16).reshape(count, -1),
            targets,
            np.full(count, end.players == 1),
            [],
            np.tile(np.array(key_figures, np.float32), (count, 1)),
        )


def _listed(estimate: Estimate) -> list[float]:
    return [estimate.chance, estimate.margin, estimate.score, *estimate.lines]
