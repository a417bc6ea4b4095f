"""The bank: the loan that the vote decides, and the penalty for having more debts than money."""

from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import ribbons, shows
from serai.games.vegas.rules.rivals import Rivals
from serai.games.vegas.rules.setup import Setup
from serai.games.vegas.rules.sheet import Sheet


def loan_for(setup: Setup, borrowers: i64, players: i64) -> i64:
    """All get the same loan, which goes by whether none, some or more than half voted to borrow."""
    if 2 * borrowers > players:
        return setup.loans[2]
    return setup.loans[1] if borrowers else setup.loans[0]


def money(sheet: Sheet) -> i64:
    """The sheet's money without the loan. A money casino pays once it is passed, open or not."""
    setup = sheet.setup
    return setup.start_money + setup.casino_money * bits.count(sheet.limo.passed & setup.money)


def debts(sheet: Sheet, rivals: Rivals) -> i64:
    return own_debts(sheet) + i64(ribbons.has_fewest(sheet, rivals))


def own_debts(sheet: Sheet) -> i64:
    """All but the debt for the fewest ribbons."""
    return bits.count(sheet.copies) + crane_debts(sheet) + shows.debts(sheet)


def crane_debts(sheet: Sheet) -> i64:
    """Each crane lot that is built and empty is a debt."""
    return bits.count(sheet.setup.cranes & sheet.vacant())


def is_short(sheet: Sheet, rivals: Rivals, loan: i64) -> bool:
    return debts(sheet, rivals) > money(sheet) + loan


def points(sheet: Sheet, rivals: Rivals, loan: i64) -> i64:
    return sheet.setup.debt_penalty if is_short(sheet, rivals, loan) else i64(0)
