"""All that one viewer knows of a game, including what a careful player remembers of the hidden cards and tiles.

Nothing here can be false, so the true state always fits. Where a hidden choice leaves several cases, they are merged
into one that allows them all.
"""

from typing import final

from mypy_extensions import i64

from serai.core.state import NO_PILE
from serai.games.asara.present.notation import HIDDEN, card_bag
from serai.games.asara.rules import bags
from serai.games.asara.rules.cards import play_of
from serai.games.asara.rules.names import CARDS, LIT, NONE
from serai.games.asara.rules.setup import Setup
from serai.games.asara.rules.state import AsaraState


@final
class Pool:
    """Face-down tiles that hold the known faces in some order. Any others of them could be anything unseen."""

    def __init__(self, tiles: list["HiddenTile"], known: list[int]) -> None:
        self.tiles = tiles
        self.known = known
        for tile in tiles:
            tile.pool = self


@final
class HiddenTile:
    def __init__(self) -> None:
        self.pool: Pool | None = None
        """None while nothing is known of it."""

    def identify(self, face: int) -> None:
        if self.pool:
            self.pool.tiles.remove(self)
            if face in self.pool.known:
                self.pool.known.remove(face)
        Pool([self], [face])


def hidden_tiles(count: i64) -> list[HiddenTile]:
    return [HiddenTile() for _ in range(count)]


def pools_of(tiles: list[HiddenTile]) -> list[Pool]:
    return list(dict.fromkeys([tile.pool for tile in tiles if tile.pool]))


def mix(tiles: list[HiddenTile]) -> None:
    """Forget which of these is which."""
    if pools := pools_of(tiles):
        members = [tile for tile in tiles if not tile.pool] + [tile for pool in pools for tile in pool.tiles]
        Pool(members, [face for pool in pools for face in pool.known])


@final
class Holdings:
    """What another seat hides."""

    def __init__(self) -> None:
        self.hidden_lit: list[HiddenTile] = []
        self.ruled_out: list[int] = []
        """For each card in the hand, oldest first, the set of the colours that it cannot be."""


@final
class Knowledge:
    def __init__(self, setup: Setup, viewer: int | None) -> None:
        self.setup = setup
        self.viewer: i64 = NONE if viewer is None else viewer
        self.state = AsaraState(setup)
        """The others' hands are empty, and the piles and their face-down cards hold stand-ins."""
        self.state.due = NO_PILE
        self.seats = [Holdings() for _ in range(setup.players)]
        self.unshown: list[int] = [setup.contents[kind] for kind in range(LIT + i64(setup.lit_windows))]
        """By kind, the bag of the tiles that are in the pile, or among the others' hidden lit windows."""
        self.piles = [hidden_tiles(bags.size(bag)) for bag in self.unshown]
        """Top first."""
        self.face_down: list[list[int]] = []
        """For each of this year's workers and each of its hidden cards, the set of the colours that it cannot be."""

    def place(self, seat: i64, area: i64, cards: list[str], ruled_out: int) -> None:
        is_hidden = cards[0] == HIDDEN
        self.face_down.append([ruled_out] * len(cards) if is_hidden else [])
        self.state.areas.place(seat, area, play_of(len(cards) * bags.one(0) if is_hidden else card_bag(cards)))

    def has_cards(self, seat: i64) -> bool:
        return self.state.seats[seat].hand != 0 or len(self.seats[seat].ruled_out) > 0

    def unseen_cards(self) -> i64:
        """The bag of the cards in the deck, in the others' hands, and in their face-down workers."""
        state = self.state
        own = i64(0) if self.viewer == NONE else state.seats[self.viewer].hand
        return self.setup.contents[CARDS] - state.areas.cards_seen_by(self.viewer) - own

    def size_piles(self) -> None:
        """Give the state's piles the sizes that follow from the rest."""
        for kind, pile in enumerate(self.piles):
            self.state.piles.resize(kind, len(pile))
        deck = bags.size(self.unseen_cards())
        for cards in self.face_down + [holdings.ruled_out for holdings in self.seats]:
            deck -= len(cards)
        self.state.piles.resize(CARDS, deck)
