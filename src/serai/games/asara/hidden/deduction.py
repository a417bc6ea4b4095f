"""What a careful player works out from the log: coins, unbuilt tiles, and what is known of hidden cards and tiles.

Nothing that is deduced here can be false, so the true state always fits. Where a hidden choice leaves several
cases, they are merged into one that allows them all.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from serai.core import bits
from serai.core.view import LogEntry
from serai.games.asara.present.notation import HIDDEN, TILES
from serai.games.asara.rules import bags, following_suit
from serai.games.asara.rules.names import CARD_COLOURS, KINDS, LIT
from serai.games.asara.rules.setup import Setup

Params = dict[str, Any]


class Pool:
    """Face-down tiles that hold the known faces in some order. Any others of them could be anything unseen."""

    def __init__(self, tiles: list["HiddenTile"], known: list[int]) -> None:
        self.tiles = tiles
        self.known = known
        for tile in tiles:
            tile.pool = self


class HiddenTile:
    pool: Pool | None = None
    """None while nothing is known of it."""

    def identify(self, face: int) -> None:
        if self.pool:
            self.pool.tiles.remove(self)
            if face in self.pool.known:
                self.pool.known.remove(face)
        Pool([self], [face])


def _mix(tiles: list[HiddenTile]) -> None:
    """Forget which of these is which."""
    pools = list(dict.fromkeys(tile.pool for tile in tiles if tile.pool))
    if pools:
        members = [tile for tile in tiles if not tile.pool] + [tile for pool in pools for tile in pool.tiles]
        Pool(members, [face for pool in pools for face in pool.known])


@dataclass
class Placement:
    seat: int
    area: str
    cards: list[str]
    ruled_out: list[int] = field(default_factory=list)
    """For each hidden card, the set of the colours that it cannot be."""
    plot: int = 0


@dataclass
class Holdings:
    coins: int
    screen: list[int] = field(default_factory=lambda: [0] * len(KINDS))
    """By kind, the bag of the tiles that are known."""
    hidden_lit: list[HiddenTile] = field(default_factory=list)
    ruled_out: list[int] = field(default_factory=list)
    """For each card in another seat's hand, oldest first, the set of the colours that it cannot be."""


class Deduction:
    def __init__(self, setup: Setup, viewer: int | None, log: Iterable[LogEntry]) -> None:
        self._setup = setup
        self._viewer = viewer
        self.seats = [Holdings(setup.starting_coins[seat]) for seat in range(setup.players)]
        self.unshown = [setup.contents[kind] for kind in range(LIT + setup.lit_windows)]
        """By kind, the bag of the tiles that are in the pile, or among the others' hidden lit windows."""
        self.piles = [[HiddenTile() for _ in range(bags.size(bag))] for bag in self.unshown]
        """Top first."""
        self.placements: list[Placement] = []
        """This year's, in order."""
        self._leads: dict[str, str] = {}
        self._seen = self._to_keep = 0
        for entry in log:
            self._read(entry["code"].partition(".")[2], entry["params"])

    def _read(self, code: str, params: Params) -> None:
        if "cost" in params or "payout" in params:
            for holdings in self.seats if code == "income" else [self.seats[params["seat"]]]:
                holdings.coins += params.get("payout", 0) - params.get("cost", 0)
        if "area" in params and "cards" in params:
            self._placed(params)
        if reader := _READERS.get(code):
            reader(self, params)

    # Cards

    def _year_began(self, _: Params) -> None:
        self.placements = []
        self._leads = {}

    def _took_cards(self, params: Params) -> None:
        self.seats[params["seat"]].ruled_out += [0] * params["count"]

    def _placed(self, params: Params) -> None:
        placement = Placement(params["seat"], params["area"], params["cards"])
        self.placements.append(placement)
        lead = self._leads.setdefault(placement.area, placement.cards[0])
        if placement.seat == self._viewer:
            return
        hand = self.seats[placement.seat].ruled_out
        if following_suit.shows_lack(self._setup, len(placement.cards)):
            hand[:] = [colours | bits.bit(CARD_COLOURS.index(lead)) for colours in hand]
        # More is known of older cards. Assuming that the oldest one left the hand is what rules out the least.
        for card in placement.cards:
            if card == HIDDEN:
                placement.ruled_out.append(hand[-1])
                del hand[0]
            else:
                colour = CARD_COLOURS.index(card)
                hand.remove(next(colours for colours in hand if not bits.has(colours, colour)))

    def _built(self, params: Params) -> None:
        self.placements[-1].plot = params["plot"]

    # Tiles

    def _leaves_pile(self, tile: str, depth: int = 0) -> None:
        kind, face = TILES[tile]
        del self.piles[kind][depth]
        self.unshown[kind] -= bags.one(face)

    def _bury(self, kind: int, count: int) -> None:
        pile = self.piles[kind]
        self.piles[kind] = pile[count:] + pile[:count]

    def _identify(self, tiles: list[str]) -> None:
        for depth, tile in enumerate(tiles):
            kind, face = TILES[tile]
            self.piles[kind][depth].identify(face)

    def _market_filled(self, params: Params) -> None:
        for tile in params["tiles"]:
            self._leaves_pile(tile)

    def _bought(self, params: Params) -> None:
        kind, face = TILES[params["tile"]]
        self.seats[params["seat"]].screen[kind] += bags.one(face)

    def _looked_seen(self, params: Params) -> None:
        """A search shows only what anyone can count, and its pile is shuffled again."""
        if not self._setup.search:
            self._identify(params["tiles"])

    def _bribed(self, params: Params) -> None:
        self._leaves_pile(params["tile"])
        self._bought(params)

    def _declined(self, params: Params) -> None:
        self._bury(KINDS.index(params["pile"]), 1)

    def _drew(self, params: Params) -> None:
        self._seen, self._to_keep = params["count"], params["keep"]
        self._identify(params.get("tiles", []))

    def _kept(self, params: Params) -> None:
        pile = self.piles[LIT]
        if "tile" in params:
            faces = [tile.pool and tile.pool.known for tile in pile[: self._seen]]
            self._leaves_pile(params["tile"], faces.index([TILES[params["tile"]][1]]))
            self._bought(params)
        else:
            _mix(pile[: self._seen])
            self.seats[params["seat"]].hidden_lit.append(pile.pop(0))
        self._seen -= 1
        self._to_keep -= 1
        if self._to_keep == 0:
            self._bury(LIT, self._seen)

    def _started(self, params: Params) -> None:
        self._leaves_screen(params["seat"], params["base"])
        self._leaves_screen(params["seat"], params["turret"])

    def _added(self, params: Params) -> None:
        self._leaves_screen(params["seat"], params["tile"])

    def _leaves_screen(self, seat: int, tile: str) -> None:
        holdings, (kind, face) = self.seats[seat], TILES[tile]
        if kind == LIT and seat != self._viewer:
            _mix(holdings.hidden_lit)
            holdings.hidden_lit.pop().identify(face)
            self.unshown[LIT] -= bags.one(face)
        else:
            holdings.screen[kind] -= bags.one(face)


_READERS = {
    "year_began": Deduction._year_began,
    "dealt": Deduction._took_cards,
    "recruited": Deduction._took_cards,
    "built": Deduction._built,
    "market_filled": Deduction._market_filled,
    "bought": Deduction._bought,
    "looked_seen": Deduction._looked_seen,
    "bribed": Deduction._bribed,
    "declined": Deduction._declined,
    "drew": Deduction._drew,
    "drew_seen": Deduction._drew,
    "kept": Deduction._kept,
    "kept_seen": Deduction._kept,
    "started": Deduction._started,
    "added": Deduction._added,
}
