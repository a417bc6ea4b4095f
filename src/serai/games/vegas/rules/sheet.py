"""One player's sheet: what stands on it. The rules that say what may be marked are in the files beside this one."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.pickling import reduced
from serai.core.state import overwrite, zeros
from serai.games.vegas.rules import grid
from serai.games.vegas.rules.cards import NUMBERS
from serai.games.vegas.rules.grid import ALL_LOTS, STREET_A, STREETS
from serai.games.vegas.rules.moves import NO_MOVE
from serai.games.vegas.rules.roads import Limo
from serai.games.vegas.rules.setup import Setup

NUMBER_BITS: Final[i64] = 5
_STEP_BITS: Final[i64] = 4
_PRIZE_BITS: Final[i64] = 8


def _unpack(packed: i64, index: i64, width: i64) -> i64:
    """One of several numbers that share an integer, each in `width` bits."""
    return packed >> index * width & bits.below(width)


@final
class Sheet:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.streets = zeros(STREETS)
        """Each street's numbers, packed. Read them with `number`."""
        self.numbers_in = zeros(STREETS)
        """The set of each street's numbers."""
        self.fits = vec[i64]([ALL_LOTS] * NUMBERS)
        """By number, the lots where it would be in order, built or not."""

        # Sets of lots
        self.open: i64 = 0
        self.unbuilt = setup.cranes
        self.copies: i64 = 0
        self.staged: i64 = 0

        # Sets of avenues, which for golf are also the lots of street A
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
        self.limo = Limo(setup.airport)

        # This round's turn so far
        self.turn_write = NO_MOVE
        self.turn_copy = NO_MOVE
        self.turn_end = NO_MOVE
        self.turn_has_bonus = False

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self, self.setup)

    def copy(self) -> "Sheet":
        twin = Sheet(self.setup)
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

    def number(self, lot: i64) -> i64:
        """The number on an open lot."""
        return _unpack(self.streets[grid.street_of(lot)], grid.avenue_of(lot), NUMBER_BITS)

    def open_west_of(self, lot: i64) -> i64:
        """The nearest open lot to the west, or `NO_LOT`."""
        return bits.highest(self.open & grid.west_of(lot))

    def open_east_of(self, lot: i64) -> i64:
        return bits.lowest(self.open & grid.east_of(lot))

    def put_number(self, lot: i64, number: i64) -> None:
        """Only store the number. `writing.write` also does all that follows from it."""
        street = grid.street_of(lot)
        self.streets[street] |= number << grid.avenue_of(lot) * NUMBER_BITS
        self.numbers_in[street] |= bits.bit(number)
        self.open |= bits.bit(lot)

    # Hotels and ribbons

    def hotels(self) -> i64:
        return self.large_hotels | self.small_hotels

    def unspent(self) -> i64:
        return self.ribbons - self.spent

    # Columns and projects

    def step(self, column: i64) -> i64:
        """How often the column was improved. For a show column, how many boxes are crossed."""
        return _unpack(self.steps, column, _STEP_BITS)

    def value(self, column: i64) -> i64:
        return self.setup.value(column, self.step(column))

    def points_for(self, items: i64, column: i64) -> i64:
        """The column's value, once for each member of a set."""
        return bits.count(items) * self.value(column)

    def may_move_on(self, column: i64) -> bool:
        return self.step(column) < self.setup.last_steps[column]

    def move_on(self, column: i64, steps: i64) -> None:
        self.steps += steps << column * _STEP_BITS

    def prize(self, pile: i64) -> i64:
        """The points scored for the pile's project, or 0."""
        return _unpack(self.prizes, pile, _PRIZE_BITS)

    def score_project(self, pile: i64, points: i64) -> None:
        self.prizes |= points << pile * _PRIZE_BITS

    # The turn

    def has_written(self) -> bool:
        return self.turn_write != NO_MOVE

    def begin_turn(self) -> None:
        self.turn_write = NO_MOVE
        self.turn_copy = NO_MOVE
        self.turn_end = NO_MOVE
        self.turn_has_bonus = False
