"""The limousine. It drives two stretches a move, never enters a junction twice, and serves the casinos it passes."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import moves, obstacles
from serai.games.vegas.rules.roads import DIRECTIONS, OFF_ROAD, Limo, beyond, stretches_between
from serai.games.vegas.rules.setup import FOUNTAIN, STRANDED, VIP
from serai.games.vegas.rules.sheet import Sheet


def stretch_obstacle(limo: Limo, start: i64, end: i64) -> i64:
    """Why the limousine cannot drive on from a junction to the one `beyond` it."""
    if limo.is_home():
        return obstacles.LIMO_HOME
    if end == OFF_ROAD:
        return obstacles.NO_ROAD
    if end == limo.airport:
        turns_straight_back = not limo.has_left() or start == limo.first_stop
        return obstacles.SAME_STRETCH if turns_straight_back else obstacles.NONE
    return obstacles.JUNCTION_VISITED if bits.has(limo.visited, end) else obstacles.NONE


def obstacle(limo: Limo, first: i64, second: i64) -> i64:
    """Why the limousine cannot make a move in these two directions."""
    middle = beyond(limo.at, first)
    if reason := stretch_obstacle(limo, limo.at, middle):
        return reason
    return stretch_obstacle(limo, middle, beyond(middle, second))


def list_drives(limo: Limo, swap: i64, out: vec[i64], count: i64) -> i64:
    for first in range(DIRECTIONS):
        middle = beyond(limo.at, first)
        if not stretch_obstacle(limo, limo.at, middle):
            for second in range(DIRECTIONS):
                if not stretch_obstacle(limo, middle, beyond(middle, second)):
                    count = moves.add(swap + moves.drive_move(first, second), out, count)
    return count


def served(sheet: Sheet) -> i64:
    """The casinos that are open and that the limousine has passed."""
    return sheet.limo.passed & sheet.open & sheet.setup.casinos


def moves_home(limo: Limo) -> i64:
    """How far it is from the airport by the shortest way, whatever it has driven."""
    return stretches_between(limo.at, limo.airport) // 2


def points(sheet: Sheet) -> i64:
    setup, casinos = sheet.setup, served(sheet)
    for_casinos = sheet.points_for(casinos & setup.vip, VIP) + sheet.points_for(casinos & setup.fountain, FOUNTAIN)
    return for_casinos + stranded_points(sheet)


def stranded_points(sheet: Sheet) -> i64:
    return moves_home(sheet.limo) * sheet.value(STRANDED)
