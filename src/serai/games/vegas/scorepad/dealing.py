"""The cards for a game that is played on paper. They are those that `serai.new_game` deals from the same seed."""

from collections import Counter

from serai.core.rng import deal
from serai.core.rules import Rules
from serai.core.state import NO_PILE
from serai.games.vegas.editions.model import VegasEdition
from serai.games.vegas.rules.moves import DECLINE, DONE
from serai.games.vegas.rules.state import VegasState


def dealt(rules: Rules[VegasState, VegasEdition], seed: int, round_number: int) -> VegasState:
    """A game at the start of a round, in which nobody has written anything. Round 0 is the vote."""
    state, shuffles = rules.initial_state(), Counter[int]()
    while True:
        while (pile := state.due) != NO_PILE:
            order = state.pile_contents()
            deal(order, seed, f"{rules.piles[pile]}/{shuffles[pile]}")
            shuffles[pile] += 1
            state.stack(order)
        if state.round == round_number:
            return state
        move = DECLINE if state.is_voting() else DONE
        for seat in range(state.players):
            state.apply(seat, move)
