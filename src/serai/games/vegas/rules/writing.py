"""Writing a number: it goes on a built, empty lot, and every street rises from west to east."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import golf, grid, moves, obstacles
from serai.games.vegas.rules.cards import LEAST_NUMBER, MOST_NUMBER, PAIRS, pair_number
from serai.games.vegas.rules.sheet import Sheet


def obstacle(sheet: Sheet, lot: i64, number: i64) -> i64:
    """Why the number cannot be written on the lot. With no obstacle, the lot is one of `lots_for` the number."""
    if not is_number(number):
        return obstacles.OUT_OF_RANGE
    if reason := lot_obstacle(sheet, lot):
        return reason
    if not bits.has(sheet.fits[number], lot):
        return obstacles.MUST_BE_GREATER if number < least_for(sheet, lot) else obstacles.MUST_BE_LESS
    return obstacles.NONE


def lot_obstacle(sheet: Sheet, lot: i64) -> i64:
    """Why the lot can take no number at all."""
    if bits.has(sheet.open, lot):
        return obstacles.LOT_TAKEN
    return obstacles.LOT_UNBUILT if bits.has(sheet.unbuilt, lot) else obstacles.NONE


def is_number(number: i64) -> bool:
    return LEAST_NUMBER <= number <= MOST_NUMBER


def lots_for(sheet: Sheet, number: i64) -> i64:
    """The lots where the number may be written."""
    return sheet.fits[number] & ~sheet.unbuilt


def refusing_obstacle(sheet: Sheet, offer: i64) -> i64:
    """Only a player for whom no pair's printed number fits anywhere may refuse."""
    return obstacles.CANNOT_REFUSE if fitting_pair(sheet, offer) < PAIRS else obstacles.NONE


def fitting_pair(sheet: Sheet, offer: i64) -> i64:
    """The first pair whose printed number fits somewhere, or `PAIRS` if none does."""
    for pair in range(PAIRS):
        if lots_for(sheet, pair_number(offer, pair)):
            return pair
    return PAIRS


def list_writes(sheet: Sheet, offer: i64, most_adjustment: i64, out: vec[i64]) -> i64:
    """Write the moves that can begin a turn to the start of `out`, and return how many there are."""
    count: i64 = 0
    for pair in range(PAIRS):
        printed = pair_number(offer, pair)
        for number in range(printed - most_adjustment, printed + most_adjustment + 1):
            if is_number(number):
                count = moves.add_each(moves.write_move(pair, number - printed, 0), lots_for(sheet, number), out, count)
    return count if refusing_obstacle(sheet, offer) else moves.add(moves.REFUSE, out, count)


def write(sheet: Sheet, lot: i64, number: i64) -> None:
    """Open a lot. From now on only greater numbers fit to its east, and only smaller ones to its west."""
    sheet.put_number(lot, number)
    fits = sheet.fits
    too_far_east = grid.east_of(lot) | bits.bit(lot)
    for smaller in range(number + 1):
        fits[smaller] &= ~too_far_east
    too_far_west = grid.west_of(lot) | bits.bit(lot)
    for greater in range(number, MOST_NUMBER + 1):
        fits[greater] &= ~too_far_west
    golf.play(sheet, lot)


def least_for(sheet: Sheet, lot: i64) -> i64:
    """The least number that an empty lot can take. If it is above `most_for`, only a copy can fill the lot."""
    west = sheet.open_west_of(lot)
    return LEAST_NUMBER if west == grid.NO_LOT else sheet.number(west) + 1


def most_for(sheet: Sheet, lot: i64) -> i64:
    east = sheet.open_east_of(lot)
    return MOST_NUMBER if east == grid.NO_LOT else sheet.number(east) - 1
