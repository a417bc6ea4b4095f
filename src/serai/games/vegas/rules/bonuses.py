"""The three bonuses, which ribbon boxes pay for: adjusting a number, copying one, and swapping the effect."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import grid, moves, obstacles, writing
from serai.games.vegas.rules.sheet import Sheet

NO_BONUS: Final[i64] = 0
"""The cost of a bonus when none is left."""


def cost(sheet: Sheet) -> i64:
    """What the next bonus spends, or `NO_BONUS`."""
    costs = sheet.setup.bonus_costs
    return costs[sheet.bonuses] if sheet.bonuses < len(costs) else NO_BONUS


def obstacle(sheet: Sheet) -> i64:
    """Why the player can take no bonus now."""
    if sheet.turn_has_bonus:
        return obstacles.ONE_BONUS
    boxes = cost(sheet)
    if boxes == NO_BONUS:
        return obstacles.NO_BONUS_LEFT
    return obstacles.BONUS_TOO_DEAR if boxes > sheet.unspent() else obstacles.NONE


def take(sheet: Sheet) -> None:
    sheet.spent += cost(sheet)
    sheet.bonuses += 1
    sheet.turn_has_bonus = True


def most_adjustment(sheet: Sheet) -> i64:
    """How far the player may change a pair's number now, either way."""
    return i64(0) if obstacle(sheet) else moves.MOST_ADJUSTMENT


def swap_obstacle(own: i64, effect: i64, is_swap: bool) -> i64:
    """The pair's own effect is used without a swap, and any other with one."""
    if effect == own:
        return obstacles.SAME_EFFECT if is_swap else obstacles.NONE
    return obstacles.NONE if is_swap else obstacles.OTHER_EFFECT


def copy_obstacle(sheet: Sheet, source: i64, target: i64) -> i64:
    """A copy repeats an open lot's number on a built, empty neighbour."""
    if not bits.has(sheet.open, source):
        return obstacles.NOTHING_TO_COPY
    return writing.lot_obstacle(sheet, target)


def list_copies(sheet: Sheet, out: vec[i64], count: i64) -> i64:
    """Add the copies that have no obstacle, first those that go east."""
    count = _add_copies(grid.east_neighbours(sheet.open) & sheet.vacant(), -1, out, count)
    return _add_copies(grid.west_neighbours(sheet.open) & sheet.vacant(), 1, out, count)


def _add_copies(targets: i64, to_source: i64, out: vec[i64], count: i64) -> i64:
    while targets:
        target = bits.lowest(targets)
        count = moves.add(moves.copy_move(target + to_source, target), out, count)
        targets = bits.without_lowest(targets)
    return count


def copy(sheet: Sheet, source: i64, target: i64) -> None:
    writing.write(sheet, target, sheet.number(source))
    sheet.copies |= bits.bit(target)
