"""Following the log as a careful player does: the table, everyone's coins and tiles, and what is known of the rest."""

import json
from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from serai.core import bits
from serai.core.errors import BadView
from serai.core.view import LogEntry
from serai.games.asara.hidden.knowledge import Knowledge, mix
from serai.games.asara.hidden.recalling import recalled
from serai.games.asara.present.notation import HIDDEN, TILES, card_bag
from serai.games.asara.rules import bags, bribing, following_suit, placing, turns
from serai.games.asara.rules.names import (
    AREAS,
    BRIBING,
    CARD_COLOURS,
    KEEPING,
    KINDS,
    LIT,
    NONE,
    OVER,
    PATRONAGE,
    PLACING,
)
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup

Params = dict[str, Any]

_AREAS: Final = {name: area for area, name in enumerate(AREAS)}
_COLOURS: Final = {name: colour for colour, name in enumerate(CARD_COLOURS)}


def deduce(setup: Setup, viewer: int | None, log: list[LogEntry]) -> Knowledge:
    known = Knowledge(setup, viewer)
    for entry in log:
        code, params = entry["code"], entry["params"]
        if (reader := _READERS.get(code)) is not None:
            reader(known, params)
        elif "position" in params:
            known = recalled(setup, json.loads(params["position"]))
    if not known.state.year:
        raise BadView("The view's log ends before the first cards are dealt")
    if known.viewer != (NONE if viewer is None else viewer):
        raise BadView("The view's log is another seat's")
    known.size_piles()
    return known


def _player(known: Knowledge, params: Params) -> Player:
    seat: i64 = params["seat"]
    return known.state.seats[seat]


def _pay(known: Knowledge, params: Params) -> None:
    cost: i64 = params["cost"]
    _player(known, params).coins -= cost


def _end_turn(known: Knowledge) -> None:
    state = known.state
    state.phase = PLACING
    state.area = state.pile = NONE
    state.seen = state.sections = 0
    for later in range(1, state.players + 1):
        seat = (state.turn + later) % state.players
        if known.has_cards(seat):
            turns.begin_turn(state, seat)
            return


# Years


def _year_began(known: Knowledge, params: Params) -> None:
    known.face_down = []
    known.state.areas.clear()
    known.state.year = params["year"]
    turns.begin_turn(known.state, params["seat"])


def _year_scored(known: Knowledge, params: Params) -> None:
    prestige: i64 = params["prestige"]
    _player(known, params).years += prestige


def _income(known: Knowledge, params: Params) -> None:
    payout: i64 = params["payout"]
    for player in known.state.seats:
        player.coins += payout


def _final_score(known: Knowledge, _: Params) -> None:
    known.state.phase = OVER
    known.state.acting = 0


# Cards


def _took_cards(known: Knowledge, params: Params, key: str) -> None:
    seat: i64 = params["seat"]
    if (key in params) != (seat == known.viewer):
        raise BadView("The view's log is another seat's")
    if seat == known.viewer:
        known.state.seats[seat].hand += card_bag(params[key])
    else:
        known.seats[seat].ruled_out += [0] * params["count"]


def _dealt(known: Knowledge, params: Params) -> None:
    _took_cards(known, params, "cards")


def _placed(known: Knowledge, params: Params) -> None:
    state, cards = known.state, params["cards"]
    seat: i64 = params["seat"]
    area: i64 = _AREAS[params["area"]]
    ruled_out = 0
    if seat == known.viewer:
        state.seats[seat].hand -= card_bag(cards)
    else:
        ruled_out = _leave_hand(known, known.seats[seat].ruled_out, cards, state.areas.follow(area))
    state.seats[seat].coins += params.get("payout", 0) - params.get("cost", 0)
    known.place(seat, area, cards, ruled_out)
    if "count" in params:
        _took_cards(known, params, "drawn")
    if area == PATRONAGE:
        state.patronage = seat
    state.area = area
    state.phase = placing.phase_after(area)
    if state.phase == PLACING:
        _end_turn(known)


def _leave_hand(known: Knowledge, hand: list[int], cards: list[str], lead: i64) -> int:
    """Take the cards from another seat's hand, and return the set of the colours that hidden ones cannot be."""
    if following_suit.shows_lack(known.setup, len(cards)):
        hand[:] = [colours | bits.bit(lead) for colours in hand]
    ruled_out = hand[-1]
    # More is known of older cards. Assuming that the oldest one left the hand is what rules out the least.
    for card in cards:
        index = 0
        while card != HIDDEN and bits.has(hand[index], _COLOURS[card]):
            index += 1
        hand.pop(index)
    return ruled_out


# Tiles


def _leaves_pile(known: Knowledge, tile: str, depth: int = 0) -> None:
    kind, face = TILES[tile]
    known.piles[kind].pop(depth)
    known.unshown[kind] -= bags.one(face)


def _goes_behind_screen(known: Knowledge, params: Params) -> None:
    kind, face = TILES[params["tile"]]
    _player(known, params).screen[kind] += bags.one(face)


def _bury(known: Knowledge, kind: i64, count: i64) -> None:
    pile = known.piles[kind]
    known.piles[kind] = pile[count:] + pile[:count]


def _identify(known: Knowledge, tiles: list[str]) -> None:
    for depth, tile in enumerate(tiles):
        kind, face = TILES[tile]
        known.piles[kind][depth].identify(face)


def _market_filled(known: Knowledge, params: Params) -> None:
    tiles: list[str] = params["tiles"]
    for tile in tiles:
        _leaves_pile(known, tile)
        kind, face = TILES[tile]
        known.state.markets[kind] += bags.one(face)


def _bought(known: Knowledge, params: Params) -> None:
    kind, face = TILES[params["tile"]]
    known.state.markets[kind] -= bags.one(face)
    _take_and_pay(known, params)


def _take_and_pay(known: Knowledge, params: Params) -> None:
    _goes_behind_screen(known, params)
    _pay(known, params)
    _end_turn(known)


def _looked(known: Knowledge, params: Params) -> None:
    """A search shows only what anyone can count, and its pile is shuffled again."""
    pile = KINDS.index(params["pile"])
    known.state.piles.resize(pile, len(known.piles[pile]))
    bribing.look(known.state, pile)
    if not known.setup.search:
        _identify(known, params.get("tiles", []))


def _bribed(known: Knowledge, params: Params) -> None:
    _leaves_pile(known, params["tile"])
    _take_and_pay(known, params)


def _declined(known: Knowledge, _: Params) -> None:
    if known.state.phase == BRIBING:
        _bury(known, known.state.pile, 1)
    _end_turn(known)


def _drew(known: Knowledge, params: Params) -> None:
    state = known.state
    _pay(known, params)
    state.phase = KEEPING
    state.pile = LIT
    state.seen = params["count"]
    state.to_keep = params["keep"]
    _identify(known, params.get("tiles", []))


def _kept(known: Knowledge, params: Params) -> None:
    state, pile = known.state, known.piles[LIT]
    if "tile" in params:
        faces = [tile.pool.known if tile.pool else [] for tile in pile[: state.seen]]
        _leaves_pile(known, params["tile"], faces.index([TILES[params["tile"]][1]]))
        _goes_behind_screen(known, params)
    else:
        mix(pile[: state.seen])
        known.seats[state.turn].hidden_lit.append(pile.pop(0))
    state.seen -= 1
    state.to_keep -= 1
    if state.to_keep == 0:
        _bury(known, LIT, state.seen)
        _end_turn(known)


# Building


def _started(known: Knowledge, params: Params) -> None:
    _player(known, params).start(TILES[params["base"]][1], TILES[params["turret"]][1])
    known.state.sections += 2


def _added(known: Knowledge, params: Params) -> None:
    seat: i64 = params["seat"]
    kind, face = TILES[params["tile"]]
    if kind == LIT and seat != known.viewer:
        hidden = known.seats[seat].hidden_lit
        mix(hidden)
        hidden.pop().identify(face)
        known.unshown[LIT] -= bags.one(face)
        _goes_behind_screen(known, params)
    known.state.seats[seat].add(kind, face, params["tower"] - 1)
    known.state.sections += 1


def _built(known: Knowledge, params: Params) -> None:
    prestige: i64 = params["prestige"]
    known.state.areas.fill_plot(params["plot"])
    _pay(known, params)
    _player(known, params).building += prestige
    _end_turn(known)


_BY_NAME: Final[dict[str, Callable[[Knowledge, Params], None]]] = {
    "year_began": _year_began,
    "year_scored": _year_scored,
    "income": _income,
    "final_score": _final_score,
    "dealt": _dealt,
    "placed": _placed,
    "took_coins": _placed,
    "took_patronage": _placed,
    "hired_spy": _placed,
    "recruited": _placed,
    "market_filled": _market_filled,
    "bought": _bought,
    "looked": _looked,
    "bribed": _bribed,
    "declined": _declined,
    "drew": _drew,
    "kept": _kept,
    "started": _started,
    "added": _added,
    "built": _built,
}
_READERS: Final = {f"asara.{name}{own}": reader for name, reader in _BY_NAME.items() for own in ("", "_seen")}
