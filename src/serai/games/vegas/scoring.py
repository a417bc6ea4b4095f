"""The lines of a score, and debts against money."""

from typing import final

from mypy_extensions import i64

from serai.core import bits
from serai.core.state import zeros
from serai.games.vegas.grid import STREETS
from serai.games.vegas.printed import (
    FOUNTAIN,
    LARGE,
    LEFT,
    PAR3,
    PAR4,
    PAR5,
    PLACES,
    RIBBONS,
    RIGHT,
    SMALL,
    STRANDED,
    STREAK,
    VIP,
)
from serai.games.vegas.sheet import Sheet


@final
class Rivals:
    """What a sheet is measured against. It makes no difference whether that sheet itself is among them."""

    def __init__(self, players: i64) -> None:
        self.players = players
        self.unspent: i64 = 0
        """The set of their counts of unspent ribbon boxes."""
        self.streaks = zeros(STREETS)
        """Their longest streak in each street."""

    def clear(self) -> None:
        self.unspent = 0
        for street in range(STREETS):
            self.streaks[street] = 0

    def add(self, sheet: Sheet) -> None:
        self.unspent |= bits.bit(sheet.unspent())
        for street in range(STREETS):
            self.streaks[street] = max(self.streaks[street], sheet.streak(street))

    def ribbon_place(self, sheet: Sheet) -> i64:
        """From 1. Equal counts share a place, and the next count takes the next."""
        return 1 + bits.count(self.unspent >> sheet.unspent() + 1)

    def has_fewest_ribbons(self, sheet: Sheet) -> bool:
        return self.players > 1 and self.unspent & bits.below(sheet.unspent()) == 0

    def is_longest(self, street: i64, streak: i64) -> bool:
        return streak >= 1 and streak >= self.streaks[street]


def total(sheet: Sheet, rivals: Rivals, loan: i64) -> i64:
    contested = ribbon_points(sheet, rivals) + streak_points(sheet, rivals) + debt_points(sheet, rivals, loan)
    return own_points(sheet) + contested


def own_points(sheet: Sheet) -> i64:
    """The lines that no other sheet can change any more."""
    return project_points(sheet) + show_points(sheet) + hotel_points(sheet) + golf_points(sheet) + limo_points(sheet)


def breakdown(sheet: Sheet, rivals: Rivals, loan: i64) -> dict[str, int]:
    return {
        "projects": project_points(sheet),
        "ribbons": ribbon_points(sheet, rivals),
        "shows": show_points(sheet),
        "hotels": hotel_points(sheet),
        "streaks": streak_points(sheet, rivals),
        "golf": golf_points(sheet),
        "limo": limo_points(sheet),
        "debt": debt_points(sheet, rivals, loan),
    }


def tiebreak(sheet: Sheet) -> i64:
    """Most hotels, then most large hotels."""
    return 100 * bits.count(sheet.hotels()) + bits.count(sheet.large_hotels)


def project_points(sheet: Sheet) -> i64:
    return sheet.prize(0) + sheet.prize(1) + sheet.prize(2)


def scores_ribbons(sheet: Sheet, rivals: Rivals) -> bool:
    return sheet.unspent() > 0 and rivals.ribbon_place(sheet) <= PLACES


def ribbon_points(sheet: Sheet, rivals: Rivals) -> i64:
    if not scores_ribbons(sheet, rivals):
        return 0
    return sheet.printed.ribbon_prizes[sheet.step(RIBBONS) * PLACES + rivals.ribbon_place(sheet) - 1]


def show_points(sheet: Sheet) -> i64:
    return sheet.value(LEFT) + sheet.value(RIGHT)


def hotel_points(sheet: Sheet) -> i64:
    return _each(sheet, sheet.large_hotels, LARGE) + _each(sheet, sheet.small_hotels, SMALL)


def streak_points(sheet: Sheet, rivals: Rivals) -> i64:
    points: i64 = 0
    for street in range(STREETS):
        streak = sheet.streak(street)
        points += streak
        if rivals.is_longest(street, streak):
            points += sheet.value(STREAK)
    return points


def golf_points(sheet: Sheet) -> i64:
    printed, holes = sheet.printed, sheet.holes
    short = _each(sheet, holes & printed.par3, PAR3)
    return short + _each(sheet, holes & printed.par4, PAR4) + _each(sheet, holes & printed.par5, PAR5)


def limo_points(sheet: Sheet) -> i64:
    printed, served = sheet.printed, sheet.served()
    casinos = _each(sheet, served & printed.vip, VIP) + _each(sheet, served & printed.fountain, FOUNTAIN)
    return casinos + stranded_points(sheet)


def stranded_points(sheet: Sheet) -> i64:
    return sheet.limo.moves_home() * sheet.value(STRANDED)


def debt_points(sheet: Sheet, rivals: Rivals, loan: i64) -> i64:
    if debts(sheet, rivals) > money(sheet) + loan:
        return sheet.printed.debt_penalty
    return 0


def money(sheet: Sheet) -> i64:
    """Without the loan."""
    printed = sheet.printed
    return printed.start_money + printed.casino_money * bits.count(sheet.limo.passed & printed.money)


def debts(sheet: Sheet, rivals: Rivals) -> i64:
    return own_debts(sheet) + 1 if rivals.has_fewest_ribbons(sheet) else own_debts(sheet)


def own_debts(sheet: Sheet) -> i64:
    """All but the debt for the fewest ribbons."""
    return bits.count(sheet.copies) + crane_debts(sheet) + show_debts(sheet)


def crane_debts(sheet: Sheet) -> i64:
    return bits.count(sheet.printed.cranes & sheet.vacant())


def show_debts(sheet: Sheet) -> i64:
    printed = sheet.printed
    return _uncrossed(printed.left_debts, sheet.step(LEFT)) + _uncrossed(printed.right_debts, sheet.step(RIGHT))


def _uncrossed(debt_boxes: i64, crossed: i64) -> i64:
    if not crossed:
        return 0
    return bits.count(debt_boxes >> crossed + 1)


def _each(sheet: Sheet, items: i64, column: i64) -> i64:
    return bits.count(items) * sheet.value(column)
