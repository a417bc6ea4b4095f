"""The network of `core.network` in floating point, with its gradients and Adam."""

import json
import struct
import zlib
from collections import deque
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from serai.arena.training.experience import CHANCE, LEAD, TO_LINES, TO_MARGIN, TO_SCORE, Experience
from serai.bots.judge import FIRST_LINE, MARGIN, ODDS, SCORE, SHARPNESS
from serai.core.evaluation import survey
from serai.core.network import HEADER, ONE, UNITS, pack_weights
from serai.core.rules import Rules

Floats: TypeAlias = NDArray[Any]

BATCH = 2048
MEMORY = 12
"""How many generations are learned from at once."""
REPEATS = 3
"""How often each position is learned from, on average."""
RATE = 0.002
TUNING_RATE = 0.0005
"""At three times this, a short tuning loses more to noise than it learns."""
DECAY = 0.05
SMOOTHING = 0.01
"""The weights that play are a running mean, which each step moves this far: it has far less noise than one step."""
POINTS = 10.0
"""Outputs are learned in units of this many points."""
SCORE_WEIGHT, LINE_WEIGHT, CHANCE_WEIGHT = 0.2, 0.3, 0.04
"""What the other errors count for, beside that of the margin."""
SHARED_WEIGHT = 0.15
"""What the error that a group shares counts for, beside the differences within it."""


class Adam:
    """An array of parameters that follows its gradient."""

    def __init__(self, values: Floats) -> None:
        self.values = values.astype(np.float32)
        self.smoothed = self.values.copy()
        self._mean = np.zeros_like(self.values)
        self._square = np.zeros_like(self.values)
        self._steps = 0

    def descend(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += max(0.002, 1 / self._steps) * (gradient * gradient - self._square)
        self.values *= 1 - rate * DECAY
        self.values -= rate * self._mean / (np.sqrt(self._square) + 1e-5)
        self.smoothed += max(SMOOTHING, min(1, 4 / self._steps)) * (self.values - self.smoothed)


class Learner:
    def __init__(self, kind: type[Rules], seed: int, start: bytes | None = None) -> None:
        """It begins from packed weights, or without them from nothing."""
        rules = kind.set_up(kind.player_counts[0], {})
        evaluator = rules.evaluator()
        layout = survey(evaluator, rules.initial_state())
        self._random = np.random.default_rng(seed)
        self._slots = layout.slot
        self._ladders = _ladder_matrix(layout.first_row, layout.ladders)
        self._rungs = Adam(self._random.normal(0, 0.02, (layout.first_row, UNITS)))
        self._bias = Adam(np.full(UNITS, 0.3))
        self._heads = Adam(self._random.normal(0, 0.02, (UNITS + 1, FIRST_LINE + len(evaluator.lines))))
        self._usual: Floats = np.zeros(layout.first_row)
        """How often each row is picked. The hidden sums are centred, or all slots would drift together."""
        self._memory: deque[Experience] = deque(maxlen=MEMORY)
        self._is_tuning = start is not None
        if start is not None:
            self._unpack(start)

    def learn(self, experience: Experience, progress: float) -> None:
        self._memory.append(experience)
        known = Experience.joined(list(self._memory))
        some = known.rows[::7]
        self._usual = np.bincount(some.ravel(), minlength=len(self._usual)) / len(some)
        if self._is_tuning and len(self._memory) == 1:  # Given weights hold their bias within their rows.
            self._bias = Adam(self._usual @ (self._ladders @ self._rungs.values))
        rate = (TUNING_RATE if self._is_tuning else RATE) * (1.02 - progress)
        ends = np.cumsum(known.groups)
        for _ in range(REPEATS * len(experience.rows) // BATCH):
            chosen = self._random.integers(len(ends), size=max(1, BATCH * len(ends) // len(known.rows)))
            sizes = known.groups[chosen]
            picked = np.arange(sizes.sum()) + np.repeat(ends[chosen] - np.cumsum(sizes), sizes)
            self._step(known.rows[picked], known.targets[picked], known.alone[picked], sizes, rate)

    def packed(self) -> bytes:
        rows = self._ladders @ self._rungs.smoothed
        rows += (self._bias.smoothed - self._usual @ rows) / self._slots
        heads = self._heads.smoothed.T * POINTS
        heads[[SHARPNESS, ODDS]] /= POINTS
        heads[SHARPNESS, -1] -= np.log(POINTS)
        return pack_weights(np.rint(rows * ONE).astype(int).tolist(), heads.tolist())

    def saved(self) -> dict[str, Floats]:
        """All that `restore` needs in order to go on exactly as this learner would."""
        arrays = {"random": np.array(json.dumps(self._random.bit_generator.state)), "usual": self._usual}
        for name, parameters in self._parameters().items():
            arrays |= {f"{name}.{key}": np.asarray(value) for key, value in vars(parameters).items()}
        for age, experience in enumerate(self._memory):
            arrays |= {f"{age}.{key}": np.asarray(value) for key, value in vars(experience).items()}
        return arrays

    def restore(self, arrays: Mapping[str, Floats]) -> None:
        self._random.bit_generator.state, self._usual = json.loads(str(arrays["random"])), arrays["usual"]
        for name, parameters in self._parameters().items():
            for key in vars(parameters):
                value = arrays[f"{name}.{key}"]
                setattr(parameters, key, value if value.ndim else value.item())
        for age in (age for age in range(MEMORY) if f"{age}.rows" in arrays):
            fields = {key: arrays[f"{age}.{key}"] for key in ("rows", "targets", "alone", "groups")}
            self._memory.append(Experience(**fields, scores=arrays[f"{age}.scores"].tolist()))

    def _parameters(self) -> dict[str, Adam]:
        return {"rungs": self._rungs, "bias": self._bias, "heads": self._heads}

    def _unpack(self, packed: bytes) -> None:
        """The reverse of `packed`."""
        data, start = zlib.decompress(packed), struct.calcsize(HEADER)
        rows = np.frombuffer(data, "<i2", self._rungs.values.size, start).reshape(-1, UNITS)
        heads = np.frombuffer(data, "<f4", offset=start + rows.nbytes).reshape(-1, UNITS + 1) / POINTS
        heads[[SHARPNESS, ODDS]] *= POINTS
        heads[SHARPNESS, -1] += np.log(POINTS)
        lesser = np.roll(rows, 1, axis=0) * (np.diff(self._ladders.indptr) > 1)[:, None]
        self._rungs = Adam((rows - lesser) / ONE / self._ladders.diagonal()[:, None])
        self._bias, self._heads = Adam(np.zeros(UNITS)), Adam(heads.T)

    def _step(
        self, rows: NDArray[np.int16], targets: Floats, alone: NDArray[np.bool_], groups: NDArray[np.int64], rate: float
    ) -> None:
        picks = sparse.csr_array(
            (np.ones(rows.size, np.float32), rows.ravel(), np.arange(0, rows.size + 1, self._slots)),
            shape=(len(rows), self._ladders.shape[0]),
        )
        sums = picks @ (self._ladders @ self._rungs.values)
        levels = np.clip(sums - sums.mean(axis=0) + self._bias.values, 0, 1)
        active = np.column_stack([levels * levels, np.ones(len(rows), np.float32)])
        errors = _contrasted(_errors(active @ self._heads.values, targets, alone), groups) / len(rows)
        to_sums = (errors @ self._heads.values[:-1].T) * 2 * levels * (levels < 1)
        self._heads.descend(active.T @ errors, 3 * rate)
        self._bias.descend(to_sums.sum(axis=0), rate)
        self._rungs.descend(self._ladders.T @ (picks.T @ (to_sums - to_sums.mean(axis=0))), rate)


def _errors(outputs: Floats, targets: Floats, alone: NDArray[np.bool_]) -> Floats:
    """The gradient of the loss: squared errors for points, and cross-entropy for the chance of winning."""
    errors = np.empty_like(outputs)
    errors[:, MARGIN] = (outputs[:, MARGIN] - targets[:, TO_MARGIN] / POINTS) * ~alone
    errors[:, SCORE] = (outputs[:, SCORE] - targets[:, TO_SCORE] / POINTS) * np.where(alone, 1, SCORE_WEIGHT)
    errors[:, FIRST_LINE:] = (outputs[:, FIRST_LINE:] - targets[:, TO_LINES:] / POINTS) * LINE_WEIGHT
    from_margin = (targets[:, LEAD] / POINTS + outputs[:, MARGIN]) * np.exp(np.minimum(outputs[:, SHARPNESS], 4))
    chance = (1 + np.tanh((from_margin + outputs[:, ODDS]) / 2)) / 2
    errors[:, ODDS] = (chance - targets[:, CHANCE]) * CHANCE_WEIGHT * ~alone
    errors[:, SHARPNESS] = errors[:, ODDS] * np.clip(from_margin, -5, 5)
    return errors


def _contrasted(errors: Floats, groups: NDArray[np.int64]) -> Floats:
    """An error that a whole group shares is mostly its luck, and would not change a choice.

    That of the chance of winning counts in full, because the coach shows it. So does that of a lone position.
    """
    means = np.add.reduceat(errors, np.cumsum(groups) - groups) / groups[:, None].astype(np.float32)
    means[:, [SHARPNESS, ODDS]] = means[groups == 1] = 0
    contrasted: Floats = errors - (1 - SHARED_WEIGHT) * np.repeat(means, groups, axis=0)
    return contrasted


def _ladder_matrix(rows: int, ladders: list[tuple[int, int, int]]) -> Any:
    """From what is learned to the rows. An amount's row is the sum of a rung for it and for each lesser value."""
    lowest, scales = np.arange(rows), np.ones(rows, np.float32)
    for first, kinds, size in ladders:
        block = slice(first, first + kinds * size)
        lowest[block], scales[block] = first + np.arange(kinds * size) // size * size, size**-0.25
    counts = np.arange(rows) - lowest + 1
    ends = np.cumsum(counts)
    columns = np.arange(ends[-1]) + np.repeat(lowest - (ends - counts), counts)
    return sparse.csr_array((np.repeat(scales, counts), columns, np.append(0, ends)), shape=(rows, rows))
