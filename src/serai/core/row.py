"""Writing an observation: a row of 16-bit integers."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i16, i64

from serai.core import bits


@final
class Row:
    """Zeros, which are filled in from the left."""

    def __init__(self, size: i64) -> None:
        self.values = vec[i16]([0] * size)
        self.at: i64 = 0

    def put(self, value: i64) -> None:
        self.values[self.at] = i16(value)
        self.at += 1

    def add(self, offset: i64, value: i64) -> None:
        """Add to a number that lies ahead."""
        self.values[self.at + offset] += i16(value)

    def skip(self, size: i64) -> None:
        self.at += size

    def flags(self, members: i64, size: i64) -> None:
        """1 for each member of a set, and 0 for the rest."""
        while members:
            self.add(bits.lowest(members), 1)
            members = bits.without_lowest(members)
        self.skip(size)
