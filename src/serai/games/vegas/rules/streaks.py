"""Streaks: runs of numbers in one street, each exactly 2 more than the last.

A street is in order, so they can be read from the set of its numbers alone.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules.grid import STREETS
from serai.games.vegas.rules.setup import STREAK
from serai.games.vegas.rules.sheet import Sheet

EVEN: Final[i64] = 0b010101010101010101
ODD: Final[i64] = EVEN << 1
ANY: Final[i64] = EVEN | ODD


def links(numbers: i64) -> i64:
    """The numbers whose next in the street is exactly 2 more."""
    has_one_more, has_two_more = numbers >> 1, numbers >> 2
    return numbers & has_two_more & ~has_one_more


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


def best(sheet: Sheet, street: i64) -> i64:
    """The length of the street's longest streak."""
    return longest(sheet.numbers_in[street], ANY)


def leads(length: i64, rival_length: i64) -> bool:
    """A streak earns the `streak` column if nobody has a longer one in that street."""
    return length >= 1 and length >= rival_length


def points(sheet: Sheet, rival_lengths: vec[i64]) -> i64:
    found: i64 = 0
    for street in range(STREETS):
        length = best(sheet, street)
        found += length
        if leads(length, rival_lengths[street]):
            found += sheet.value(STREAK)
    return found
