"""Streaks. A street is in order, so they can be read from the set of its numbers alone."""

from typing import Final

from mypy_extensions import i64

from serai.core import bits

EVEN: Final[i64] = 0b010101010101010101
ODD: Final[i64] = EVEN << 1
ANY: Final[i64] = EVEN | ODD


def links(numbers: i64) -> i64:
    """The numbers whose next in the street is exactly 2 more."""
    return numbers & numbers >> 2 & ~(numbers >> 1)


def longest(numbers: i64, parity: i64) -> i64:
    """The length of the longest streak that is `EVEN`, `ODD` or `ANY`."""
    linked = links(numbers)
    ends = numbers & parity
    length: i64 = 0
    while ends:
        ends = (ends & linked) << 2
        length += 1
    return length


def length_through(numbers: i64, number: i64) -> i64:
    """The length of the streak that holds one of the numbers."""
    linked = links(numbers)
    first = last = number
    while first >= 2 and bits.has(linked, first - 2):
        first -= 2
    while bits.has(linked, last):
        last += 2
    return (last - first) // 2 + 1
