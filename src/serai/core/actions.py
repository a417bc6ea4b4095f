"""The public numbering of moves, which does not depend on how an engine numbers them."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.rules import Rules
from serai.core.state import State, zeros


@final
class Actions:
    """An action is a move's place among all the moves of the notation, sorted by their text."""

    def __init__(self, rules: Rules) -> None:
        self.texts: list[str] = sorted(rules.move_numbers)
        self.moves: list[int] = [rules.move_numbers[text] for text in self.texts]
        """The engine's number of each action."""
        self._by_move = zeros(len(rules.move_texts))
        for action, move in enumerate(self.moves):
            self._by_move[move] = action
        self._buffer: vec[i64] = rules.initial_state().move_buffer()

    def of_move(self, move: i64) -> i64:
        return self._by_move[move]

    def legal(self, state: State, seat: i64) -> list[int]:
        """Ascending."""
        return sorted([self.of_move(move) for move in state.moves(seat)])

    def mark_legal(self, state: State, seat: i64, mask: bytearray) -> None:
        """Set a 1 at each of the seat's legal actions."""
        if state.may_act(seat):
            for index in range(state.legal_moves(seat, self._buffer)):
                mask[self._by_move[self._buffer[index]]] = 1
