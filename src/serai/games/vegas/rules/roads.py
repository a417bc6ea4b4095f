"""The roads, and the route that a limousine has driven on them. Junctions are numbered 0 to 47, from A0 to D11."""

from typing import Final, final

from mypy_extensions import i64

from serai.core import bits
from serai.core.pickling import reduced

NORTH: Final[i64] = 0
EAST: Final[i64] = 1
SOUTH: Final[i64] = 2
WEST: Final[i64] = 3
DIRECTIONS: Final[i64] = 4

ROAD: Final[i64] = 12
"""How many junctions a road has."""
JUNCTIONS: Final[i64] = 4 * ROAD
OFF_ROAD: Final[i64] = -1


def beyond(junction: i64, direction: i64) -> i64:
    """The junction one stretch away, or `OFF_ROAD`."""
    if direction == NORTH:
        return junction - ROAD if junction >= ROAD else OFF_ROAD
    if direction == SOUTH:
        return junction + ROAD if junction < JUNCTIONS - ROAD else OFF_ROAD
    if direction == EAST:
        return junction + 1 if junction % ROAD < ROAD - 1 else OFF_ROAD
    return junction - 1 if junction % ROAD > 0 else OFF_ROAD


def stretches_between(start: i64, end: i64) -> i64:
    return _gap(start // ROAD, end // ROAD) + _gap(start % ROAD, end % ROAD)


def _gap(one: i64, other: i64) -> i64:
    return one - other if one > other else other - one


def _lot_passed(start: i64, end: i64) -> i64:
    west = min(start, end)
    return west - west // ROAD


@final
class Limo:
    def __init__(self, airport: i64) -> None:
        self.airport = airport
        self.at = airport
        self.visited = bits.bit(airport)
        self.passed: i64 = 0
        """The lots that it has passed."""
        self.crossed: i64 = 0
        """The stretches that it has driven between roads, each known by its northern junction."""
        self.first_stop = OFF_ROAD
        """The first junction after the airport, which tells the way round a closed route."""

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self, self.airport)

    def copy_from(self, other: "Limo") -> None:
        self.at = other.at
        self.visited = other.visited
        self.passed = other.passed
        self.crossed = other.crossed
        self.first_stop = other.first_stop

    def has_left(self) -> bool:
        return self.first_stop != OFF_ROAD

    def is_home(self) -> bool:
        """Whether it has come back to the airport, never to move again."""
        return self.at == self.airport and self.has_left()

    def drive(self, first: i64, second: i64) -> None:
        self.enter(beyond(self.at, first))
        self.enter(beyond(self.at, second))

    def enter(self, junction: i64) -> None:
        """Drive the one stretch to a neighbouring junction."""
        if _gap(self.at, junction) == ROAD:
            self.crossed |= bits.bit(min(self.at, junction))
        else:
            self.passed |= bits.bit(_lot_passed(self.at, junction))
        if not self.has_left():
            self.first_stop = junction
        self.visited |= bits.bit(junction)
        self.at = junction

    def route(self) -> list[int]:
        """The junctions in order, from the airport to where it stands."""
        route: list[int] = [self.airport]
        previous, junction = self.airport, self.first_stop
        while junction != OFF_ROAD:
            route.append(junction)
            previous, junction = junction, OFF_ROAD if junction == self.at else self._onward(junction, previous)
        return route

    def _onward(self, junction: i64, previous: i64) -> i64:
        for direction in range(DIRECTIONS):
            end = beyond(junction, direction)
            if end != OFF_ROAD and end != previous and self._has_driven(junction, end):
                return end
        return OFF_ROAD

    def _has_driven(self, start: i64, end: i64) -> bool:
        if _gap(start, end) == ROAD:
            return bits.has(self.crossed, min(start, end))
        return bits.has(self.passed, _lot_passed(start, end))
