"""Golf. Each lot of street A is a hole, and the circled holes must grow as one unbroken run."""

from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import grid
from serai.games.vegas.rules.setup import PAR3, PAR4, PAR5
from serai.games.vegas.rules.sheet import Sheet


def next_holes(sheet: Sheet) -> i64:
    """The holes that a number would circle now: any at first, and then those beside a circled one."""
    if not sheet.holes:
        return sheet.course
    beside = grid.west_neighbours(sheet.holes) | grid.east_neighbours(sheet.holes)
    return beside & sheet.course & ~sheet.holes


def circles(sheet: Sheet, lot: i64) -> bool:
    return bits.has(next_holes(sheet), lot)


def is_in_play(sheet: Sheet, lot: i64) -> bool:
    """Whether the lot is a hole, and is not on a dead side."""
    return bits.has(sheet.course, lot)


def play(sheet: Sheet, lot: i64) -> None:
    """A new number on the course circles its hole, or else it leaves a gap and kills its side."""
    if is_in_play(sheet, lot):
        if circles(sheet, lot):
            sheet.holes |= bits.bit(lot)
        else:
            _kill_side(sheet, lot)


def set_holes(sheet: Sheet, holes: i64) -> None:
    """For a sheet whose numbers were not written in their order of play: each uncircled one has killed its side."""
    sheet.holes = holes
    sheet.course = grid.STREET_A
    if holes:
        for hole in bits.listed(sheet.open & grid.STREET_A & ~holes):
            _kill_side(sheet, hole)


def _kill_side(sheet: Sheet, hole: i64) -> None:
    eastmost = bits.highest(sheet.holes)
    if hole > eastmost:
        sheet.course &= ~grid.east_of(eastmost)
    else:
        sheet.course &= ~grid.west_of(bits.lowest(sheet.holes))


def points(sheet: Sheet) -> i64:
    setup, holes = sheet.setup, sheet.holes
    short = sheet.points_for(holes & setup.par3, PAR3)
    return short + sheet.points_for(holes & setup.par4, PAR4) + sheet.points_for(holes & setup.par5, PAR5)
