"""Bags: a hand of cards or a heap of tiles as one integer, with four bits to count each item.

Adding two bags puts them together, and 0 is the empty one.
"""

from collections.abc import Iterable

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.rng import Rng
from serai.core.state import zeros


def one(item: i64) -> i64:
    return bits.bit(4 * item)


def every(item: i64) -> i64:
    """A filter: `bag & every(item)` keeps only that item."""
    return 15 * one(item)


def count(bag: i64, item: i64) -> i64:
    return (bag >> 4 * item) & 15


def has(bag: i64, item: i64) -> bool:
    return count(bag, item) != 0


def size(bag: i64) -> i64:
    total = (bag & 0x0F0F0F0F0F0F) + ((bag >> 4) & 0x0F0F0F0F0F0F)
    total += (total >> 16) + (total >> 32)
    return (total + (total >> 8)) & 0xFF


def first(bag: i64) -> i64:
    """The lowest item of a bag that is not empty."""
    return bits.lowest(bag) >> 2


def without(bag: i64, item: i64) -> i64:
    """The bag with none of the item."""
    return bag & ~every(item)


def pick(bag: i64, rng: Rng) -> i64:
    """An item at random from a bag that is not empty."""
    for _ in range(rng.below(size(bag))):
        bag -= one(first(bag))
    return first(bag)


def of(items: Iterable[int]) -> i64:
    bag: i64 = 0
    for item in items:
        bag += one(item)
    return bag


def spread(bag: i64) -> vec[i64]:
    """A new vec of the items, ascending, each as often as the bag holds it."""
    items = zeros(size(bag))
    for index in range(len(items)):
        items[index] = first(bag)
        bag -= one(items[index])
    return items


def listed(bag: i64) -> list[int]:
    return list(spread(bag))
