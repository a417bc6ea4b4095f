"""A seat's view as a fixed row of small numbers, for learning agents. Seats are counted from the observer on."""

from typing import Final, final

from mypy_extensions import i64

from serai.core.observer import Observer, seat_after
from serai.core.row import Row
from serai.core.rules import Feature
from serai.core.state import State
from serai.games.asara.rules import bags, tiles, towers
from serai.games.asara.rules.names import CARDS, COIN, COLOURS, LIT, MARKETS, NONE, OVER
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup
from serai.games.asara.rules.state import AsaraState
from serai.games.asara.rules.tiles import FACES

MOST_COINS: Final[i64] = 255
MOST_PRESTIGE: Final[i64] = 999
"""A larger amount shows as the most."""
_TOWER_NUMBERS: Final[i64] = 5
_TABLE_NOTES: Final[i64] = 9 + COIN + MARKETS
_PLAYER_NOTES: Final[i64] = 1 + MARKETS


def layout(setup: Setup) -> list[Feature]:
    features = [
        Feature("year", 1, 0, setup.years),
        Feature("phase", OVER + 1, 0, 1),
        Feature("turn", setup.players, 0, 1),
        Feature("patronage", setup.players, 0, 1),
        Feature("area", COIN, 0, 1),
        Feature("pile", LIT + 1, 0, 1),
        Feature("to_keep", 1, 0, 3),
        Feature("sections", 1, 0, setup.plots),
        Feature("visits", COIN, 0, 12),
        Feature("follow", COIN * COLOURS, 0, 1),
        Feature("vacant_plots", setup.plots, 0, 1),
        Feature("markets", MARKETS * FACES, 0, 15),
        Feature("pile_sizes", CARDS + 1, 0, setup.largest_pile),
        Feature("hand", COLOURS, 0, 15),
        Feature("cards_seen", COLOURS, 0, 15),
        Feature("tiles_seen", FACES, 0, 15),
        Feature("own_lit", COLOURS, 0, 15),
    ]
    for offset in range(setup.players):
        features += [
            Feature(f"player_{offset}_hand_size", 1, 0, setup.largest_pile),
            Feature(f"player_{offset}_coins", 1, 0, MOST_COINS),
            Feature(f"player_{offset}_prestige", 1, 0, MOST_PRESTIGE),
            Feature(f"player_{offset}_screen", MARKETS * FACES, 0, 15),
            Feature(f"player_{offset}_lit_count", 1, 0, setup.largest_pile),
            Feature(f"player_{offset}_towers", setup.most_towers * _TOWER_NUMBERS, 0, 32),
        ]
    return [feature for feature in features if feature.size]


@final
class AsaraObserver(Observer):
    def __init__(self, setup: Setup) -> None:
        super().__init__(sum(feature.size for feature in layout(setup)), _TABLE_NOTES + setup.players * _PLAYER_NOTES)

    def write(self, state: State, seat: i64, row: Row) -> None:
        assert isinstance(state, AsaraState)
        _turn(row, state, seat)
        _board(row, state)
        _secrets(row, state, seat)
        for offset in range(state.players):
            _player(row, state.seats[seat_after(state, seat, offset)], state.setup.most_towers)


def _turn(row: Row, state: AsaraState, seat: i64) -> None:
    row.put(state.year)
    row.one_hot(state.phase, OVER + 1)
    row.one_hot(NONE if state.phase == OVER else seat_after(state, state.turn, state.players - seat), state.players)
    row.one_hot(seat_after(state, state.patronage, state.players - seat), state.players)
    row.one_hot(state.area, COIN)
    row.one_hot(state.pile, LIT + 1)
    row.put(state.to_keep)
    row.put(state.sections)


def _board(row: Row, state: AsaraState) -> None:
    for area in range(COIN):
        row.put(state.areas.visits(area))
    for area in range(COIN):
        row.one_hot(state.areas.follow(area), COLOURS)
    row.flags(state.areas.vacant_plots >> 1, state.setup.plots)
    for kind in range(MARKETS):
        row.nibbles(state.markets[kind], FACES)
    for pile in range(CARDS + 1):
        row.put(state.piles.size(pile))


def _secrets(row: Row, state: AsaraState, seat: i64) -> None:
    player = state.seats[seat]
    row.nibbles(player.hand, COLOURS)
    row.nibbles(state.areas.cards_seen_by(seat), COLOURS)
    row.nibbles(state.tiles_seen() if state.seen and seat == state.turn else i64(0), FACES)
    for colour in range(COLOURS):
        row.put(bags.count(player.screen[LIT], tiles.face(colour, 0)))


def _player(row: Row, player: Player, most_towers: i64) -> None:
    """Anyone can work out another's coins and tiles from the log, all but the colours of the lit windows."""
    row.put(bags.size(player.hand))
    row.put(min(player.coins, MOST_COINS))
    row.put(min(player.prestige(), MOST_PRESTIGE))
    for kind in range(MARKETS):
        row.nibbles(player.screen[kind], FACES)
    row.put(bags.size(player.screen[LIT]))
    for index in range(player.tower_count):
        tower = player.towers[index]
        row.put(towers.colour(tower) + 1)
        row.put(towers.height(tower))
        row.put(towers.ornaments(tower))
        row.put(towers.lit(tower))
        row.put(towers.uncovered_windows(tower))
    row.clear((row.note(player.tower_count) - player.tower_count) * _TOWER_NUMBERS)
    row.skip((most_towers - player.tower_count) * _TOWER_NUMBERS)
