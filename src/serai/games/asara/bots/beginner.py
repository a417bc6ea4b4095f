"""A sensible beginner: buy what fits a tower, build when enough has gathered, and fetch money when it runs low.

It looks no further than the move at hand, and only at its own things and the open board. Appeal has no unit.
"""

from typing import Final

from mypy_extensions import i64

from serai.core.rng import Rng
from serai.games.asara.rules import bags, building, moves, placing, tiles, towers
from serai.games.asara.rules.cards import cards_of, is_pair
from serai.games.asara.rules.names import (
    BASE,
    BUILD,
    COIN,
    COLOURS,
    LIT,
    MARKETS,
    PATRONAGE,
    RECRUIT,
    SPIES,
    TRUNK,
    TURRET,
    WINDOW,
)
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.state import AsaraState

WHIM: Final[i64] = 8
"""Up to this much appeal is added at random."""
USELESS: Final[i64] = -50


def choose(state: AsaraState, rng: Rng) -> i64:
    legal = state.move_buffer()
    best: i64 = 0
    best_appeal: i64 = 0
    for index in range(state.legal_moves(state.turn, legal)):
        appeal = _appeal(state, state.seats[state.turn], legal[index]) + rng.below(WHIM)
        if index == 0 or appeal > best_appeal:
            best, best_appeal = legal[index], appeal
    return best


def _appeal(state: AsaraState, player: Player, move: i64) -> i64:
    kind = moves.kind(move)
    if kind == moves.PLACE:
        cards = cards_of(moves.play(move))
        waste = 35 if is_pair(moves.play(move)) else 0
        return _area_appeal(state, player, moves.area(move), bags.size(player.hand - cards)) - waste
    if kind == moves.BUY:
        return _tile_appeal(state, player, moves.bought_kind(move), moves.bought_face(move))
    if kind == moves.LOOK:
        return _best_tile_appeal(state, player, moves.pile(move), state.setup.contents[moves.pile(move)])
    if kind == moves.DRAW:
        return -10 * state.setup.draw_costs[moves.drawn(move)]
    if kind == moves.KEEP:
        return 20 * _dark_windows(player, tiles.colour(moves.kept_face(move)))
    if kind == moves.START:
        return 1000 + 10 * (tiles.gold(moves.base_face(move)) + tiles.gold(moves.turret_face(move)))
    if kind == moves.ADD:
        return 20 + 10 * (towers.height(player.towers[moves.tower(move)]) + tiles.gold(moves.added_face(move)))
    return 0


def _area_appeal(state: AsaraState, player: Player, area: i64, cards_left: i64) -> i64:
    too_late = state.year == state.setup.years and cards_left < 2
    if area < MARKETS:
        return USELESS if too_late else _best_tile_appeal(state, player, area, state.markets[area])
    if area == BUILD:
        sections = min(_sections_ready(player), building.most_sections(state, player.coins))
        return 100 + 10 * sections if cards_left < 2 else 18 * sections - 20
    if area == LIT:
        return 40 if _wants_lit_windows(player) and player.coins > 12 and not too_late else USELESS
    if area == RECRUIT:
        return 30 * state.setup.recruits - 8 * placing.fee(state, area)
    if area == PATRONAGE:
        return 25
    if area == SPIES:
        return USELESS if too_late else 0
    need = 9 if player.coins < 10 else 4 if player.coins < 20 else 2
    return need * placing.payout(state, area) - (5 if area == COIN else 0)


def _best_tile_appeal(state: AsaraState, player: Player, kind: i64, offer: i64) -> i64:
    best = USELESS
    offer = state.setup.affordable(offer, player.coins)
    while offer:
        face = bags.first(offer)
        best = max(best, _tile_appeal(state, player, kind, face))
        offer = bags.without(offer, face)
    return best


def _tile_appeal(state: AsaraState, player: Player, kind: i64, face: i64) -> i64:
    fit = _fit(state, player, kind, tiles.colour(face))
    if fit == 0:
        return USELESS // 2 - state.setup.price(face)
    ornament = 7 * tiles.gold(face) * (state.setup.years - state.year + 1)
    cannot_build = player.coins - state.setup.price(face) <= _sections_ready(player)
    return fit + ornament - 2 * state.setup.price(face) - (30 if cannot_build else 0)


def _fit(state: AsaraState, player: Player, kind: i64, colour: i64) -> i64:
    """How well a tile goes with what the player has."""
    if kind in (TRUNK, WINDOW):
        return 55 if _has_tower_or_its_makings(player, colour) else 0
    partner = building.other_end(kind)
    lacking = bags.size(player.unbuilt(partner, colour)) - bags.size(player.unbuilt(kind, colour))
    if lacking > 0:
        return 110
    if (
        lacking < 0
        or not state.markets[partner] & tiles.coloured(colour)
        or not placing.has_vacant_slot(state, partner)
    ):
        return 0
    return 45 if player.tower_colours & tiles.coloured(colour) else 62


def _new_towers(player: Player, colour: i64) -> i64:
    return min(bags.size(player.unbuilt(BASE, colour)), bags.size(player.unbuilt(TURRET, colour)))


def _has_tower_or_its_makings(player: Player, colour: i64) -> bool:
    return player.tower_colours & tiles.coloured(colour) != 0 or building.can_start(player, colour)


def _sections_ready(player: Player) -> i64:
    sections: i64 = 0
    for colour in range(COLOURS):
        if _has_tower_or_its_makings(player, colour):
            sections += 2 * _new_towers(player, colour)
            sections += bags.size(player.unbuilt(TRUNK, colour)) + bags.size(player.unbuilt(WINDOW, colour))
            sections += min(bags.size(player.unbuilt(LIT, colour)), _uncovered_windows(player, colour))
    return sections


def _dark_windows(player: Player, colour: i64) -> i64:
    """The uncovered windows of a colour that no lit window waits for."""
    return _uncovered_windows(player, colour) - bags.size(player.unbuilt(LIT, colour))


def _uncovered_windows(player: Player, colour: i64) -> i64:
    """Built or not."""
    windows = bags.size(player.unbuilt(WINDOW, colour))
    for index in range(player.tower_count):
        if towers.colour(player.towers[index]) == colour:
            windows += towers.uncovered_windows(player.towers[index])
    return windows


def _wants_lit_windows(player: Player) -> bool:
    """A draw is likely to help once windows of two colours are dark."""
    colours: i64 = 0
    for colour in range(COLOURS):
        colours += i64(_dark_windows(player, colour) > 0)
    return colours >= 2
