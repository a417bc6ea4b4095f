"""One player's sheet: what stands on it, and the marks that can be made. It knows no cards and no other player."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.pickling import reduced
from serai.core.state import overwrite, zeros
from serai.games.vegas import grid, streaks
from serai.games.vegas.cards import LEAST_NUMBER, MOST_NUMBER, NUMBERS
from serai.games.vegas.grid import ALL_LOTS, AVENUES, STREET_A, STREETS
from serai.games.vegas.limo import Limo
from serai.games.vegas.moves import NO_MOVE
from serai.games.vegas.printed import Printed

NO_BONUS: Final[i64] = 0
"""The cost of a bonus when none is left."""

_NUMBER_BITS: Final[i64] = 5
_STEP_BITS: Final[i64] = 4
_PRIZE_BITS: Final[i64] = 8


def _field(packed: i64, index: i64, width: i64) -> i64:
    return packed >> index * width & bits.below(width)


@final
class Sheet:
    def __init__(self, printed: Printed) -> None:
        self.printed = printed
        self.streets = zeros(STREETS)
        """Each street's numbers, packed. Read them with `number`."""
        self.numbers_in = zeros(STREETS)
        """The set of each street's numbers."""
        self.fits = vec[i64]([ALL_LOTS] * NUMBERS)
        """By number, the lots where it would be in order, built or not."""

        # Sets of lots
        self.open: i64 = 0
        self.unbuilt = printed.cranes
        self.copies: i64 = 0
        self.staged: i64 = 0

        # Sets of avenues
        self.holes: i64 = 0
        self.course = STREET_A
        """The holes that are not on a dead side."""
        self.large_hotels: i64 = 0
        self.small_hotels: i64 = 0

        self.ribbons: i64 = 0
        self.spent: i64 = 0
        self.bonuses: i64 = 0
        self.steps: i64 = 0
        """How far each column has moved on, packed. Read it with `step`."""
        self.prizes: i64 = 0
        """The points for each pile's project, packed. Read them with `prize`."""
        self.limo = Limo(printed.airport)

        # This round's turn so far
        self.turn_write = NO_MOVE
        self.turn_copy = NO_MOVE
        self.turn_end = NO_MOVE
        self.turn_has_bonus = False

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self, self.printed)

    def copy(self) -> "Sheet":
        twin = Sheet(self.printed)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: "Sheet") -> None:
        overwrite(self.streets, other.streets)
        overwrite(self.numbers_in, other.numbers_in)
        overwrite(self.fits, other.fits)
        self.open = other.open
        self.unbuilt = other.unbuilt
        self.copies = other.copies
        self.staged = other.staged
        self.holes = other.holes
        self.course = other.course
        self.large_hotels = other.large_hotels
        self.small_hotels = other.small_hotels
        self.ribbons = other.ribbons
        self.spent = other.spent
        self.bonuses = other.bonuses
        self.steps = other.steps
        self.prizes = other.prizes
        self.limo.copy_from(other.limo)
        self.turn_write = other.turn_write
        self.turn_copy = other.turn_copy
        self.turn_end = other.turn_end
        self.turn_has_bonus = other.turn_has_bonus

    # Lots and numbers

    def vacant(self) -> i64:
        """The lots that are built and empty."""
        return ALL_LOTS & ~(self.open | self.unbuilt)

    def lots_for(self, number: i64) -> i64:
        """The lots where the number may be written."""
        return self.fits[number] & ~self.unbuilt

    def number(self, lot: i64) -> i64:
        """The number on an open lot."""
        return _field(self.streets[grid.street_of(lot)], grid.avenue_of(lot), _NUMBER_BITS)

    def open_west_of(self, lot: i64) -> i64:
        """The nearest open lot to the west, or `NO_LOT`."""
        return bits.highest(self.open & grid.west_of(lot))

    def open_east_of(self, lot: i64) -> i64:
        return bits.lowest(self.open & grid.east_of(lot))

    def least_for(self, lot: i64) -> i64:
        """The least number that an empty lot can take. If it is above `most_for`, only a copy can fill the lot."""
        west = self.open_west_of(lot)
        return LEAST_NUMBER if west == grid.NO_LOT else self.number(west) + 1

    def most_for(self, lot: i64) -> i64:
        east = self.open_east_of(lot)
        return MOST_NUMBER if east == grid.NO_LOT else self.number(east) - 1

    def streak(self, street: i64) -> i64:
        """The length of the street's longest streak."""
        return streaks.longest(self.numbers_in[street], streaks.ANY)

    def write(self, lot: i64, number: i64) -> None:
        """Open a lot, with all that follows for its street's order and for golf."""
        street = grid.street_of(lot)
        self.streets[street] |= number << grid.avenue_of(lot) * _NUMBER_BITS
        self.numbers_in[street] |= bits.bit(number)
        self.open |= bits.bit(lot)
        fits = self.fits
        too_far_east = grid.east_of(lot) | bits.bit(lot)
        for smaller in range(number + 1):
            fits[smaller] &= ~too_far_east
        too_far_west = grid.west_of(lot) | bits.bit(lot)
        for greater in range(number, NUMBERS):
            fits[greater] &= ~too_far_west
        if lot < AVENUES:
            self._play_golf(lot)

    def write_copy(self, source: i64, target: i64) -> None:
        self.write(target, self.number(source))
        self.copies |= bits.bit(target)

    # Golf, hotels and casinos

    def next_holes(self) -> i64:
        """The holes that a number would circle now."""
        if not self.holes:
            return self.course
        return (self.holes << 1 | self.holes >> 1) & self.course & ~self.holes

    def set_holes(self, holes: i64) -> None:
        """For a sheet whose numbers were not written in their order of play: each uncircled one has killed its side."""
        self.holes = holes
        self.course = STREET_A
        if holes:
            for hole in bits.listed(self.open & STREET_A & ~holes):
                self._kill_side(hole)

    def _play_golf(self, hole: i64) -> None:
        if bits.has(self.next_holes(), hole):
            self.holes |= bits.bit(hole)
        else:
            self._kill_side(hole)

    def _kill_side(self, hole: i64) -> None:
        if bits.bit(hole) > self.holes:
            self.course &= bits.below(bits.highest(self.holes) + 1)
        else:
            self.course &= ~bits.below(bits.lowest(self.holes))

    def hotels(self) -> i64:
        return self.large_hotels | self.small_hotels

    def build_hotels(self, taken: i64) -> None:
        """Build in each newly full avenue: small where it was `taken` in an earlier round, and large elsewhere."""
        new = grid.full_avenues(self.open) & ~self.hotels()
        self.large_hotels |= new & ~taken
        self.small_hotels |= new & taken

    def served(self) -> i64:
        """The casinos that are open and that the limousine has passed."""
        return self.limo.passed & self.open & self.printed.casinos

    # Ribbons and bonuses

    def unspent(self) -> i64:
        return self.ribbons - self.spent

    def has_ribbon_left(self) -> bool:
        return self.ribbons < self.printed.boxes

    def mark_ribbons(self, boxes: i64) -> None:
        self.ribbons = min(self.ribbons + boxes, self.printed.boxes)

    def bonus_cost(self) -> i64:
        """What the next bonus spends, or `NO_BONUS`."""
        costs = self.printed.bonus_costs
        return costs[self.bonuses] if self.bonuses < len(costs) else NO_BONUS

    def may_take_bonus(self) -> bool:
        return not self.turn_has_bonus and NO_BONUS < self.bonus_cost() <= self.unspent()

    def take_bonus(self) -> None:
        self.spent += self.bonus_cost()
        self.bonuses += 1
        self.turn_has_bonus = True

    # Columns and projects

    def step(self, column: i64) -> i64:
        """How often the column was improved. For a show column, how many boxes are crossed."""
        return _field(self.steps, column, _STEP_BITS)

    def value(self, column: i64) -> i64:
        return self.printed.value(column, self.step(column))

    def may_move_on(self, column: i64) -> bool:
        return self.step(column) < self.printed.last_steps[column]

    def move_on(self, column: i64, steps: i64) -> None:
        self.steps += steps << column * _STEP_BITS

    def prize(self, pile: i64) -> i64:
        """The points scored for the pile's project, or 0."""
        return _field(self.prizes, pile, _PRIZE_BITS)

    def score_project(self, pile: i64, points: i64) -> None:
        self.prizes |= points << pile * _PRIZE_BITS

    def begin_turn(self) -> None:
        self.turn_write = NO_MOVE
        self.turn_copy = NO_MOVE
        self.turn_end = NO_MOVE
        self.turn_has_bonus = False
