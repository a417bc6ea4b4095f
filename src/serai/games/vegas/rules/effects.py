"""The five effects. Cranes and improvements are ruled here, and the other three each have a file."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import limousine, moves, obstacles, ribbons, shows
from serai.games.vegas.rules.cards import CRANE, IMPROVE, LIMO, RIBBON
from serai.games.vegas.rules.setup import IMPROVABLE_COLUMNS, LEFT, RIGHT
from serai.games.vegas.rules.sheet import Sheet


def crane_obstacle(sheet: Sheet, lot: i64) -> i64:
    """A crane builds any lot that is still unbuilt."""
    if bits.has(sheet.unbuilt, lot):
        return obstacles.NONE
    return obstacles.ALREADY_BUILT if bits.has(sheet.setup.cranes, lot) else obstacles.NO_CRANE


def improvement_obstacle(sheet: Sheet, column: i64) -> i64:
    """An improvement moves a column on to its next value, if it has one."""
    return obstacles.NONE if sheet.may_move_on(column) else obstacles.COLUMN_AT_END


def obstacle(sheet: Sheet, move: i64) -> i64:
    """Why the conditions of its effect forbid a move, which is given without its swap."""
    effect = moves.effect_used(move)
    if effect == CRANE:
        return crane_obstacle(sheet, move - moves.CRANES)
    if effect == IMPROVE:
        return improvement_obstacle(sheet, move - moves.IMPROVEMENTS)
    if effect == RIBBON:
        return ribbons.obstacle(sheet)
    if effect == LIMO:
        return limousine.obstacle(sheet.limo, moves.first_direction(move), moves.second_direction(move))
    return shows.obstacle(sheet, LEFT + move - moves.SHOWS)


def list_uses(sheet: Sheet, effect: i64, swap: i64, out: vec[i64], count: i64) -> i64:
    """Add the effect's moves that have no obstacle. `swap` is added to each, and is 0 or `moves.SWAP`."""
    if effect == CRANE:
        return moves.add_each(swap + moves.CRANES, sheet.unbuilt, out, count)
    if effect == RIBBON:
        return count if ribbons.obstacle(sheet) else moves.add(swap + moves.MARK_RIBBON, out, count)
    if effect == LIMO:
        return limousine.list_drives(sheet.limo, swap, out, count)
    if effect == IMPROVE:
        for column in range(IMPROVABLE_COLUMNS):
            if not improvement_obstacle(sheet, column):
                count = moves.add(swap + moves.IMPROVEMENTS + column, out, count)
    else:
        for column in range(LEFT, RIGHT + 1):
            if not shows.obstacle(sheet, column):
                count = moves.add(swap + moves.SHOWS + column - LEFT, out, count)
    return count


def use(sheet: Sheet, move: i64) -> None:
    """Play a legal effect move, which is given without its swap."""
    effect = moves.effect_used(move)
    if effect == CRANE:
        sheet.unbuilt &= ~bits.bit(move - moves.CRANES)
    elif effect == IMPROVE:
        sheet.move_on(move - moves.IMPROVEMENTS, 1)
    elif effect == RIBBON:
        ribbons.mark(sheet, 1)
    elif effect == LIMO:
        sheet.limo.drive(moves.first_direction(move), moves.second_direction(move))
    else:
        shows.stage(sheet, LEFT + move - moves.SHOWS)
