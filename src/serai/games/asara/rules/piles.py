"""The face-down piles of tiles and the deck, packed so that they are quick to copy."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.pickling import reduced
from serai.core.state import overwrite, zeros
from serai.games.asara.rules import bags

_PILES: Final[i64] = 6
_PER_WORD: Final[i64] = 15


@final
class Piles:
    """Depth 0 is a pile's top."""

    def __init__(self, largest: i64) -> None:
        self._words = zeros(_PILES * (1 + (largest + _PER_WORD - 1) // _PER_WORD))
        """Rows of one word a pile: first the sizes, then the items from the bottom up, at four bits each."""

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self, 0)

    def copy_from(self, other: "Piles") -> None:
        overwrite(self._words, other._words)

    def size(self, pile: i64) -> i64:
        return self._words[pile]

    def resize(self, pile: i64, size: i64) -> None:
        """Make room for `put` to fill."""
        self._words[pile] = size

    def at(self, pile: i64, depth: i64) -> i64:
        level = self.size(pile) - 1 - depth
        return bags.count(self._words[_word(pile, level)], level % _PER_WORD)

    def put(self, pile: i64, depth: i64, item: i64) -> None:
        """Replace the item at a depth."""
        level = self.size(pile) - 1 - depth
        word, place = _word(pile, level), level % _PER_WORD
        self._words[word] = bags.without(self._words[word], place) + item * bags.one(place)

    def top(self, pile: i64, count: i64) -> i64:
        """The top items, as a bag."""
        bag: i64 = 0
        for depth in range(count):
            bag += bags.one(self.at(pile, depth))
        return bag

    def contents(self, pile: i64) -> i64:
        return self.top(pile, self.size(pile))

    def listed(self, pile: i64) -> list[int]:
        """The whole pile, top first."""
        return [self.at(pile, depth) for depth in range(self.size(pile))]

    def stack(self, pile: i64, order: vec[i64]) -> None:
        self.resize(pile, len(order))
        for depth in range(len(order)):
            self.put(pile, depth, order[depth])

    def take(self, pile: i64, count: i64) -> i64:
        """Remove the top items, as far as the pile lasts, and return them as a bag."""
        count = min(count, self.size(pile))
        bag = self.top(pile, count)
        self._words[pile] -= count
        return bag

    def remove(self, pile: i64, item: i64) -> None:
        """Of equal items, the one nearest the top goes."""
        above = self.at(pile, 0)
        depth: i64 = 0
        while above != item:
            depth += 1
            below = self.at(pile, depth)
            self.put(pile, depth, above)
            above = below
        self._words[pile] -= 1

    def bury_top(self, pile: i64) -> None:
        """Move the top item to the bottom."""
        carried = self.at(pile, 0)
        for word in range(_PILES + pile, len(self._words), _PILES):
            highest = bags.count(self._words[word], _PER_WORD - 1)
            self._words[word] = bags.without(self._words[word], _PER_WORD - 1) << 4 | carried
            carried = highest


def _word(pile: i64, level: i64) -> i64:
    return _PILES * (1 + level // _PER_WORD) + pile
