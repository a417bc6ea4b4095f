"""The game's end, which any one sheet can bring about when a round closes."""

from typing import Final

from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import obstacles, projects, ribbons
from serai.games.vegas.rules.sheet import Sheet

LAST_RIBBON: Final[i64] = 0
CITY_FULL: Final[i64] = 1
ALL_PROJECTS: Final[i64] = 2


def causes(sheet: Sheet) -> i64:
    """The set of the reasons for which this sheet ends the game."""
    found: i64 = 0
    if ribbons.obstacle(sheet) == obstacles.TRACK_FULL:
        found |= bits.bit(LAST_RIBBON)
    if not sheet.vacant():  # A lot under a crane that was never built does not count.
        found |= bits.bit(CITY_FULL)
    if projects.scored(sheet) == projects.PILES:
        found |= bits.bit(ALL_PROJECTS)
    return found


def ends_game(sheet: Sheet) -> bool:
    return causes(sheet) != 0
