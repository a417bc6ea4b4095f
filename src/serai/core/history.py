"""What happened in a game, in the engine's numbers: moves, and the orders that shuffles produced."""

from typing import Final, TypeAlias, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.state import State

SEAT_BITS: Final = 6


@final
class Shuffle:
    def __init__(self, pile: int, order: list[int]) -> None:
        self.pile = pile
        self.order = order

    def __reduce__(self) -> tuple[object, ...]:
        return Shuffle, (self.pile, self.order)


Event: TypeAlias = int | Shuffle
"""A move is packed with its seat into one integer."""


def pack(seat: i64, move: i64) -> i64:
    return move << SEAT_BITS | seat


def seat_of(event: i64) -> i64:
    return event & ((1 << SEAT_BITS) - 1)


def move_of(event: i64) -> i64:
    return event >> SEAT_BITS


def advance(state: State, event: Event) -> None:
    if isinstance(event, Shuffle):
        state.stack(vec[i64](event.order))
    else:
        state.apply(seat_of(event), move_of(event))


def replay(state: State, events: list[Event]) -> State:
    """Advance the state through the events, and return it."""
    for event in events:
        advance(state, event)
    return state
