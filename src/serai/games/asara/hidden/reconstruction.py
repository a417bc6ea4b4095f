"""Rebuilding the part of a state that a view settles. The sampler fills in the rest."""

from serai.core.state import NO_PILE
from serai.games.asara.hidden.deduction import Deduction, Holdings
from serai.games.asara.present.notation import HIDDEN, PHASES, TILES, card_bag
from serai.games.asara.rules import bags, tiles, towers, turns
from serai.games.asara.rules.cards import play_of
from serai.games.asara.rules.names import AREAS, CARD_COLOURS, KINDS, LIT, NONE, PILES, TOWER_COLOURS
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup
from serai.games.asara.rules.state import AsaraState
from serai.games.asara.shapes import AsaraBoard, AsaraPlayer, AsaraTower, AsaraTurn


def known_state(setup: Setup, board: AsaraBoard, deduction: Deduction) -> AsaraState:
    """The others' hands are empty, and the piles and their face-down cards hold stand-ins."""
    state = AsaraState(setup)
    state.due = NO_PILE
    state.year = board["year"]
    state.phase = PHASES.index(board["phase"])
    state.patronage = board["patronage"]
    if board["turn"]:
        _set_turn(state, board["turn"])
    for name, offer in board["markets"].items():
        state.markets[KINDS.index(name)] = bags.of([TILES[tile][1] for tile in offer])
    for name, size in board["piles"].items():
        state.piles.resize(PILES.index(name), size)
    for player, shown, holdings in zip(state.seats, board["players"], deduction.seats, strict=True):
        _set_player(player, shown, holdings)
    for placement in deduction.placements:
        cards = [CARD_COLOURS[0] if card == HIDDEN else card for card in placement.cards]
        state.areas.place(placement.seat, AREAS.index(placement.area), play_of(card_bag(cards)))
        if placement.plot:
            state.areas.fill_plot(placement.plot)
    return state


def _set_turn(state: AsaraState, turn: AsaraTurn) -> None:
    turns.begin_turn(state, turn["seat"])
    state.area = NONE if turn["area"] is None else AREAS.index(turn["area"])
    state.pile = NONE if turn["pile"] is None else PILES.index(turn["pile"])
    state.seen = len(turn["seen"])
    state.to_keep = turn["to_keep"]
    state.sections = turn["sections"]


def _set_player(player: Player, shown: AsaraPlayer, holdings: Holdings) -> None:
    player.coins = holdings.coins
    player.hand = card_bag(shown["hand"] or [])
    for kind, bag in enumerate(holdings.screen):
        player.screen[kind] = bag
    player.building = shown["building"]
    player.years = shown["prestige"] - shown["building"]
    for tower in shown["towers"]:
        player.raise_tower(_rebuilt(tower))


def _rebuilt(shown: AsaraTower) -> int:
    colour = TOWER_COLOURS.index(shown["colour"])
    base, *middle, turret = shown["sections"]
    tower = towers.started(tiles.face(colour, base["gold"]), tiles.face(colour, turret["gold"]))
    # Each lit window goes on right after its window, before any that stays uncovered could take it.
    for section in sorted(middle, key=lambda section: not section["lit"]):
        tower = towers.extended(tower, KINDS.index(section["kind"]), tiles.face(colour, section["gold"]))
        if section["lit"]:
            tower = towers.extended(tower, LIT, tiles.face(colour, 0))
    return tower
