"""A small neural network in integers, for judging many positions that differ only a little.

A position is a `Description`: a fixed number of slots, each of which picks one row of weights. The hidden layer is the
sum of those rows, so the next position costs only the rows that changed.
"""

import struct
import zlib
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.state import zeros

ONE: Final = 512
"""A row's weights are whole numbers of 1/ONE, and a hidden unit is clipped to between 0 and ONE."""
LANES: Final = 4
"""One 64-bit word holds four 16-bit sums, so one addition serves four hidden units."""
LANE_BITS: Final = 16
LANE_ZERO: Final = 1 << 14
"""Each sum is raised by this much, so that a negative one does not borrow from its neighbour."""
HEADER: Final = "<3i"


@final
class Description:
    """A position, as the rows that it picks. Every position of a game makes the same calls in the same order."""

    def __init__(self, slots: i64) -> None:
        self.rows = zeros(slots)
        self.slot: i64 = 0
        self.first_row: i64 = 0
        """Of the next trait. Setting it back makes several slots share one trait's weights."""
        self.is_survey = False
        self.ladders: list[tuple[int, int, int]] = []
        """In a survey: the first row, the number of cases and the size of each amount."""

    def resume(self, slot: i64, first_row: i64) -> None:
        """Keep the slots before this one, and describe the rest again."""
        self.slot = slot
        self.first_row = first_row

    def kind(self, value: i64, kinds: i64) -> None:
        """One of several cases that have no order."""
        self.rows[self.slot] = self.first_row + value
        self.slot += 1
        self.first_row += kinds

    def amount(self, value: i64, least: i64, most: i64) -> None:
        """A number, clipped to a range. In training, each value also teaches those beyond it."""
        self.amount_by(0, 1, value, least, most)

    def amount_by(self, kind: i64, kinds: i64, value: i64, least: i64, most: i64) -> None:
        """An amount that has weights of its own in each of several cases."""
        size = most - least + 1
        if self.is_survey:
            self._note_ladders(kinds, size)
        self.kind(kind * size + clip(value, least, most) - least, kinds * size)

    def flag(self, value: bool) -> None:
        self.kind(1 if value else 0, 2)

    def _note_ladders(self, kinds: i64, size: i64) -> None:
        self.ladders.append((self.first_row, kinds, size))


def clip(value: i64, least: i64, most: i64) -> i64:
    return least if value < least else most if value > most else value


@final
class Weights:
    """Packed, they are a header of three sizes, the rows as 16-bit integers and the heads as floats, all deflated."""

    def __init__(self, packed: bytes) -> None:
        data = zlib.decompress(packed)
        rows, units, heads = struct.unpack_from(HEADER, data)
        self.row_count: i64 = rows
        self.units: i64 = units
        self.words: i64 = units // LANES
        start = struct.calcsize(HEADER)
        lanes = struct.unpack_from(f"<{rows * units}h", data, start)
        self.rows = zeros(rows * units // LANES)
        for index in range(len(lanes)):
            self.rows[index // LANES] += lanes[index] << (LANE_BITS * (index % LANES))
        self.heads = vec[float](struct.unpack_from(f"<{heads * (units + 1)}f", data, start + 2 * len(lanes)))
        """For each output, a weight for each hidden unit, and then a bias."""


def pack_weights(rows: list[list[int]], heads: list[list[float]]) -> bytes:
    parts = [struct.pack(HEADER, len(rows), len(rows[0]), len(heads))]
    parts += [struct.pack(f"<{len(row)}h", *row) for row in rows]
    parts += [struct.pack(f"<{len(head)}f", *head) for head in heads]
    return zlib.compress(b"".join(parts))


@final
class Network:
    """The hidden layer for the last description that it was shown."""

    def __init__(self, weights: Weights, slots: i64) -> None:
        self._weights = weights
        self._shown = zeros(slots)
        self._sums = zeros(weights.words)
        self._active = vec[float]([0.0] * weights.units)
        for word in range(weights.words):
            self._sums[word] = slots * weights.rows[word]
            for lane in range(i64(LANES)):
                self._sums[word] += i64(LANE_ZERO) << (LANE_BITS * lane)

    def show(self, description: Description) -> None:
        rows, shown, sums = description.rows, self._shown, self._sums
        weights, words = self._weights.rows, self._weights.words
        for slot in range(i64(len(shown))):
            if rows[slot] != shown[slot]:
                new, old = rows[slot] * words, shown[slot] * words
                shown[slot] = rows[slot]
                for word in range(words):
                    sums[word] += weights[new + word] - weights[old + word]
        active = self._active
        for word in range(words):
            lanes = sums[word]
            for lane in range(i64(LANES)):
                level = clip(((lanes >> (LANE_BITS * lane)) & 0xFFFF) - LANE_ZERO, 0, ONE)
                active[word * LANES + lane] = float(level * level)

    def output(self, head: i64) -> float:
        active, weights, units = self._active, self._weights.heads, self._weights.units
        start = head * (units + 1)
        total = 0.0
        for unit in range(units):
            total += active[unit] * weights[start + unit]
        return total / (ONE * ONE) + weights[start + units]
