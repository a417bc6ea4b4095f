"""Cards, the three pairs on offer, and the stacks that they come from."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.pickling import reduced
from serai.core.state import overwrite, zeros

CRANE: Final[i64] = 0
IMPROVE: Final[i64] = 1
RIBBON: Final[i64] = 2
LIMO: Final[i64] = 3
SHOW: Final[i64] = 4
EFFECTS: Final[i64] = 5

LEAST_NUMBER: Final[i64] = 0
MOST_NUMBER: Final[i64] = 17
NUMBERS: Final[i64] = MOST_NUMBER + 1
CARD_KINDS: Final[i64] = NUMBERS * EFFECTS
PAIRS: Final[i64] = 3


def card_of(number: i64, effect: i64) -> i64:
    return number * EFFECTS + effect


def number_of(card: i64) -> i64:
    return card // EFFECTS


def effect_of(card: i64) -> i64:
    return card % EFFECTS


def offered(pair: i64, number: i64, effect: i64) -> i64:
    """One pair of an offer. An offer is its three pairs, joined by `|` into one integer."""
    return (number << 3 | effect) << 8 * pair


def pair_number(offer: i64, pair: i64) -> i64:
    return offer >> 8 * pair + 3 & 31


def pair_effect(offer: i64, pair: i64) -> i64:
    return offer >> 8 * pair & 7


@final
class Stacks:
    """The three stacks lie end to end in `cards`. The first `top` cards of each have been set aside."""

    def __init__(self, size: i64) -> None:
        self.cards = zeros(size)
        self.height: i64 = size // PAIRS
        self.top: i64 = 0

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self, len(self.cards))

    def copy_from(self, other: "Stacks") -> None:
        overwrite(self.cards, other.cards)
        self.top = other.top

    def card(self, stack: i64, depth: i64) -> i64:
        return self.cards[stack * self.height + depth]

    def put(self, stack: i64, depth: i64, card: i64) -> None:
        self.cards[stack * self.height + depth] = card

    def seen(self) -> i64:
        """How many cards of each stack have shown since the last shuffle. None shows during the vote."""
        if not self.top:
            return 0
        return self.top + 1

    def rounds_left(self) -> i64:
        """How many more rounds can start without a shuffle."""
        return self.height - 1 - self.top

    def next_effect(self, pair: i64) -> i64:
        return effect_of(self.card(pair, self.top))

    def offer(self) -> i64:
        """A pair is the effect of the card last set aside, and the number of the card now on top."""
        offer: i64 = 0
        for pair in range(PAIRS):
            offer |= offered(pair, number_of(self.card(pair, self.top)), effect_of(self.card(pair, self.top - 1)))
        return offer

    def aside(self) -> list[int]:
        """The cards set aside since the last shuffle, the oldest first."""
        return [self.card(stack, depth) for depth in range(self.top) for stack in range(PAIRS)]

    def put_underneath(self, order: vec[i64]) -> None:
        """Share the shuffled cards out under the one card that each stack has left."""
        for stack in range(PAIRS):
            self.put(stack, 0, self.card(stack, self.top))
            for depth in range(1, self.height):
                self.put(stack, depth, order[stack * (self.height - 1) + depth - 1])
        self.top = 0
