"""The board as one seat sees it, built by listing what may be seen, and the secrets that a replay adds."""

from mypy_extensions import i64

from serai.core.secrets import Hidden
from serai.games.asara.present.notation import HIDDEN, PHASES, TILE_TEXTS, card_texts, play_cards, tile_texts
from serai.games.asara.rules import bags, placing, towers
from serai.games.asara.rules.areas import Worker
from serai.games.asara.rules.names import (
    AREAS,
    BRIBING,
    CARD_COLOURS,
    CARDS,
    COIN,
    KINDS,
    LIT,
    MARKETS,
    NONE,
    PILES,
    TOWER_COLOURS,
)
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.state import AsaraState
from serai.games.asara.shapes import (
    AsaraArea,
    AsaraBoard,
    AsaraPlayer,
    AsaraSection,
    AsaraTower,
    AsaraTurn,
    AsaraWorker,
)


def board(state: AsaraState, viewer: int | None) -> AsaraBoard:
    public = _public_board(state)
    return public if viewer is None else own_board(state, viewer, public)


def own_board(state: AsaraState, viewer: i64, public: AsaraBoard) -> AsaraBoard:
    player, workers = state.seats[viewer], state.areas.workers()
    turn, areas, players = public["turn"], public["areas"].copy(), public["players"].copy()
    if turn and viewer == state.turn:
        turn = {**turn, "seen": tiles_seen(state)}
    for area in {worker.area for worker in workers if worker.seat == viewer and worker.face_down}:
        placed = [_worker(worker, viewer) for worker in workers if worker.area == area]
        areas[AREAS[area]] = {**areas[AREAS[area]], "workers": placed}
    hand, screen = card_texts(player.hand), _screen(player)
    players[viewer] = {**players[viewer], "hand": hand, "screen": screen, "coins": player.coins}
    return {**public, "turn": turn, "areas": areas, "players": players}


def _public_board(state: AsaraState) -> AsaraBoard:
    over = state.is_over()
    return {
        "year": max(state.year, 1),
        "phase": PHASES[state.phase],
        "turn": None if over else _turn(state),
        "patronage": state.patronage,
        "areas": _areas(state),
        "markets": {KINDS[kind]: tile_texts(kind, state.markets[kind]) for kind in range(MARKETS)},
        "piles": {
            name: state.piles.size(pile) for pile, name in enumerate(PILES) if pile != LIT or state.setup.lit_windows
        },
        "players": [_player(player, over) for player in state.seats],
    }


def secrets(state: AsaraState) -> list[Hidden]:
    """All that is hidden from anyone, which only a replay shows."""
    found: list[Hidden] = []
    for seat, player in enumerate(state.seats):
        face_down = [worker for worker in state.areas.workers() if worker.seat == seat and worker.face_down]
        held = {
            "coins": [str(player.coins)],
            "hand": card_texts(player.hand),
            "screen": _screen(player),
            "face_down": [card for worker in face_down for card in play_cards(worker.play)],
        }
        found += [Hidden(kind=kind, seat=seat, items=items) for kind, items in held.items()]
    for pile, name in enumerate(PILES):
        texts = CARD_COLOURS if pile == CARDS else TILE_TEXTS[pile]
        found.append(Hidden(kind=name, seat=None, items=[texts[item] for item in state.piles.listed(pile)]))
    return [secret for secret in found if secret["items"]]


def areas_in_play(state: AsaraState) -> list[int]:
    return [area for area in range(len(AREAS)) if placing.in_play(state.setup, area)]


def colour_to_follow(state: AsaraState, area: i64) -> str | None:
    colour = state.areas.follow(area)
    return None if colour == NONE else CARD_COLOURS[colour]


def tiles_seen(state: AsaraState) -> list[str]:
    """What the mover is looking at, top first. A searching spy learns nothing of the order."""
    if state.phase == BRIBING:
        return tile_texts(state.pile, state.tiles_seen())
    return [TILE_TEXTS[state.pile][state.piles.at(state.pile, depth)] for depth in range(state.seen)]


def _turn(state: AsaraState) -> AsaraTurn:
    return {
        "seat": state.turn,
        "area": None if state.area == NONE else AREAS[state.area],
        "pile": None if state.pile == NONE else PILES[state.pile],
        "seen": [HIDDEN] * state.seen,
        "to_keep": state.to_keep,
        "sections": state.sections,
    }


def _areas(state: AsaraState) -> dict[str, AsaraArea]:
    areas: dict[str, AsaraArea] = {
        AREAS[area]: {
            "slots": None if area == COIN else state.setup.slots[area],
            "follow": colour_to_follow(state, area),
            "workers": [],
        }
        for area in areas_in_play(state)
    }
    for worker in state.areas.workers():
        areas[AREAS[worker.area]]["workers"].append(_worker(worker, None))
    return areas


def _worker(worker: Worker, viewer: int | None) -> AsaraWorker:
    face_down = worker.face_down
    return {
        "seat": worker.seat,
        "cards": play_cards(worker.play, hidden=face_down and worker.seat != viewer),
        "face_down": face_down,
        "plot": worker.plot or None,
    }


def _player(player: Player, over: bool) -> AsaraPlayer:
    return {
        "prestige": player.prestige(),
        "building": player.building,
        "hand_size": bags.size(player.hand),
        "towers": [_tower(tower) for tower in player.skyline()],
        "hand": None,
        "screen": None,
        "coins": player.coins if over else None,
    }


def _screen(player: Player) -> list[str]:
    return [text for kind, bag in enumerate(player.screen) for text in tile_texts(kind, bag)]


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
