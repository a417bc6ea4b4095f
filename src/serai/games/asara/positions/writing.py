"""A view, and what its log lets a careful player remember, as the keys of a position."""

from typing import Any, cast

from serai.core import bits
from serai.core.view import View
from serai.games.asara.hidden.deduction import deduce
from serai.games.asara.hidden.knowledge import Knowledge, pools_of
from serai.games.asara.present.notation import HIDDEN, TILE_TEXTS, tile_texts
from serai.games.asara.rules.names import AREAS, CARD_COLOURS
from serai.games.asara.rules.setup import Setup
from serai.games.asara.shapes import AsaraBoard, AsaraTower, AsaraTurn

Keys = dict[str, Any]


def describe(setup: Setup, view: View) -> Keys:
    known, board = deduce(setup, view["seat"], view["log"]), cast(AsaraBoard, view["board"])
    turn = board["turn"]
    keys = {
        "over": turn is None,
        "year": board["year"],
        "patronage": board["patronage"],
        "turn": turn and _turn(setup, board, turn),
        "markets": {market: " ".join(offer) for market, offer in board["markets"].items()},
        "areas": _areas(known, board),
        "players": [_player(known, board, seat) for seat in range(setup.players)],
        "glimpses": _glimpses(known),
    }
    return _given(keys, "patronage")


def _given(keys: Keys, *always: str) -> Keys:
    """Without the keys that have nothing to say."""
    return {key: value for key, value in keys.items() if value or key in always}


def _turn(setup: Setup, board: AsaraBoard, turn: AsaraTurn) -> Keys:
    phase = board["phase"]
    keys = {
        "seat": turn["seat"],
        "phase": phase,
        "market": phase == "buy" and turn["area"],
        "pile": phase == "bribe" and turn["pile"],
        "seen": "" if phase == "bribe" and setup.search else " ".join(turn["seen"]),
        "to_keep": turn["to_keep"],
        "sections": turn["sections"],
    }
    return _given(keys, "seat")


def _areas(known: Knowledge, board: AsaraBoard) -> Keys:
    areas: dict[str, list[Keys]] = {area: [] for area in board["areas"]}
    for placed, ruled_out in zip(known.state.areas.workers(), known.face_down, strict=True):
        area = AREAS[placed.area]
        worker = board["areas"][area]["workers"][len(areas[area])]
        lacks = " ".join(CARD_COLOURS[colour] for colour in bits.listed(ruled_out[0] if ruled_out else 0))
        keys = {"seat": worker["seat"], "cards": " ".join(worker["cards"]), "lacks": lacks, "plot": worker["plot"]}
        areas[area].append(_given(keys, "seat"))
    return _given(areas)


def _player(known: Knowledge, board: AsaraBoard, seat: int) -> Keys:
    shown, player, holdings = board["players"][seat], known.state.seats[seat], known.seats[seat]
    screen = [tile for kind, bag in enumerate(player.screen) for tile in tile_texts(kind, bag)]
    lacks = {name: sum(bits.has(out, colour) for out in holdings.ruled_out) for colour, name in enumerate(CARD_COLOURS)}
    keys = {
        "coins": player.coins,
        "prestige": shown["prestige"],
        "hand": " ".join(shown["hand"] or [HIDDEN] * shown["hand_size"]),
        "lacks": _given(lacks),
        "screen": " ".join(screen + [HIDDEN] * len(holdings.hidden_lit)),
        "towers": [_tower(tower) for tower in shown["towers"]],
    }
    return _given(keys, "coins", "prestige", "hand")


def _tower(tower: AsaraTower) -> str:
    """Each lit window comes right after its window, before any that stays uncovered could take it."""
    base, *middle, turret = tower["sections"]
    names = []
    for section in base, *sorted(middle, key=lambda section: (section["kind"] == "window", not section["lit"])), turret:
        names.append(f"{tower['colour']}-{section['kind']}{'-gold' if section['gold'] else ''}")
        names += [f"{tower['colour']}-lit"] * section["lit"]
    return " ".join(names)


def _glimpses(known: Knowledge) -> list[Keys]:
    """What the mover is looking at now is told with the turn."""
    state, glimpses = known.state, []
    screens = {tile: seat for seat, holdings in enumerate(known.seats) for tile in holdings.hidden_lit}
    for kind, pile in enumerate(known.piles):
        depths = {tile: depth for depth, tile in enumerate(pile, 1)}
        in_sight = state.seen if kind == state.pile and state.turn == known.viewer else 0
        for pool in pools_of(pile[in_sight:] + (list(screens) if AREAS[kind] == "lit" else [])):
            keys = {
                "tiles": " ".join(TILE_TEXTS[kind][face] for face in sorted(pool.known)),
                "depths": sorted(depths[tile] for tile in pool.tiles if tile in depths),
                "screens": sorted(screens[tile] for tile in pool.tiles if tile in screens),
            }
            glimpses += [_given(keys)] if pool.known else []
    return glimpses
