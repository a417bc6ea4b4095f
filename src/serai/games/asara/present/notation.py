"""The text of cards, tiles and moves."""

from mypy_extensions import i64

from serai.games.asara.rules import bags, moves, tiles
from serai.games.asara.rules.cards import PLAYS, cards_of
from serai.games.asara.rules.names import AREAS, BASE, CARD_COLOURS, KINDS, LIT, TOWER_COLOURS, TURRET
from serai.games.asara.shapes import AsaraMoveKind, AsaraPhase

HIDDEN = "?"

PHASES: tuple[AsaraPhase, ...] = ("place", "buy", "look", "bribe", "draw", "keep", "build", "over")
"""By the engine's number."""

MOVE_KINDS: dict[int, AsaraMoveKind] = {
    moves.PLACE: "place",
    moves.BUY: "buy",
    moves.LOOK: "look",
    moves.DECLINE: "decline",
    moves.DRAW: "draw",
    moves.KEEP: "keep",
    moves.START: "start",
    moves.DONE: "done",
    moves.ADD: "add",
}


def _tile_text(kind: int, face: int) -> str:
    plain = f"{TOWER_COLOURS[tiles.colour(face)]}-{KINDS[kind]}"
    if not tiles.gold(face):
        return plain
    return "" if kind == LIT else f"{plain}-gold"


TILE_TEXTS = [[_tile_text(kind, face) for face in range(tiles.FACES)] for kind in range(len(KINDS))]
"""By kind, then by face. No lit window is gold, so those faces have the empty string."""

TILES = {text: (kind, face) for kind, texts in enumerate(TILE_TEXTS) for face, text in enumerate(texts) if text}
"""Each tile's kind and face, by its text."""


def tile_texts(kind: int, bag: int) -> list[str]:
    return [TILE_TEXTS[kind][face] for face in bags.listed(bag)]


def card_texts(bag: int) -> list[str]:
    return [CARD_COLOURS[colour] for colour in bags.listed(bag)]


def card_bag(texts: list[str]) -> int:
    return bags.of([CARD_COLOURS.index(text) for text in texts])


PLAY_CARDS = [tuple(card_texts(cards_of(play))) for play in range(PLAYS)]


def play_cards(play: int, hidden: bool = False) -> list[str]:
    return [HIDDEN] * len(PLAY_CARDS[play]) if hidden else list(PLAY_CARDS[play])


def placement_text(area: i64, cards: list[str]) -> str:
    return f"place {AREAS[area]} {'+'.join(cards)}"


def tiles_of(move: i64) -> list[tuple[int, int]]:
    """The kind and the face of each tile that a move names."""
    match moves.kind(move):
        case moves.BUY:
            return [(moves.bought_kind(move), moves.bought_face(move))]
        case moves.KEEP:
            return [(LIT, moves.kept_face(move))]
        case moves.START:
            return [(BASE, moves.base_face(move)), (TURRET, moves.turret_face(move))]
        case moves.ADD:
            return [(moves.added_kind(move), moves.added_face(move))]
    return []


def tiles_named(move: i64) -> list[str]:
    return [TILE_TEXTS[kind][face] for kind, face in tiles_of(move)]


def move_text(move: i64) -> str:
    words = [MOVE_KINDS[moves.kind(move)], *tiles_named(move)]
    match moves.kind(move):
        case moves.PLACE:
            return placement_text(moves.area(move), play_cards(moves.play(move)))
        case moves.LOOK:
            words.append(KINDS[moves.pile(move)])
        case moves.DRAW:
            words.append(str(moves.drawn(move)))
        case moves.ADD:
            words.append(str(moves.tower(move) + 1))
    return " ".join(words)
