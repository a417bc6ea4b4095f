"""Moves as the numbers 0 to 889. Pickled games hold them, so never renumber them. `Encoding` has the actions."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules.cards import CRANE, IMPROVE, LIMO, RIBBON, SHOW

NO_MOVE: Final[i64] = -1
BORROW: Final[i64] = 0
DECLINE: Final[i64] = 1
REFUSE: Final[i64] = 2
DONE: Final[i64] = 3

MOST_ADJUSTMENT: Final[i64] = 2
WRITES_OF_A_NUMBER: Final[i64] = 44
WRITES_OF_A_PAIR: Final[i64] = (2 * MOST_ADJUSTMENT + 1) * WRITES_OF_A_NUMBER
WRITE_COUNT: Final[i64] = 3 * WRITES_OF_A_PAIR

WRITES: Final[i64] = 4
"""By pair, then by adjustment from -2 to +2, then by lot."""
COPIES: Final[i64] = WRITES + WRITE_COUNT
"""By the 40 borders between neighbouring lots, each first eastward and then westward."""
CRANES: Final[i64] = COPIES + 80
"""By lot."""
IMPROVEMENTS: Final[i64] = CRANES + 44
"""By column."""
MARK_RIBBON: Final[i64] = IMPROVEMENTS + 10
DRIVES: Final[i64] = MARK_RIBBON + 1
"""By the first stretch's direction, then by the second's."""
SHOWS: Final[i64] = DRIVES + 16
"""By side."""
SWAPS: Final[i64] = SHOWS + 2
"""All the effect moves again, from `CRANES` on."""
SWAP: Final[i64] = SWAPS - CRANES
"""Added to an effect move, this makes it a swap."""
MOVE_COUNT: Final[i64] = SWAPS + SWAP


def is_write(move: i64) -> bool:
    return WRITES <= move < COPIES


def write_move(pair: i64, adjustment: i64, lot: i64) -> i64:
    return WRITES + pair * WRITES_OF_A_PAIR + (adjustment + MOST_ADJUSTMENT) * WRITES_OF_A_NUMBER + lot


def write_pair(move: i64) -> i64:
    return (move - WRITES) // WRITES_OF_A_PAIR


def write_adjustment(move: i64) -> i64:
    return (move - WRITES) % WRITES_OF_A_PAIR // WRITES_OF_A_NUMBER - MOST_ADJUSTMENT


def write_lot(move: i64) -> i64:
    return (move - WRITES) % WRITES_OF_A_NUMBER


def is_copy(move: i64) -> bool:
    return COPIES <= move < CRANES


def copy_move(source: i64, target: i64) -> i64:
    west = min(source, target)
    return COPIES + 2 * (west - west // 11) + source - west


def copy_source(move: i64) -> i64:
    return _west_of_border((move - COPIES) // 2) + (move - COPIES) % 2


def copy_target(move: i64) -> i64:
    return _west_of_border((move - COPIES) // 2) + 1 - (move - COPIES) % 2


def _west_of_border(border: i64) -> i64:
    return border + border // 10


def is_effect(move: i64) -> bool:
    """Whether it uses an effect, by a swap or not."""
    return move >= CRANES


def is_swap(move: i64) -> bool:
    return move >= SWAPS


def unswapped(move: i64) -> i64:
    return move - SWAP if is_swap(move) else move


def effect_used(move: i64) -> i64:
    move = unswapped(move)
    if move < IMPROVEMENTS:
        return CRANE
    if move < MARK_RIBBON:
        return IMPROVE
    if move < DRIVES:
        return RIBBON
    return LIMO if move < SHOWS else SHOW


def drive_move(first: i64, second: i64) -> i64:
    return DRIVES + 4 * first + second


def first_direction(move: i64) -> i64:
    return (unswapped(move) - DRIVES) // 4


def second_direction(move: i64) -> i64:
    return (unswapped(move) - DRIVES) % 4


def uses_bonus(move: i64) -> bool:
    return is_swap(move) or is_copy(move) or (is_write(move) and write_adjustment(move) != 0)


def ends_turn(move: i64) -> bool:
    return not WRITES <= move < CRANES


def add(move: i64, out: vec[i64], count: i64) -> i64:
    """Add a move to the `count` that `out` holds, and return the new count, as every rule's `list_` function does."""
    out[count] = move
    return count + 1


def add_each(first: i64, lots: i64, out: vec[i64], count: i64) -> i64:
    """Add a move for each of a set of lots, where `first` is the move for A1."""
    while lots:
        count = add(first + bits.lowest(lots), out, count)
        lots = bits.without_lowest(lots)
    return count
