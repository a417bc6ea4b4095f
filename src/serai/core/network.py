"""A small neural network in integers, for judging many positions that differ only a little.

A position is a `Description`: a fixed number of slots, each of which picks one row of weights. The hidden layer is the
sum of those rows, so the next position costs only the rows that changed.

Weights for many editions also have a `Dial` for each of an edition's key figures. The dials are set once, before the
first position, and so cost nothing in a search.
"""

import struct
import zlib
from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i32, i64

from serai.core import bits

ONE: Final = 512
"""A row's weights are whole numbers of 1/ONE, and a hidden unit is clipped to between 0 and ONE."""
UNITS: Final = 128
"""In one bank. The hidden layer has one bank or several, so that each loop over units has a constant length."""
SQUARE_SHIFT: Final = 4
"""A unit's square loses this many bits, so that it fits in 16."""
FULL: Final = ONE * ONE >> SQUARE_SHIFT
SLOTS_AT_ONCE: Final = 60
"""As many as fit in a set of bits."""
HEADER: Final = "<3i"
MOST_TURN: Final = 3.0
"""In standard deviations. Training has seen too few editions beyond this to say more about them."""


@final
class Description:
    """A position, as the rows that it picks. Every position of a game makes the same calls in the same order."""

    def __init__(self, slots: i64) -> None:
        self.rows = vec[i16]([0] * slots)
        """Narrower than the counters below, so that the C compiler knows that writing a row leaves them alone."""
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
        self.rows[self.slot] = i16(self.first_row + value)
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


def dial_size(units: int) -> int:
    """A dial is the mean and the deviation of its key figure, each unit's shift, and each unit's gain."""
    return 2 + 2 * units


def offsets(rows: int, units: int, heads: int) -> tuple[int, int, int]:
    """Where the rows, the heads and the dials start in packed weights of these sizes, once they are inflated."""
    first_row = struct.calcsize(HEADER)
    first_head = first_row + 2 * rows * units
    return first_row, first_head, first_head + 4 * heads * (units + 1)


@final
class Head:
    """One output. Its weights become whole numbers, as large as they can be while a bank's sum fits in 32 bits."""

    def __init__(self, weights: vec[float], gains: vec[float]) -> None:
        """The last weight is the bias."""
        units, step = i64(len(gains)), 1e-30
        for first in range(0, units, UNITS):
            total = 0.0
            for unit in range(first, first + UNITS):
                size = abs(weights[unit] * gains[unit])
                step, total = max(step, size / 32_000), total + size
            step = max(step, total * FULL / 2e9)
        self.weights = _in_banks([round(weights[unit] * gains[unit] / step) for unit in range(units)])
        self.scale: float = step / FULL
        self.bias: float = weights[units]


@final
class Dial:
    """How one of an edition's key figures shifts each unit's sum, and scales what the unit adds to the outputs."""

    def __init__(self, numbers: tuple[float, ...]) -> None:
        self._mean = numbers[0]
        self._deviation = numbers[1]
        first_gain = 1 + len(numbers) // 2
        self._shifts = vec[float](numbers[2:first_gain])
        self._gains = vec[float](numbers[first_gain:])

    def add_to(self, shifts: vec[float], gains: vec[float], number: float) -> None:
        turn = max(-MOST_TURN, min((number - self._mean) / self._deviation, MOST_TURN))
        for unit in range(i64(len(shifts))):
            shifts[unit] += turn * self._shifts[unit]
            gains[unit] += turn * self._gains[unit]


@final
class Weights:
    """Packed, they are three sizes, the rows as 16-bit integers, then heads and any dials as floats, all deflated."""

    def __init__(self, packed: bytes) -> None:
        data = zlib.decompress(packed)
        rows, units, heads = struct.unpack_from(HEADER, data)
        if units % UNITS:
            raise ValueError(f"The weights are for {units} hidden units, not a multiple of {UNITS}")
        self.units: int = units
        self.blank_row: int = rows
        """It follows the others, and stands for a slot that has picked none yet."""
        first_row, first_head, first_dial = offsets(rows, units, heads)
        banks = struct.iter_unpack(f"<{UNITS}h", data[first_row:first_head] + bytes(2 * units))
        self.rows = vec[vec[i16]]([vec[i16](bank) for bank in banks])
        """Each row's banks in turn."""
        self.heads = [vec[float](head) for head in struct.iter_unpack(f"<{units + 1}f", data[first_head:first_dial])]
        self.dials = [Dial(dial) for dial in struct.iter_unpack(f"<{dial_size(units)}f", data[first_dial:])]


def pack_weights(rows: list[list[int]], heads: list[list[float]]) -> bytes:
    parts = [struct.pack(HEADER, len(rows), len(rows[0]), len(heads))]
    parts += [struct.pack(f"<{len(row)}h", *row) for row in rows]
    parts += [struct.pack(f"<{len(head)}f", *head) for head in heads]
    return zlib.compress(b"".join(parts))


@final
class Network:
    """The hidden layer for the last description that it was shown."""

    def __init__(self, weights: Weights, slots: i64, key_figures: Sequence[float] = ()) -> None:
        shifts, gains = vec[float]([0.0] * weights.units), vec[float]([1.0] * weights.units)
        for index, dial in enumerate(weights.dials):
            dial.add_to(shifts, gains, key_figures[index])
        self._weights = weights
        self._heads = [Head(head, gains) for head in weights.heads]
        self._shown = vec[i16]([i16(weights.blank_row)] * slots)
        self._sums = _in_banks([round(max(-30.0, min(shift, 30.0)) * ONE) for shift in shifts])

    def show(self, description: Description) -> None:
        rows, shown, sums, weights = description.rows, self._shown, self._sums, self._weights.rows
        slots, banks = i64(len(shown)), i64(len(sums))
        assert i64(len(rows)) == slots
        for first in range(0, slots, SLOTS_AT_ONCE):
            changed: i64 = 0  # With no branch, since the processor cannot guess which slots differ.
            for slot in range(first, min(first + SLOTS_AT_ONCE, slots)):
                changed |= i64(rows[slot] != shown[slot]) << slot - first
            while changed:
                slot, changed = first + bits.lowest(changed), bits.without_lowest(changed)
                old, new = banks * i64(shown[slot]), banks * i64(rows[slot])
                for bank in range(banks):
                    _exchange(sums[bank], weights[old + bank], weights[new + bank])
                shown[slot] = rows[slot]

    def output(self, index: i64) -> float:
        head, sums = self._heads[index], self._sums
        total: i64 = 0
        for bank in range(i64(len(sums))):
            total += _weighed(sums[bank], head.weights[bank])
        return float(total) * head.scale + head.bias


def _in_banks(numbers: list[int]) -> vec[vec[i16]]:
    return vec[vec[i16]]([vec[i16](numbers[first : first + UNITS]) for first in range(0, len(numbers), UNITS)])


def _weighed(sums: vec[i16], weights: vec[i16]) -> i64:
    """The assertions let the C compiler drop the check of each index, and then work on eight units at once."""
    assert i64(len(sums)) == UNITS
    assert i64(len(weights)) == UNITS
    total: i32 = 0
    for unit in range(i64(UNITS)):
        level = i32(min(max(sums[unit], i16(0)), i16(ONE)))
        total += (level * level >> SQUARE_SHIFT) * i32(weights[unit])
    return i64(total)


def _exchange(sums: vec[i16], old: vec[i16], new: vec[i16]) -> None:
    assert i64(len(sums)) == UNITS
    assert i64(len(old)) == UNITS
    assert i64(len(new)) == UNITS
    for unit in range(i64(UNITS)):
        sums[unit] += new[unit] - old[unit]
