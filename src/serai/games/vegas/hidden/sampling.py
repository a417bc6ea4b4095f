"""Draws the states that fit a view. Only the order of the unseen cards and the other seats' votes are unknown.

The others' steps in this round are secret too. So a sample gives them their sheets as the round began, free to move.
"""

from typing import final

from librt.vecs import remove, vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.errors import BadView
from serai.core.rng import Rng
from serai.core.state import Sampler
from serai.games.vegas.present.notation import CARD_TEXTS
from serai.games.vegas.rules.cards import PAIRS
from serai.games.vegas.rules.setup import set_of
from serai.games.vegas.rules.state import VegasState


@final
class VegasSampler(Sampler):
    def __init__(self, seen_state: VegasState, seat: int | None) -> None:
        self.seen_state = seen_state
        self.unseen = _unseen_cards(seen_state)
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
            card = stacks.card(stack, depth)
            if card not in cards:
                raise BadView(f"The view shows more cards {CARD_TEXTS[card]} than the deck has")
            cards = remove(cards, card)
    return cards
