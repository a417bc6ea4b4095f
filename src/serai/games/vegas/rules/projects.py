"""The 21 projects. Each condition is measured as progress: what a sheet has of what it needs."""

from typing import Final, TypeAlias

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import grid, limousine, streaks
from serai.games.vegas.rules.grid import AVENUES, EAST_EDGE, EDGE_AVENUES, STREET_A, STREETS, WEST_EDGE
from serai.games.vegas.rules.setup import LEFT, RIGHT
from serai.games.vegas.rules.sheet import Sheet

PILES: Final[i64] = 3

EDGE_CRANES: Final[i64] = 0
TWO_STREET_CRANES: Final[i64] = 1
ALL_CRANES: Final[i64] = 2
SHOWCASE_STREET: Final[i64] = 3
SIX_SHOWS: Final[i64] = 4
GOLF_AND_SHOWS: Final[i64] = 5
PAR_FOURS: Final[i64] = 6
LIMO_TRIO: Final[i64] = 7
SIX_EVEN: Final[i64] = 8
SIX_ODD: Final[i64] = 9
TWO_ODD_FOURS: Final[i64] = 10
EVEN_END: Final[i64] = 11
TWO_STREETS: Final[i64] = 12
LIMO_STREETS: Final[i64] = 13
THREE_LARGE: Final[i64] = 14
THREE_SMALL: Final[i64] = 15
SEVEN_HOTELS: Final[i64] = 16
LARGE_NEIGHBOURS: Final[i64] = 17
FOUR_NEIGHBOURS: Final[i64] = 18
EDGE_HOTELS: Final[i64] = 19
TEN_RIBBONS: Final[i64] = 20
PROJECTS: Final[i64] = 21

Progress: TypeAlias = tuple[i64, i64]
"""Have and need. Have is never more than need."""

_FAR: Final[i64] = 99


def award(sheet: Sheet, drawn: vec[i64], taken: i64) -> None:
    """Score each project that is newly met. `taken` are the piles whose project somebody met in an earlier round."""
    for pile in range(PILES):
        if not sheet.prize(pile) and not lacking(sheet, drawn[pile]):
            prizes = sheet.setup.later_prizes if bits.has(taken, pile) else sheet.setup.first_prizes
            sheet.score_project(pile, prizes[drawn[pile]])


def scored(sheet: Sheet) -> i64:
    """How many projects the sheet has scored."""
    return i64(sheet.prize(0) > 0) + i64(sheet.prize(1) > 0) + i64(sheet.prize(2) > 0)


def points(sheet: Sheet) -> i64:
    return sheet.prize(0) + sheet.prize(1) + sheet.prize(2)


def lacking(sheet: Sheet, project: i64) -> i64:
    """How far the sheet is from the project's condition, which it meets at 0."""
    return _lacking(progress(sheet, project))


def progress(sheet: Sheet, project: i64) -> Progress:
    """Need is at least 1: a condition that asks nothing of an edition's sheet is met, at 1 of 1."""
    if project < LIMO_TRIO:
        found = _cranes_shows_and_golf(sheet, project)
    elif project < THREE_LARGE:
        found = _streets_and_casinos(sheet, project)
    else:
        found = _hotels_and_ribbons(sheet, project)
    return found if found[1] else _at_least(1, 1)


def _cranes_shows_and_golf(sheet: Sheet, project: i64) -> Progress:
    setup = sheet.setup
    if project == EDGE_CRANES:
        return _every(setup.cranes & (WEST_EDGE | EAST_EDGE), sheet.open)
    if project == TWO_STREET_CRANES:
        return _best_streets(sheet, project, 2)
    if project == ALL_CRANES:
        return _every(setup.cranes, sheet.open)
    if project == SHOWCASE_STREET:
        return _best_streets(sheet, project, 1)
    if project == SIX_SHOWS:
        return _both(_at_least(3, sheet.step(LEFT)), _at_least(3, sheet.step(RIGHT)))
    if project == GOLF_AND_SHOWS:
        return _both(_every(setup.stars & STREET_A, sheet.staged), _at_least(7, bits.count(sheet.holes)))
    return _every(setup.par4, sheet.holes)


def _streets_and_casinos(sheet: Sheet, project: i64) -> Progress:
    if project == LIMO_TRIO:
        setup, served = sheet.setup, limousine.served(sheet)
        return _both(_any(served & setup.money), _both(_any(served & setup.fountain), _any(served & setup.vip)))
    if project == LIMO_STREETS:
        found = _at_least(0, 0)
        for street in range(STREETS):
            found = _both(found, _any(limousine.served(sheet) & grid.street_lots(street)))
        return found
    if project in (TWO_ODD_FOURS, TWO_STREETS):
        return _best_streets(sheet, project, 2)
    return _best_streets(sheet, project, 1)


def _hotels_and_ribbons(sheet: Sheet, project: i64) -> Progress:
    if project == THREE_LARGE:
        return _at_least(3, bits.count(sheet.large_hotels))
    if project == THREE_SMALL:
        return _at_least(3, bits.count(sheet.small_hotels))
    if project == SEVEN_HOTELS:
        return _at_least(7, bits.count(sheet.hotels()))
    if project == LARGE_NEIGHBOURS:
        return _neighbours(2, sheet.large_hotels)
    if project == FOUR_NEIGHBOURS:
        return _neighbours(4, sheet.hotels())
    if project == EDGE_HOTELS:
        return _every(EDGE_AVENUES, sheet.hotels())
    return _at_least(10, sheet.ribbons)


def _in_street(sheet: Sheet, project: i64, street: i64) -> Progress:
    lots = grid.street_lots(street)
    if project == TWO_STREET_CRANES:
        return _every(sheet.setup.cranes & lots, sheet.open)
    if project == SHOWCASE_STREET:
        return _both(_every(sheet.setup.cranes & lots, sheet.open), _every(sheet.setup.stars & lots, sheet.staged))
    if project == SIX_EVEN:
        return _at_least(6, streaks.longest(sheet.numbers_in[street], streaks.EVEN))
    if project == SIX_ODD:
        return _at_least(6, streaks.longest(sheet.numbers_in[street], streaks.ODD))
    if project == TWO_ODD_FOURS:
        return _at_least(4, streaks.longest(sheet.numbers_in[street], streaks.ODD))
    if project == EVEN_END:
        west, east = grid.lot_at(street, 0), grid.lot_at(street, AVENUES - 1)
        return _at_least(5, max(_even_streak_at(sheet, west), _even_streak_at(sheet, east)))
    return _every(lots, sheet.open)


def _even_streak_at(sheet: Sheet, lot: i64) -> i64:
    """While the lot is empty, the street's even streak counts as progress, but never as all five."""
    numbers = sheet.numbers_in[grid.street_of(lot)]
    if not bits.has(sheet.open, lot):
        return min(streaks.longest(numbers, streaks.EVEN), 4)
    if sheet.number(lot) % 2:
        return 0
    return streaks.length_through(numbers, sheet.number(lot))


def _best_streets(sheet: Sheet, project: i64, streets: i64) -> Progress:
    """The progress of the one or two streets that lack the least."""
    best = second = _at_least(_FAR, 0)
    for street in range(STREETS):
        found = _in_street(sheet, project, street)
        if _lacking(found) < _lacking(best):
            best, second = found, best
        elif _lacking(found) < _lacking(second):
            second = found
    return best if streets == 1 else _both(best, second)


def _neighbours(width: i64, avenues: i64) -> Progress:
    most: i64 = 0
    while avenues:
        most = max(most, bits.count(avenues & bits.below(width)))
        avenues >>= 1
    return most, width


def _every(wanted: i64, held: i64) -> Progress:
    return bits.count(wanted & held), bits.count(wanted)


def _any(held: i64) -> Progress:
    return _at_least(1, held)


def _at_least(need: i64, have: i64) -> Progress:
    return min(have, need), need


def _both(one: Progress, other: Progress) -> Progress:
    return one[0] + other[0], one[1] + other[1]


def _lacking(found: Progress) -> i64:
    return found[1] - found[0]
