"""The board as one seat sees it, built by listing what may be seen."""

from serai.games.asara import bags, towers
from serai.games.asara.areas import Worker
from serai.games.asara.names import (
    AREAS,
    BRIBING,
    CARD_COLOURS,
    COIN,
    KINDS,
    LIT,
    MARKETS,
    NONE,
    OVER,
    PHASES,
    PILES,
    TOWER_COLOURS,
)
from serai.games.asara.notation import HIDDEN, TILE_TEXTS, card_texts, play_cards, tile_texts
from serai.games.asara.player import Player
from serai.games.asara.shapes import (
    AsaraArea,
    AsaraBoard,
    AsaraPlayer,
    AsaraSection,
    AsaraTower,
    AsaraTurn,
    AsaraWorker,
)
from serai.games.asara.state import AsaraState


def board(state: AsaraState, viewer: int | None) -> AsaraBoard:
    over = state.phase == OVER
    return {
        "year": max(state.year, 1),
        "phase": PHASES[state.phase],
        "turn": None if over else _turn(state, viewer),
        "patronage": state.patronage,
        "areas": _areas(state, viewer),
        "markets": {KINDS[kind]: tile_texts(kind, state.markets[kind]) for kind in range(MARKETS)},
        "piles": {
            name: state.piles.size(pile) for pile, name in enumerate(PILES) if pile != LIT or state.box.lit_windows
        },
        "players": [_player(player, seat == viewer, over) for seat, player in enumerate(state.seats)],
    }


def areas_in_play(state: AsaraState) -> list[int]:
    return [area for area in range(len(AREAS)) if area == COIN or state.box.slots[area]]


def colour_to_follow(state: AsaraState, area: int) -> str | None:
    colour = state.areas.follow(area)
    return None if colour == NONE else CARD_COLOURS[colour]


def tiles_seen(state: AsaraState) -> list[str]:
    """What the mover is looking at, top first. A searching spy learns nothing of the order."""
    if state.phase == BRIBING:
        return tile_texts(state.pile, state.tiles_seen())
    return [TILE_TEXTS[state.pile][state.piles.at(state.pile, depth)] for depth in range(state.seen)]


def _turn(state: AsaraState, viewer: int | None) -> AsaraTurn:
    return {
        "seat": state.turn,
        "area": None if state.area == NONE else AREAS[state.area],
        "pile": None if state.pile == NONE else PILES[state.pile],
        "seen": tiles_seen(state) if viewer == state.turn else [HIDDEN] * state.seen,
        "to_keep": state.to_keep,
        "sections": state.sections,
    }


def _areas(state: AsaraState, viewer: int | None) -> dict[str, AsaraArea]:
    areas: dict[str, AsaraArea] = {
        AREAS[area]: {
            "slots": None if area == COIN else state.box.slots[area],
            "follow": colour_to_follow(state, area),
            "workers": [],
        }
        for area in areas_in_play(state)
    }
    for worker in state.areas.workers():
        areas[AREAS[worker.area]]["workers"].append(_worker(worker, viewer))
    return areas


def _worker(worker: Worker, viewer: int | None) -> AsaraWorker:
    face_down = worker.face_down
    return {
        "seat": worker.seat,
        "cards": play_cards(worker.play, hidden=face_down and worker.seat != viewer),
        "face_down": face_down,
        "plot": worker.plot or None,
    }


def _player(player: Player, own: bool, over: bool) -> AsaraPlayer:
    return {
        "prestige": player.prestige(),
        "building": player.building,
        "hand_size": bags.size(player.hand),
        "towers": [_tower(tower) for tower in player.skyline()],
        "hand": card_texts(player.hand) if own else None,
        "screen": [text for kind, bag in enumerate(player.screen) for text in tile_texts(kind, bag)] if own else None,
        "coins": player.coins if own or over else None,
    }


def _tower(tower: int) -> AsaraTower:
    return {
        "colour": TOWER_COLOURS[towers.colour(tower)],
        "height": towers.height(tower),
        "ornaments": towers.ornaments(tower),
        "lit": towers.lit(tower),
        "sections": _sections(tower),
    }


def _sections(tower: int) -> list[AsaraSection]:
    covered_gold = towers.count(tower, towers.COVERED_GOLD)
    runs: list[tuple[AsaraSection, int]] = [
        ({"kind": "base", "gold": towers.count(tower, towers.GOLD_BASE) > 0, "lit": False}, 1),
        ({"kind": "trunk", "gold": False, "lit": False}, towers.count(tower, towers.PLAIN_TRUNKS)),
        ({"kind": "trunk", "gold": True, "lit": False}, towers.count(tower, towers.GOLD_TRUNKS)),
        ({"kind": "window", "gold": False, "lit": True}, towers.lit(tower) - covered_gold),
        ({"kind": "window", "gold": False, "lit": False}, towers.count(tower, towers.PLAIN_WINDOWS)),
        ({"kind": "window", "gold": True, "lit": True}, covered_gold),
        ({"kind": "window", "gold": True, "lit": False}, towers.count(tower, towers.GOLD_WINDOWS)),
        ({"kind": "turret", "gold": towers.count(tower, towers.GOLD_TURRET) > 0, "lit": False}, 1),
    ]
    return [section.copy() for section, count in runs for _ in range(count)]
