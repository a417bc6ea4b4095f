"""The worker cards. A play is what one placement puts down: a single card or a pair.

Plays 0 to 4 are the single cards, and 5 to 19 are the pairs in alphabetical order. A hand is a bag of colours.
"""

from itertools import combinations_with_replacement
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.asara.rules import bags
from serai.games.asara.rules.names import COLOURS, NONE

PLAYS: Final[i64] = 20
SINGLES: Final[i64] = 0b11111
"""The set of the plays of one card."""
PAIRS: Final[i64] = 0b11111_11111_11111_00000
"""The set of the plays of two cards."""

_CARDS: Final = vec[i64](
    [bags.of(cards) for size in (1, 2) for cards in combinations_with_replacement(range(COLOURS), size)]
)


def single(colour: i64) -> i64:
    """The set that holds only the play of one card of a colour."""
    return bits.bit(colour)


def is_pair(play: i64) -> bool:
    return play >= COLOURS


def cards_of(play: i64) -> i64:
    """The play's cards, as a bag."""
    return _CARDS[play]


def play_of(bag: i64) -> i64:
    """The play of a bag of one or two cards."""
    play: i64 = 0
    while _CARDS[play] != bag:
        play += 1
    return play


def plays_in(hand: i64) -> i64:
    """The set of the plays that a hand has the cards for."""
    singles: i64 = 0
    for colour in range(COLOURS):
        singles |= i64(bags.has(hand, colour)) << colour
    found = singles
    doubled = COLOURS  # A colour's pairs begin with two of itself, and go on with each later colour.
    for colour in range(COLOURS):
        if bits.has(singles, colour):
            partners = singles >> colour
            found |= (partners if bags.count(hand, colour) > 1 else partners - 1) << doubled
        doubled += COLOURS - colour
    return found


def missing_colour(hand: i64, play: i64) -> i64:
    """The first colour of a play of which a hand has no card, or `NONE`."""
    for colour in range(COLOURS):
        if bags.has(cards_of(play), colour) and not bags.has(hand, colour):
            return colour
    return NONE
