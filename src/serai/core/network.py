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
UNITS: Final = 128
LANES: Final[i64] = 4
"""One 64-bit word holds four 16-bit sums, so one addition serves four hidden units."""
WORDS: Final[i64] = UNITS // 4
LANE_BITS: Final = 16
EACH_LANE: Final[i64] = 0x0001_0001_0001_0001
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
        rows, units, _ = struct.unpack_from(HEADER, data)
        if units != UNITS:
            raise ValueError(f"The weights are for {units} hidden units, not {UNITS}")
        self.row_count: i64 = rows
        start = struct.calcsize(HEADER)
        middle = start + 2 * rows * UNITS
        self.rows = vec[vec[i64]]([_words(row) for row in struct.iter_unpack(f"<{UNITS}h", data[start:middle])])
        self.heads = vec[vec[float]]([vec[float](head) for head in struct.iter_unpack(f"<{UNITS + 1}f", data[middle:])])
        """For each output, a weight for each hidden unit, and then a bias."""


def _words(row: tuple[int, ...]) -> vec[i64]:
    words = zeros(WORDS)
    for unit in range(i64(UNITS)):
        words[unit // LANES] += i64(row[unit]) << LANE_BITS * (unit % LANES)
    return words


def pack_weights(rows: list[list[int]], heads: list[list[float]]) -> bytes:
    parts = [struct.pack(HEADER, len(rows), len(rows[0]), len(heads))]
    parts += [struct.pack(f"<{len(row)}h", *row) for row in rows]
    parts += [struct.pack(f"<{len(head)}f", *head) for head in heads]
    return zlib.compress(b"".join(parts))


@final
class Network:
    """The hidden layer for the last description that it was shown.

    The assertions on lengths let the C compiler drop the check of each index.
    """

    def __init__(self, weights: Weights, slots: i64) -> None:
        self._weights = weights
        self._shown = zeros(slots)
        self._changed = zeros(slots)
        self._sums = vec[i64]([slots * word + LANE_ZERO * EACH_LANE for word in weights.rows[0]])

    def show(self, description: Description) -> None:
        rows, shown, sums, weights = description.rows, self._shown, self._sums, self._weights.rows
        changed, count = self._changed, i64(0)
        for slot in range(i64(len(shown))):  # With no branch, since the processor cannot guess which slots differ.
            changed[count] = slot
            count += i64(rows[slot] != shown[slot])
        for index in range(count):
            slot = changed[index]
            new, old = weights[rows[slot]], weights[shown[slot]]
            assert i64(len(new)) == i64(len(old)) == i64(len(sums)) == WORDS
            for word in range(WORDS):
                sums[word] += new[word] - old[word]
            shown[slot] = rows[slot]

    def output(self, head: i64) -> float:
        sums, weights = self._sums, self._weights.heads[head]
        assert i64(len(sums)) == WORDS
        assert i64(len(weights)) == UNITS + 1
        first = second = third = fourth = 0.0  # Four sums, so that no addition waits for the one before.
        for word in range(WORDS):
            levels, unit = _levels(sums[word]), word * LANES
            first += _squared(levels, 0) * weights[unit]
            second += _squared(levels, 1) * weights[unit + 1]
            third += _squared(levels, 2) * weights[unit + 2]
            fourth += _squared(levels, 3) * weights[unit + 3]
        return (first + second + third + fourth) / (ONE * ONE) + weights[UNITS]


def _squared(levels: i64, lane: i64) -> float:
    level = levels >> LANE_BITS * lane & 0xFFFF
    return float(level * level)


def _levels(sums: i64) -> i64:
    """Four sums at once, each less `LANE_ZERO` and clipped to between 0 and `ONE`."""
    positive = sums & _reaching_zero(sums) * (LANE_ZERO - 1)
    full = _reaching_zero(positive + (LANE_ZERO - ONE) * EACH_LANE)
    return positive & ~(full * (LANE_ZERO - 1)) | full * ONE


def _reaching_zero(sums: i64) -> i64:
    """1 in each lane that holds at least `LANE_ZERO`."""
    return sums >> LANE_BITS - 2 & EACH_LANE
