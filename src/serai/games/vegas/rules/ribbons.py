"""The ribbon track: marking its boxes, and the prizes for the most that are left unspent."""

from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import obstacles
from serai.games.vegas.rules.rivals import Rivals
from serai.games.vegas.rules.setup import PLACES, RIBBONS
from serai.games.vegas.rules.sheet import Sheet


def obstacle(sheet: Sheet) -> i64:
    return obstacles.TRACK_FULL if sheet.ribbons >= sheet.setup.boxes else obstacles.NONE


def mark(sheet: Sheet, boxes: i64) -> None:
    sheet.ribbons = min(sheet.ribbons + boxes, sheet.setup.boxes)


def place(sheet: Sheet, rivals: Rivals) -> i64:
    """The sheet's place, from 1. Equal counts share a place, and the next count takes the next."""
    higher_counts = rivals.unspent & ~bits.below(sheet.unspent() + 1)
    return 1 + bits.count(higher_counts)


def has_fewest(sheet: Sheet, rivals: Rivals) -> bool:
    """All who tie have the fewest, but a lone player never has."""
    lower_counts = rivals.unspent & bits.below(sheet.unspent())
    return rivals.players > 1 and not lower_counts


def wins_prize(sheet: Sheet, rivals: Rivals) -> bool:
    return sheet.unspent() > 0 and place(sheet, rivals) <= PLACES


def points(sheet: Sheet, rivals: Rivals) -> i64:
    if not wins_prize(sheet, rivals):
        return 0
    return sheet.setup.ribbon_prizes[sheet.step(RIBBONS) * PLACES + place(sheet, rivals) - 1]
