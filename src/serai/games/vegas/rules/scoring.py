"""The score, as the sum of its eight lines. Each line is worked out in the file of its rule."""

from mypy_extensions import i64

from serai.games.vegas.rules import bank, golf, hotels, limousine, projects, ribbons, shows, streaks
from serai.games.vegas.rules.rivals import Rivals
from serai.games.vegas.rules.sheet import Sheet


def total(sheet: Sheet, rivals: Rivals, loan: i64) -> i64:
    contested = ribbons.points(sheet, rivals) + streaks.points(sheet, rivals.streaks) + bank.points(sheet, rivals, loan)
    return own_points(sheet) + contested


def own_points(sheet: Sheet) -> i64:
    """The lines that no other sheet can change any more."""
    return (
        projects.points(sheet)
        + shows.points(sheet)
        + hotels.points(sheet)
        + golf.points(sheet)
        + limousine.points(sheet)
    )


def breakdown(sheet: Sheet, rivals: Rivals, loan: i64) -> dict[str, int]:
    return {
        "projects": projects.points(sheet),
        "ribbons": ribbons.points(sheet, rivals),
        "shows": shows.points(sheet),
        "hotels": hotels.points(sheet),
        "streaks": streaks.points(sheet, rivals.streaks),
        "golf": golf.points(sheet),
        "limo": limousine.points(sheet),
        "debt": bank.points(sheet, rivals, loan),
    }
