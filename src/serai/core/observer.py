"""What a game tells learning agents, in a form that compiled code can call."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.row import Row
from serai.core.state import State


class Observer:
    """Writes what a seat knows as `size` numbers, in the order of the rules' `observation_layout`."""

    def __init__(self, size: i64, notes: i64) -> None:
        self.size = size
        self.notes = notes
        """How many of a row's notes one observation takes."""

    def new_row(self, observations: i64) -> Row:
        return Row(observations * self.size, observations * self.notes)

    def write(self, state: State, seat: i64, row: Row) -> None:
        """Fill in the row's next `size` numbers."""
        raise NotImplementedError

    def known_scores(self, state: State, out: vec[i64]) -> None:
        """Write what the rules' `known_scores` gives to `out`."""
        state.scores(out)

    def observe(self, state: State, seat: i64) -> memoryview:
        """One observation, in a new buffer."""
        row = self.new_row(1)
        self.write(state, seat, row)
        return memoryview(row.values)


def seat_after(state: State, seat: i64, places: i64) -> i64:
    """The seat that is so many places further round the table, at most one lap."""
    other = seat + places
    return other - state.players if other >= state.players else other
