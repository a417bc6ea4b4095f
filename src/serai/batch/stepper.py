"""The compiled loop of a batch. NumPy sees its vecs as arrays."""

from collections.abc import Callable
from typing import TypeAlias, final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from serai.batch.slot import Slot
from serai.core.actions import Actions
from serai.core.observer import Observer
from serai.core.rng import Rng, derive_seed
from serai.core.state import State, zeros

Mover: TypeAlias = Callable[[Slot, int], int]
"""Gives the move of a bot's seat in a slot's game."""


@final
class Stepper:
    """It writes only what has changed in `row` and `masks`, so nothing else may write to them."""

    def __init__(
        self,
        blank: State,
        observer: Observer,
        numbering: Actions,
        size: i64,
        seed: int,
        movers: list[Mover | None],
        pays_score: bool,
    ) -> None:
        self.slots = [Slot(blank, Rng(derive_seed(seed, f"slot/{index}"))) for index in range(size)]
        self.row = observer.new_row(size)
        self._width: i64 = len(numbering.moves) + 1
        self.masks = vec[u8](bytes(size * self._width))
        self.seats = zeros(size)
        self.rewards = vec[float]([0.0] * int(size * blank.players))
        self.ended = vec[u8](bytes(size))
        self._players = blank.players
        self._observer = observer
        self._numbering = numbering
        self._moves = vec[i64](numbering.moves)
        self._movers = movers
        self._pays_score = pays_score
        self._buffer = blank.move_buffer()
        self._scores = zeros(blank.players)
        self._whims = Rng(derive_seed(seed, "actions"))

    def start(self) -> None:
        """Let the bots make the first moves, and show each game."""
        for index in range(i64(len(self.slots))):
            self._let_bots_move(self.slots[index])
            self._show(index)

    def first_illegal(self, actions: vec[i64]) -> i64:
        """The first game whose action is outside its mask, or -1."""
        for index in range(i64(len(self.slots))):
            if not self._allows(index, actions[index]):
                return index
        return -1

    def step(self, actions: vec[i64], illegal_reward: float) -> None:
        """Play an action in each game. An illegal one earns its reward, and ends its game."""
        for place in range(i64(len(self.rewards))):
            self.rewards[place] = 0.0
        for index in range(i64(len(self.slots))):
            slot, seat, action = self.slots[index], self.seats[index], actions[index]
            if not self._allows(index, action):
                self.rewards[index * self._players + seat] = illegal_reward
                has_ended = True
            else:
                slot.play(seat, self._moves[action])
                self._let_bots_move(slot)
                has_ended = slot.state.is_over()
                if self._pays_score:
                    self._pay_scores(slot, index * self._players)
                elif has_ended:
                    self._pay_winners(slot.state, index * self._players)
            self.ended[index] = u8(has_ended)
            if has_ended:
                slot.begin_again()
                self._let_bots_move(slot)
            self._show(index)

    def random_actions(self) -> vec[i64]:
        """A legal action for each game, drawn evenly."""
        return vec[i64]([i64(slot.legal[self._whims.below(slot.legal_count)]) for slot in self.slots])

    def _allows(self, index: i64, action: i64) -> bool:
        return 0 <= action < self._width and self.masks[index * self._width + action] != 0

    def _let_bots_move(self, slot: Slot) -> None:
        state = slot.state
        while state.acting:
            seat = state.next_seat()
            mover = self._movers[seat]
            if mover is None:
                return
            slot.play(seat, mover(slot, seat))

    def _pay_scores(self, slot: Slot, first: i64) -> None:
        self._observer.known_scores(slot.state, self._scores)
        for seat in range(self._players):
            self.rewards[first + seat] = float(self._scores[seat] - slot.paid[seat])
            slot.paid[seat] = self._scores[seat]

    def _pay_winners(self, state: State, first: i64) -> None:
        """As `Result.payoffs`, which is too slow for this loop."""
        scores = self._scores
        state.scores(scores)
        if self._players == 1:
            self.rewards[first] = float(scores[0])
            return
        winners: list[i64] = [0]
        for seat in range(1, self._players):
            lead = scores[seat] - scores[winners[0]]
            if lead == 0:
                lead = state.tiebreak(seat) - state.tiebreak(winners[0])
            if lead > 0:
                winners.clear()
            if lead >= 0:
                winners.append(seat)
        for winner in winners:
            self.rewards[first + winner] = 1.0 / float(len(winners))

    def _show(self, index: i64) -> None:
        slot, observer = self.slots[index], self._observer
        state = slot.state
        seat = state.next_seat()
        self.seats[index] = seat
        row = self.row
        row.at, row.note_at, row.game = index * observer.size, index * observer.notes, slot.games
        observer.write(state, seat, row)
        buffer, masks, legal, numbering = self._buffer, self.masks, slot.legal, self._numbering
        count, first = state.legal_moves(seat, buffer), index * self._width
        for place in range(slot.legal_count):
            masks[first + i64(legal[place])] = 0
        for place in range(count):
            action = numbering.of_move(buffer[place])
            legal[place] = i16(action)
            masks[first + action] = 1
        slot.legal_count = count


def as_vec(numbers: memoryview) -> vec[i64]:
    """A copy of a buffer of 64-bit integers."""
    return vec[i64](numbers)
