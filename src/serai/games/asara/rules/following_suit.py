"""Following suit: which cards an area takes, and which of them lie face down.

Throughout, `colour` is the area's colour to follow, or `NONE`, and `held` is the set of the plays that a hand allows.
"""

from mypy_extensions import i64

from serai.core import bits
from serai.games.asara.rules import obstacles
from serai.games.asara.rules.cards import PAIRS, SINGLES, is_pair, missing_colour, plays_in, single
from serai.games.asara.rules.names import COIN, NONE
from serai.games.asara.rules.setup import Setup


def sets_colour(area: i64, colour: i64) -> bool:
    """The year's first worker in an area sets its colour. `coin` never has one."""
    return colour == NONE and area != COIN


def is_face_down(area: i64, play: i64) -> bool:
    return area == COIN or is_pair(play)


def _demand(setup: Setup, colour: i64, held: i64) -> i64:
    """What an area asks of a hand, which is also the obstacle to each play that does not meet it."""
    if colour == NONE:
        return obstacles.PAIR_CANNOT_LEAD
    if setup.must_follow and held & single(colour):
        return obstacles.MUST_FOLLOW
    return obstacles.MUST_FOLLOW_OR_PAIR


def allowed_plays(setup: Setup, colour: i64, held: i64) -> i64:
    """The set of the held plays that meet an area's demand."""
    demand = _demand(setup, colour, held)
    if demand == obstacles.PAIR_CANNOT_LEAD:
        return held & SINGLES
    matching = held & single(colour)
    if demand == obstacles.MUST_FOLLOW:
        return matching
    return matching | (held & PAIRS)


def obstacle(setup: Setup, colour: i64, hand: i64, play: i64) -> i64:
    """Why an area does not take a play from a hand, or `NONE`."""
    held = plays_in(hand)
    if not bits.has(held, play):
        return obstacles.PAIR_NOT_HELD if missing_colour(hand, play) == NONE else obstacles.CARD_NOT_HELD
    return NONE if bits.has(allowed_plays(setup, colour, held), play) else _demand(setup, colour, held)


def shows_lack(setup: Setup, card_count: i64) -> bool:
    """Whether placing this many cards tells everyone that the hand has none of the area's colour."""
    return card_count == 2 and setup.must_follow
