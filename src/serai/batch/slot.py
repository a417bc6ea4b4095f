"""One place in a batch, where one game follows another."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from serai.core.history import Event, Shuffle, advance, pack
from serai.core.rng import Rng
from serai.core.state import NO_PILE, State, zeros

USUAL_MOVES: Final = 256


@final
class Diary:
    """All that is needed to play a game again: the generator as the game began, and the moves."""

    def __init__(self, luck: Rng, moves: vec[i64]) -> None:
        self._luck = luck
        self._moves = moves

    def events(self, blank: State) -> list[Event]:
        """The moves, with the shuffles that fell between them."""
        state, luck = blank.copy(), self._luck.copy()
        events = _shuffles(state, luck)
        for move in self._moves:
            advance(state, move)
            events.append(move)
            if state.due != NO_PILE:
                events += _shuffles(state, luck)
        return events


def _shuffles(state: State, luck: Rng) -> list[Event]:
    """`settle_chance`, with what it did."""
    made: list[Event] = []
    while state.due != NO_PILE:
        order = state.pile_contents()
        luck.shuffle(order, 0, len(order))
        made.append(Shuffle(state.due, list(order)))
        state.stack(order)
    return made


@final
class Slot:
    def __init__(self, blank: State, luck: Rng) -> None:
        self.state = blank.copy()
        self.games: i64 = 1
        """How many have begun here."""
        self.last_diary: Diary | None = None
        """Of the game before this one."""
        self.paid = zeros(blank.players)
        """The score for which each seat has had its rewards."""
        self.legal = vec[i16](memoryview(bytes(2 * blank.most_moves)).cast("h"))
        """Begins with the actions of the seat to move."""
        self.legal_count: i64 = 0
        self._blank = blank
        self._luck = luck
        self._first_luck = luck.copy()
        self._moves = vec[i64](capacity=USUAL_MOVES)
        self.state.settle_chance(luck)

    def diary(self) -> Diary:
        """Of this game so far."""
        return Diary(self._first_luck, self._moves)

    def play(self, seat: i64, move: i64) -> None:
        self._moves = append(self._moves, pack(seat, move))
        self.state.apply(seat, move)
        if self.state.due != NO_PILE:
            self.state.settle_chance(self._luck)

    def begin_again(self) -> None:
        self.last_diary = self.diary()
        self.games += 1
        self._first_luck = self._luck.copy()
        self._moves = vec[i64](capacity=USUAL_MOVES)
        self.state.copy_from(self._blank)
        self.state.settle_chance(self._luck)
        for seat in range(self.state.players):
            self.paid[seat] = 0
