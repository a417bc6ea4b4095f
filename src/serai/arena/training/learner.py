"""The network of `core.network` in floating point, with its gradients and Adam."""

import json
import zlib
from collections import deque
from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from serai.arena.training.experience import CHANCE, LEAD, TO_LINES, TO_MARGIN, TO_SCORE, Experience
from serai.arena.training.packing import Arrays, Floats, turns
from serai.bots.judge import FIRST_LINE, MARGIN, ODDS, SCORE, SHARPNESS
from serai.bots.weights import is_in_full, layout_of
from serai.core.edition import Edition
from serai.core.network import UNITS
from serai.core.rules import Rules

BATCH = 2048
MEMORY = 12
"""How many generations are learned from at once."""
REPEATS = 3
"""How often each position is learned from, on average."""
WIDE_BATCH, WIDE_REPEATS = 4096, 2
"""Those of a network with several banks, which would otherwise take far longer to learn than to play."""
VARIED_UNITS = 4 * UNITS
"""One bank is enough for one edition, and too little for many."""
RATE = 0.002
TUNING_RATE = 0.0004
"""At three times this, a tuning loses more to noise than it learns."""
DECAY = 0.05
SMOOTHING = 0.01
"""The weights that play are a running mean, which each step moves this far: it has far less noise than one step."""
POINTS = 10.0
"""Outputs are learned in units of this many points."""
SCORE_WEIGHT, LINE_WEIGHT, CHANCE_WEIGHT = 0.2, 0.3, 0.04
"""What the other errors count for, beside that of the margin."""
SHIFT_RATE, GAIN_RATE, HEAD_RATE = 0.15, 0.5, 3
"""The dials and the heads learn at these multiples of the rate. The banks share the last."""
SCALE_DRAWS = 300
"""The means and the deviations of the key figures are those of this many varied editions."""


class Adam:
    """An array of parameters that follows its gradient."""

    def __init__(self, values: Floats) -> None:
        self.values = values.astype(np.float32)
        self.smoothed = self.values.copy()
        self._mean = np.zeros_like(self.values)
        self._square = np.zeros_like(self.values)
        self._steps = 0

    def descend(self, gradient: Floats, rate: float | Floats) -> None:
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += max(0.002, 1 / self._steps) * (gradient * gradient - self._square)
        self.values *= 1 - rate * DECAY
        self.values -= rate * self._mean / (np.sqrt(self._square) + 1e-5)
        self.smoothed += max(SMOOTHING, min(1, 4 / self._steps)) * (self.values - self.smoothed)


class Learner:
    def __init__(
        self, kind: type[Rules], seed: int, start: bytes | None = None, edition: Edition | None = None
    ) -> None:
        """It begins from packed weights, or else from nothing. One `edition` needs no dials, fewer units and traits."""
        given = None if start is None else Arrays.unpacked(start)
        self._units = units = given.rows.shape[1] if given else UNITS if edition else VARIED_UNITS
        rows = len(given.rows) if given else 0
        layout = layout_of(kind.name, in_full=edition is None or is_in_full(kind.name, rows))
        self._random = np.random.default_rng(seed)
        self._slots = layout.slots
        first, kinds, size = layout.ladders[0]
        self._bias_rows = slice(first, first + kinds * size)
        """Those of the first amount, of which every position picks one. Packed weights hold the bias in them."""
        self._ladders = _ladder_matrix(layout.rows, layout.ladders)
        self._rungs = Adam(self._random.normal(0, 0.02, (layout.rows, units)))
        self._bias = Adam(np.full(units, 0.3))
        self._heads = Adam(self._random.normal(0, 0.02, (units + 1, layout.heads)))
        self._scales = np.zeros((0, 2), np.float32) if edition else _scales_of(kind, given)
        self._dials = Adam(np.zeros((len(self._scales), 2 * units)))
        self._usual: Floats = np.zeros(layout.rows)
        """How often each row is picked. The hidden sums are centred, or all slots would drift together."""
        self._memory: deque[Experience] = deque(maxlen=MEMORY)
        self._is_tuning = start is not None
        if given:
            self._begin_from(given, kind.key_figures(edition) if edition else None)

    def learn(self, experience: Experience, progress: float) -> None:
        self._memory.append(experience)
        known = Experience.joined(list(self._memory))
        some = known.rows[::7]
        self._usual = np.bincount(some.ravel(), minlength=len(self._usual)) / len(some)
        if self._is_tuning and len(self._memory) == 1:  # Given weights hold their bias within their rows.
            self._bias = Adam(self._bias.values + self._usual @ (self._ladders @ self._rungs.values))
        rate = (TUNING_RATE if self._is_tuning else RATE) * (1.02 - progress)
        batch, repeats = (BATCH, REPEATS) if self._units == UNITS else (WIDE_BATCH, WIDE_REPEATS)
        for _ in range(repeats * len(experience.rows) // batch):
            self._step(known, self._random.integers(len(known.rows), size=batch), rate)

    def packed(self, compression: int = zlib.Z_DEFAULT_COMPRESSION) -> bytes:
        """Weights that are only played with for a moment are not worth compressing."""
        rows = self._ladders @ self._rungs.smoothed
        rows[self._bias_rows] += self._bias.smoothed - self._usual @ rows
        heads = self._heads.smoothed.T * POINTS
        heads[[SHARPNESS, ODDS]] /= POINTS
        heads[SHARPNESS, -1] -= np.log(POINTS)
        return Arrays(rows, heads, self._scales, self._dials.smoothed).packed(compression)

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
            fields = {key: arrays[f"{age}.{key}"] for key in ("rows", "targets", "alone", "key_figures")}
            self._memory.append(Experience(**fields, scores=arrays[f"{age}.scores"].tolist()))

    def _parameters(self) -> dict[str, Adam]:
        return {"rungs": self._rungs, "bias": self._bias, "heads": self._heads, "dials": self._dials}

    def _begin_from(self, given: Arrays, key_figures: list[float] | None) -> None:
        """The reverse of `packed`. With an edition's key figures, the given dials are set to them for good."""
        heads, shifts = given.heads / POINTS, np.zeros(self._units)
        heads[[SHARPNESS, ODDS]] *= POINTS
        heads[SHARPNESS, -1] += np.log(POINTS)
        if key_figures is not None:
            shifts, gains = np.split(turns(np.array(key_figures), given.scales) @ given.dials, 2)
            heads[:, :-1] *= 1 + gains
        elif len(given.dials):
            self._dials = Adam(given.dials)
        rows = np.pad(given.rows, [(0, len(self._usual) - len(given.rows)), (0, 0)])
        lesser = np.roll(rows, 1, axis=0) * (np.diff(self._ladders.indptr) > 1)[:, None]
        self._rungs = Adam((rows - lesser) / self._ladders.diagonal()[:, None])
        self._bias, self._heads = Adam(shifts), Adam(heads.T)

    def _step(self, known: Experience, picked: NDArray[np.int64], rate: float) -> None:
        rows, turned = known.rows[picked], turns(known.key_figures[picked], self._scales)
        picks = sparse.csr_array(
            (np.ones(rows.size, np.float32), rows.ravel(), np.arange(0, rows.size + 1, self._slots)),
            shape=(len(rows), self._ladders.shape[0]),
        )
        sums = picks @ (self._ladders @ self._rungs.values)
        shifts, gains = np.hsplit(turned @ self._dials.values, 2)
        gains += 1
        levels = np.clip(sums - sums.mean(axis=0) + shifts + self._bias.values, 0, 1)
        active = np.column_stack([levels * levels * gains, np.ones(len(rows), np.float32)])
        errors = _errors(active @ self._heads.values, known.targets[picked], known.alone[picked]) / len(rows)
        to_active = (errors @ self._heads.values[:-1].T) * levels
        to_sums = 2 * to_active * gains * (levels < 1)
        to_dials = np.hstack([turned.T @ to_sums, turned.T @ (to_active * levels)])
        self._heads.descend(active.T @ errors, rate * HEAD_RATE * UNITS / self._units)
        self._bias.descend(to_sums.sum(axis=0), rate)
        self._dials.descend(to_dials, rate * np.repeat([SHIFT_RATE, GAIN_RATE], self._units))
        self._rungs.descend(self._ladders.T @ (picks.T @ (to_sums - to_sums.mean(axis=0))), rate)


def _scales_of(kind: type[Rules], given: Arrays | None) -> Floats:
    if given and len(given.scales):
        return given.scales
    draws, usual = Random(0), kind.edition_type.load(None)
    key_figures = np.array([kind.key_figures(kind.varied(usual, draws)) for _ in range(SCALE_DRAWS)], np.float32)
    return np.column_stack([key_figures.mean(axis=0), key_figures.std(axis=0)])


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
