"""A tower as one integer: ten counters of six bits each."""

from typing import Final

from mypy_extensions import i64

from serai.core import bits
from serai.games.asara.rules import tiles
from serai.games.asara.rules.names import LIT, TRUNK

# Where each counter lies. The windows are those that no lit window covers.
COLOUR: Final[i64] = 0
LIT_WINDOWS: Final[i64] = 6
HEIGHT: Final[i64] = 12
GOLD_BASE: Final[i64] = 18
GOLD_TURRET: Final[i64] = 24
PLAIN_TRUNKS: Final[i64] = 30
GOLD_TRUNKS: Final[i64] = 36
PLAIN_WINDOWS: Final[i64] = 42
GOLD_WINDOWS: Final[i64] = 48
COVERED_GOLD: Final[i64] = 54

MOST: Final[i64] = 63
"""What a counter can hold."""


def count(tower: i64, counter: i64) -> i64:
    return (tower >> counter) & MOST


def colour(tower: i64) -> i64:
    return count(tower, COLOUR)


def height(tower: i64) -> i64:
    return count(tower, HEIGHT)


def lit(tower: i64) -> i64:
    return count(tower, LIT_WINDOWS)


def ornaments(tower: i64) -> i64:
    """The gold ornaments that are not covered."""
    return count(tower, GOLD_BASE) + count(tower, GOLD_TRUNKS) + count(tower, GOLD_WINDOWS) + count(tower, GOLD_TURRET)


def uncovered_windows(tower: i64) -> i64:
    return count(tower, PLAIN_WINDOWS) + count(tower, GOLD_WINDOWS)


def outline(colour: i64, height: i64, lit: i64) -> i64:
    """A tower of which only what the final scoring needs is known."""
    return colour << COLOUR | height << HEIGHT | lit << LIT_WINDOWS


def started(base: i64, turret: i64) -> i64:
    return outline(tiles.colour(base), 2, 0) | tiles.gold(base) << GOLD_BASE | tiles.gold(turret) << GOLD_TURRET


def extended(tower: i64, kind: i64, face: i64) -> i64:
    """The tower with a trunk, a window or a lit window added."""
    if kind == LIT:
        return _covered(tower)
    if kind == TRUNK:
        return tower + bits.bit(HEIGHT) + bits.bit(GOLD_TRUNKS if tiles.gold(face) else PLAIN_TRUNKS)
    return tower + bits.bit(HEIGHT) + bits.bit(GOLD_WINDOWS if tiles.gold(face) else PLAIN_WINDOWS)


def _covered(tower: i64) -> i64:
    """A lit window covers a plain window if there is one, else a gold one. It adds no height."""
    tower += bits.bit(LIT_WINDOWS)
    if count(tower, PLAIN_WINDOWS):
        return tower - bits.bit(PLAIN_WINDOWS)
    return tower - bits.bit(GOLD_WINDOWS) + bits.bit(COVERED_GOLD)
