"""Shows. One is staged on the star lot just written on, and crosses the next box of the left or the right column."""

from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import moves, obstacles
from serai.games.vegas.rules.setup import LEFT, RIGHT
from serai.games.vegas.rules.sheet import Sheet


def obstacle(sheet: Sheet, column: i64) -> i64:
    if not wrote_on_star(sheet):
        return obstacles.NO_STAR
    return obstacles.NONE if sheet.may_move_on(column) else obstacles.SHOWS_FULL


def wrote_on_star(sheet: Sheet) -> bool:
    return bits.has(sheet.setup.stars, moves.write_lot(sheet.turn_write))


def stage(sheet: Sheet, column: i64) -> None:
    sheet.move_on(column, 1)
    sheet.staged |= bits.bit(moves.write_lot(sheet.turn_write))


def points(sheet: Sheet) -> i64:
    return sheet.value(LEFT) + sheet.value(RIGHT)


def debts(sheet: Sheet) -> i64:
    """In a column that is started, each debt box that is not crossed is a debt."""
    setup = sheet.setup
    return uncrossed(setup.left_debts, sheet.step(LEFT)) + uncrossed(setup.right_debts, sheet.step(RIGHT))


def uncrossed(debt_boxes: i64, crossed: i64) -> i64:
    return bits.count(debt_boxes & ~bits.below(crossed + 1)) if crossed else i64(0)
