"""The knowledge that a position holds. The position is trusted: `positions/` checks one that a person wrote."""

from typing import Any

from serai.core import bits
from serai.games.asara.hidden.knowledge import HiddenTile, Knowledge, Pool, hidden_tiles
from serai.games.asara.present.notation import HIDDEN, PHASES, TILES, card_bag
from serai.games.asara.rules import bags, bribing, building, towers, turns
from serai.games.asara.rules.names import AREAS, BRIBING, CARD_COLOURS, KEEPING, KINDS, LIT, OVER
from serai.games.asara.rules.setup import Setup

Keys = dict[str, Any]
"""A table of a position, with all its keys, and with its names in lists."""

AREA_OF_PHASE = {"look": "spies", "bribe": "spies", "draw": "lit", "keep": "lit", "build": "build"}
"""Where the turn's card went. In the phase `buy`, the position says so itself."""


def recalled(setup: Setup, position: Keys) -> Knowledge:
    known = Knowledge(setup, position["seat"])
    state, turn = known.state, position["turn"]
    state.year, state.patronage = position["year"], position["patronage"]
    for tiles in position["markets"].values():
        for kind, face in _shown(known, tiles):
            state.markets[kind] += bags.one(face)
    for seat, player in enumerate(position["players"]):
        _recall_player(known, seat, player, turn["sections"] if turn and turn["seat"] == seat else 0)
    # A builder's plot goes to the last worker, so the area of the turn in progress comes last.
    in_use = turn and AREA_OF_PHASE.get(turn["phase"], turn["market"])
    for area in sorted(position["areas"], key=lambda area: (area == in_use, AREAS.index(area))):
        for worker in position["areas"][area]:
            known.place(worker["seat"], AREAS.index(area), worker["cards"], colour_set(worker["lacks"]))
            if worker["plot"]:
                state.areas.fill_plot(worker["plot"])
    known.size_piles()
    _recall_glimpses(known, position["glimpses"])
    if turn:
        _recall_turn(known, turn, in_use)
    else:
        state.phase = OVER
    return known


def colour_set(colours: list[str]) -> int:
    return sum({bits.bit(CARD_COLOURS.index(colour)) for colour in colours})


def _shown(known: Knowledge, tiles: list[str]) -> list[tuple[int, int]]:
    """Take tiles that the viewer can name out of their piles."""
    found = [TILES[tile] for tile in tiles]
    for kind, face in found:
        known.piles[kind].pop()
        known.unshown[kind] -= bags.one(face)
    return found


def _recall_player(known: Knowledge, seat: int, shown: Keys, unpaid_sections: int) -> None:
    player, holdings = known.state.seats[seat], known.seats[seat]
    player.coins = shown["coins"]
    if seat == known.viewer:
        player.hand = card_bag(shown["hand"])
    else:
        holdings.ruled_out = [
            colour_set([colour for colour, count in shown["lacks"].items() if index < count])
            for index in range(len(shown["hand"]))
        ]
    for kind, face in _shown(known, [tile for tile in shown["screen"] if tile != HIDDEN]):
        player.screen[kind] += bags.one(face)
    holdings.hidden_lit = hidden_tiles(shown["screen"].count(HIDDEN))
    for _ in holdings.hidden_lit:
        known.piles[LIT].pop()
    for tiles in shown["towers"]:
        (_, base), *middle, (_, turret) = _shown(known, tiles)
        tower = towers.started(base, turret)
        for kind, face in middle:
            tower = towers.extended(tower, kind, face)
        player.raise_tower(tower)
    player.building = building.prestige(known.setup, sum(map(len, shown["towers"])) - unpaid_sections)
    player.years = shown["prestige"] - player.building


def _recall_glimpses(known: Knowledge, glimpses: list[Keys]) -> None:
    for glimpse in glimpses:
        pile = known.piles[TILES[glimpse["tiles"][0]][0]]
        places: list[HiddenTile] = [pile[depth - 1] for depth in glimpse["depths"]]
        for seat in glimpse["screens"]:
            places.append(next(tile for tile in known.seats[seat].hidden_lit if not tile.pool and tile not in places))
        Pool(places, [TILES[tile][1] for tile in glimpse["tiles"]])


def _recall_turn(known: Knowledge, turn: Keys, area: str | None) -> None:
    state = known.state
    turns.begin_turn(state, turn["seat"])
    state.phase = PHASES.index(turn["phase"])
    state.sections = turn["sections"]
    if area:
        state.area = AREAS.index(area)
    if state.phase == BRIBING:
        bribing.look(state, KINDS.index(turn["pile"]))
    elif state.phase == KEEPING:
        state.pile, state.seen, state.to_keep = LIT, len(turn["seen"]), turn["to_keep"]
    for depth, tile in enumerate(turn["seen"]):
        if tile != HIDDEN:
            known.piles[state.pile][depth].identify(TILES[tile][1])
