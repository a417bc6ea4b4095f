"""Hotels. A full avenue gets one, which is large unless somebody built there in an earlier round."""

from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import grid
from serai.games.vegas.rules.setup import LARGE, SMALL
from serai.games.vegas.rules.sheet import Sheet


def due(sheet: Sheet, open_lots: i64) -> i64:
    """The avenues that would get a new hotel, were these the sheet's open lots."""
    return grid.full_avenues(open_lots) & ~sheet.hotels()


def large_among(avenues: i64, taken: i64) -> i64:
    """Those of the avenues where a new hotel is large. `taken` are those built on in an earlier round."""
    return avenues & ~taken


def build(sheet: Sheet, taken: i64) -> None:
    new = due(sheet, sheet.open)
    large = large_among(new, taken)
    sheet.large_hotels |= large
    sheet.small_hotels |= new & ~large


def points(sheet: Sheet) -> i64:
    return sheet.points_for(sheet.large_hotels, LARGE) + sheet.points_for(sheet.small_hotels, SMALL)


def tiebreak(sheet: Sheet) -> i64:
    """Equal scores are ranked by the most hotels, and then by the most large ones."""
    return 100 * bits.count(sheet.hotels()) + bits.count(sheet.large_hotels)
