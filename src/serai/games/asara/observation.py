"""A seat's view as a fixed row of small numbers, for learning agents. Seats are counted from the observer on."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from serai.core import bits
from serai.core.rules import Feature
from serai.games.asara import bags, tiles, towers
from serai.games.asara.box import Box
from serai.games.asara.names import CARDS, COIN, COLOURS, LIT, MARKETS, NONE, OVER
from serai.games.asara.player import Player
from serai.games.asara.state import AsaraState
from serai.games.asara.tiles import FACES

MOST_COINS: Final[i64] = 255
MOST_PRESTIGE: Final[i64] = 999
"""A larger amount shows as the most."""
_TOWER_NUMBERS: Final[i64] = 5


def layout(box: Box) -> list[Feature]:
    features = [
        Feature("year", 1, 0, box.years),
        Feature("phase", OVER + 1, 0, 1),
        Feature("turn", box.players, 0, 1),
        Feature("patronage", box.players, 0, 1),
        Feature("area", COIN, 0, 1),
        Feature("pile", LIT + 1, 0, 1),
        Feature("to_keep", 1, 0, 3),
        Feature("sections", 1, 0, box.plots),
        Feature("visits", COIN, 0, 12),
        Feature("follow", COIN * COLOURS, 0, 1),
        Feature("vacant_plots", box.plots, 0, 1),
        Feature("markets", MARKETS * FACES, 0, 15),
        Feature("pile_sizes", CARDS + 1, 0, box.largest_pile),
        Feature("hand", COLOURS, 0, 15),
        Feature("cards_seen", COLOURS, 0, 15),
        Feature("tiles_seen", FACES, 0, 15),
        Feature("own_lit", COLOURS, 0, 15),
    ]
    for offset in range(box.players):
        features += [
            Feature(f"player_{offset}_hand_size", 1, 0, box.largest_pile),
            Feature(f"player_{offset}_coins", 1, 0, MOST_COINS),
            Feature(f"player_{offset}_prestige", 1, 0, MOST_PRESTIGE),
            Feature(f"player_{offset}_screen", MARKETS * FACES, 0, 15),
            Feature(f"player_{offset}_lit_count", 1, 0, box.largest_pile),
            Feature(f"player_{offset}_towers", box.most_towers * _TOWER_NUMBERS, 0, 32),
        ]
    return [feature for feature in features if feature.size]


@final
class _Row:
    def __init__(self, size: i64) -> None:
        self.numbers = vec[i16]([0] * size)
        self._at: i64 = 0

    def number(self, value: i64) -> None:
        self.numbers[self._at] = i16(value)
        self._at += 1

    def skip(self, size: i64) -> None:
        self._at += size

    def one_hot(self, value: i64, size: i64) -> None:
        if value != NONE:
            self.numbers[self._at + value] = 1
        self.skip(size)

    def bag(self, bag: i64, size: i64) -> None:
        for item in range(size):
            self.number(bags.count(bag, item))


def observe(state: AsaraState, seat: i64, size: i64) -> memoryview:
    row = _Row(size)
    _turn(row, state, seat)
    _board(row, state)
    _secrets(row, state, seat)
    for offset in range(state.players):
        _player(row, state.seats[(seat + offset) % state.players], state.box.most_towers)
    return memoryview(row.numbers)


def _turn(row: _Row, state: AsaraState, seat: i64) -> None:
    row.number(state.year)
    row.one_hot(state.phase, OVER + 1)
    row.one_hot(NONE if state.phase == OVER else (state.turn - seat) % state.players, state.players)
    row.one_hot((state.patronage - seat) % state.players, state.players)
    row.one_hot(state.area, COIN)
    row.one_hot(state.pile, LIT + 1)
    row.number(state.to_keep)
    row.number(state.sections)


def _board(row: _Row, state: AsaraState) -> None:
    for area in range(COIN):
        row.number(state.areas.visits(area))
    for area in range(COIN):
        row.one_hot(state.areas.follow(area), COLOURS)
    for plot in range(1, state.box.plots + 1):
        row.number(i64(bits.has(state.areas.vacant_plots, plot)))
    for kind in range(MARKETS):
        row.bag(state.markets[kind], FACES)
    for pile in range(CARDS + 1):
        row.number(state.piles.size(pile))


def _secrets(row: _Row, state: AsaraState, seat: i64) -> None:
    player = state.seats[seat]
    row.bag(player.hand, COLOURS)
    row.bag(state.areas.cards_seen_by(seat), COLOURS)
    row.bag(state.tiles_seen() if seat == state.turn else 0, FACES)
    for colour in range(COLOURS):
        row.number(bags.count(player.screen[LIT], tiles.face(colour, 0)))


def _player(row: _Row, player: Player, most_towers: i64) -> None:
    """Anyone can work out another's coins and tiles from the log, all but the colours of the lit windows."""
    row.number(bags.size(player.hand))
    row.number(min(player.coins, MOST_COINS))
    row.number(min(player.prestige(), MOST_PRESTIGE))
    for kind in range(MARKETS):
        row.bag(player.screen[kind], FACES)
    row.number(bags.size(player.screen[LIT]))
    for index in range(player.tower_count):
        tower = player.towers[index]
        row.number(towers.colour(tower) + 1)
        row.number(towers.height(tower))
        row.number(towers.ornaments(tower))
        row.number(towers.lit(tower))
        row.number(towers.uncovered_windows(tower))
    row.skip((most_towers - player.tower_count) * _TOWER_NUMBERS)
