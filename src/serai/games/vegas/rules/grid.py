"""The city's geometry. Lots are numbered 0 to 43 from A1 to D11, and streets and avenues from 0.

Sets of lots are bits, so a set of street A's lots is also a set of avenues.
"""

from typing import Final

from mypy_extensions import i64

from serai.core import bits

STREETS: Final[i64] = 4
AVENUES: Final[i64] = 11
LOTS: Final[i64] = STREETS * AVENUES
NO_LOT: Final[i64] = -1

ALL_LOTS: Final[i64] = (1 << LOTS) - 1
STREET_A: Final[i64] = (1 << AVENUES) - 1
EDGE_AVENUES: Final[i64] = 1 | 1 << (AVENUES - 1)
WEST_EDGE: Final[i64] = 1 | 1 << AVENUES | 1 << 2 * AVENUES | 1 << 3 * AVENUES
EAST_EDGE: Final[i64] = WEST_EDGE << (AVENUES - 1)


def street_of(lot: i64) -> i64:
    return lot // AVENUES


def avenue_of(lot: i64) -> i64:
    return lot % AVENUES


def lot_at(street: i64, avenue: i64) -> i64:
    return street * AVENUES + avenue


def street_lots(street: i64) -> i64:
    return STREET_A << street * AVENUES


def avenue_lots(avenue: i64) -> i64:
    return WEST_EDGE << avenue


def west_of(lot: i64) -> i64:
    """All the lots to the west in the same street."""
    return street_lots(street_of(lot)) & bits.below(lot)


def east_of(lot: i64) -> i64:
    """All the lots to the east in the same street."""
    return street_lots(street_of(lot)) & ~bits.below(lot + 1)


def west_neighbours(lots: i64) -> i64:
    return (lots & ~WEST_EDGE) >> 1


def east_neighbours(lots: i64) -> i64:
    return (lots & ~EAST_EDGE) << 1


def full_avenues(lots: i64) -> i64:
    """The avenues that have all four of their lots in the set."""
    return lots & lots >> AVENUES & lots >> 2 * AVENUES & lots >> 3 * AVENUES
