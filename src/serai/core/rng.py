"""Random numbers: a quick generator for search, and unpredictable or seeded orders for real deals."""

import hashlib
import os
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

WORD: Final = 0xFFFFFFFF


def entropy(size: int, seed: int | None, purpose: str) -> bytes:
    """Random bytes that depend only on the seed and the purpose, or with no seed come from the OS."""
    if seed is None:
        return os.urandom(size)
    return hashlib.shake_128(f"{seed:x}/{purpose}".encode()).digest(size)


def derive_seed(seed: int | None, purpose: str) -> int:
    """A seed for one part of a larger run, such as one game of a tournament."""
    return int.from_bytes(entropy(7, seed, purpose), "little")


def _word(noise: bytes, index: i64) -> i64:
    at = 4 * index
    return i64(noise[at]) | i64(noise[at + 1]) << 8 | i64(noise[at + 2]) << 16 | i64(noise[at + 3]) << 24


def deal(items: vec[i64], seed: int | None, purpose: str) -> None:
    """Shuffle for a real game. Every swap has fresh entropy, so the cards seen say nothing of the rest."""
    size: i64 = len(items)
    noise = entropy(4 * size, seed, purpose)
    for last in range(size - 1, 0, -1):
        other = (_word(noise, last) * (last + 1)) >> 32
        items[last], items[other] = items[other], items[last]


@final
class Rng:
    """The sfc32 generator. Its words are masked, so it gives the same numbers compiled and uncompiled."""

    def __init__(self, seed: int | None = None) -> None:
        noise = entropy(12, seed, "rng")
        self.a: i64 = _word(noise, 0)
        self.b: i64 = _word(noise, 1)
        self.c: i64 = _word(noise, 2)
        self.counter: i64 = 1

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (0,), (self.a, self.b, self.c, self.counter)

    def __setstate__(self, words: tuple[int, int, int, int]) -> None:
        self.a, self.b, self.c, self.counter = words

    def copy(self) -> "Rng":
        """A generator that gives the numbers that this one will."""
        twin = Rng(0)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: "Rng") -> None:
        """From now on, give the numbers that `other` gives."""
        self.a = other.a
        self.b = other.b
        self.c = other.c
        self.counter = other.counter

    def word(self) -> i64:
        """A number from 0 to 2**32 - 1."""
        result = (self.a + self.b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & WORD
        return result

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` - 1. The limit is at most 2**31."""
        return (self.word() * limit) >> 32

    def random(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return float(self.word()) / 4294967296.0

    def shuffle(self, items: vec[i64], start: i64, stop: i64) -> None:
        """Put `items[start:stop]` in a random order."""
        for last in range(stop - 1, start, -1):
            other = start + self.below(last - start + 1)
            items[last], items[other] = items[other], items[last]
