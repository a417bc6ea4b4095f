"""Writing an observation: a row of 16-bit integers."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i16, i64

from serai.core import bits


@final
class Row:
    """Zeros, which are filled in from the left. One row may hold many observations, end to end."""

    def __init__(self, size: i64) -> None:
        self.values = vec[i16](memoryview(bytes(2 * size)).cast("h"))
        self.at: i64 = 0

    def put(self, value: i64) -> None:
        self.values[self.at] = i16(value)
        self.at += 1

    def add(self, offset: i64, value: i64) -> None:
        """Add to a number that lies ahead, or with a negative offset behind."""
        self.values[self.at + offset] += i16(value)

    def skip(self, size: i64) -> None:
        self.at += size

    def flags(self, members: i64, size: i64) -> None:
        """1 for each member of a set, and 0 for the rest."""
        values, at = self.values, self.at
        while members:
            values[at + bits.lowest(members)] = 1
            members = bits.without_lowest(members)
        self.skip(size)

    def one_hot(self, value: i64, size: i64) -> None:
        """1 for the value, and 0 for the rest. A negative value stands for none."""
        if value >= 0:
            self.values[self.at + value] = 1
        self.skip(size)

    def nibbles(self, packed: i64, size: i64) -> None:
        """The numbers that share an integer, in four bits each and from the lowest on."""
        values, at = self.values, self.at
        while packed:
            values[at] = i16(packed & 15)
            packed >>= 4
            at += 1
        self.skip(size)
