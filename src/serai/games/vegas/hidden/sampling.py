"""Draws the states that fit a view. Only the order of the unseen cards and the other seats' votes are unknown.

The others' steps in this round are secret too. So a sample gives them their sheets as the round began, free to move.
"""

from typing import final

from librt.vecs import remove, vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.rng import Rng
from serai.core.state import Sampler
from serai.core.view import View
from serai.games.vegas.present.from_view import state_from_view
from serai.games.vegas.rules.cards import PAIRS
from serai.games.vegas.rules.setup import Setup, set_of
from serai.games.vegas.rules.state import VegasState


@final
class VegasSampler(Sampler):
    def __init__(self, setup: Setup, view: View) -> None:
        self.seen_state = state_from_view(setup, view)
        self.unseen = _unseen_cards(self.seen_state)
        seat = view["seat"]
        self.hidden_votes: i64 = 0
        """The seats whose vote is cast and secret."""
        if not self.seen_state.is_voting() and not self.seen_state.is_over():
            self.hidden_votes = bits.below(self.seen_state.players) & ~set_of([] if seat is None else [seat])

    def sample(self, rng: Rng) -> VegasState:
        state = self.seen_state.copy()
        state.borrowers |= (rng.word() >> 2 << 32 | rng.word()) & self.hidden_votes
        cards = self.unseen[:]
        rng.shuffle(cards, 0, len(cards))
        stacks = state.stacks
        seen = stacks.seen()
        for index in range(len(cards)):
            stacks.put(index % PAIRS, seen + index // PAIRS, cards[index])
        return state


def _unseen_cards(state: VegasState) -> vec[i64]:
    stacks = state.stacks
    cards = state.setup.cards[:]
    for stack in range(PAIRS):
        for depth in range(stacks.seen()):
            cards = remove(cards, stacks.card(stack, depth))
    return cards
