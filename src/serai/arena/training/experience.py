"""Positions with what each came to be worth, in groups that shared their luck."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from serai.bots.judge import Estimate
from serai.bots.planner import Planner
from serai.core.state import State

# The columns of `targets`, which go on with the score lines. Those named `TO_` are still to come.
LEAD, CHANCE, TO_MARGIN, TO_SCORE, TO_LINES = range(5)


@dataclass
class Experience:
    rows: NDArray[np.int16]
    """Each position's description."""
    targets: NDArray[np.float32]
    alone: NDArray[np.bool_]
    scores: list[int]
    """The final ones, of every seat."""
    groups: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))
    """The sizes of the runs of positions from one turn in the branches of a fork. With no fork, each is 1."""

    @classmethod
    def joined(cls, parts: list[Self]) -> Self:
        return cls(
            np.concatenate([part.rows for part in parts]),
            np.concatenate([part.targets for part in parts]),
            np.concatenate([part.alone for part in parts]),
            [score for part in parts for score in part.scores],
            np.concatenate([part.groups for part in parts]),
        )


class Diary:
    """One seat's positions in one game or branch."""

    def __init__(self, planner: Planner, reach: float) -> None:
        """`reach` is the λ of TD(λ): how much of a position's target comes from beyond the next position."""
        self.turn = 0
        self.turns: list[int] = []
        self.rows: list[bytes] = []
        self._planner = planner
        self._reach = reach
        self._standings: list[list[int]] = []
        self._estimates: list[list[float]] = []

    def note_position(self, ends_turn: bool = True) -> None:
        """The one that the planner has just played to."""
        judge = self._planner.judge
        lines = list(judge.evaluator.lines)
        self.rows.append(bytes(memoryview(judge.description.rows)))
        self.turns.append(self.turn)
        self.turn += ends_turn
        self._standings.append([0, sum(lines) - judge.evaluator.rival_score, sum(lines), *lines])
        self._estimates.append(_listed(self._planner.estimate))

    def note_outcome(self, state: State, seat: int) -> None:
        self._planner.judge.outcome(state, seat, self._planner.estimate)
        self._estimates.append(_listed(self._planner.estimate))

    def targets(self) -> NDArray[np.float64]:
        """A blend of what came later, the nearest counting most. An unfinished branch's last position has none."""
        count = len(self._estimates) - 1
        ahead = np.arange(count) - np.arange(count)[:, None]
        shares = np.triu(self._reach ** np.abs(ahead))
        shares[:, :-1] *= 1 - self._reach
        standings = np.array(self._standings[:count])
        return np.column_stack([standings[:, 1], shares @ np.array(self._estimates[1:]) - standings])


def compared(diaries: list[Diary], *, alone: bool) -> Experience:
    """The positions of a fork's branches, or of just one diary, turn by turn."""
    targets = [diary.targets() for diary in diaries]
    turns = [turn for diary, each in zip(diaries, targets, strict=True) for turn in diary.turns[: len(each)]]
    described = [row for diary, each in zip(diaries, targets, strict=True) for row in diary.rows[: len(each)]]
    order = np.argsort(turns, kind="stable")
    rows = np.frombuffer(b"".join(described), np.int16).reshape(len(turns), -1)
    sorted_targets = np.concatenate(targets)[order].astype(np.float32)
    return Experience(rows[order], sorted_targets, np.full(len(turns), alone), [], np.bincount(turns))


def _listed(estimate: Estimate) -> list[float]:
    return [estimate.chance, estimate.margin, estimate.score, *estimate.lines]
