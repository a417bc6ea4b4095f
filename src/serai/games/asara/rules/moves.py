"""The engine's numbers for moves. Pickled games hold them, so they never change.

Each kind of move has a run of numbers that begins at the constant of its name. `add` comes last, tower by tower,
so an edition changes only how many numbers there are.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.asara.rules import tiles
from serai.games.asara.rules.cards import PLAYS
from serai.games.asara.rules.names import LIT, TRUNK
from serai.games.asara.rules.tiles import FACES

PLACE: Final[i64] = 0  # 20 plays in each of ten areas, then the 5 single cards in `coin`
BUY: Final[i64] = 205  # 10 faces of each of four kinds
LOOK: Final[i64] = 245  # 4 piles
DECLINE: Final[i64] = 249
DRAW: Final[i64] = 250  # 1 to 6 tiles
KEEP: Final[i64] = 256  # 5 colours
START: Final[i64] = 261  # 10 faces of the base, each with a plain and a gold turret
DONE: Final[i64] = 281
ADD: Final[i64] = 282
ADDS: Final[i64] = 25  # for each tower: 10 trunks, 10 windows and 5 lit windows


def total(most_towers: i64) -> i64:
    return ADD + ADDS * most_towers


def most_legal(most_towers: i64) -> i64:
    """The most that are ever legal at once: every placement, or every start, `done` and five tiles for each tower."""
    return max(BUY - PLACE, ADD - START + 5 * most_towers)


def write_run(first: i64, offsets: i64, out: vec[i64], count: i64) -> i64:
    """Append the moves at a set of offsets from the first to a buffer of `count` moves, and return its new count."""
    while offsets:
        out[count] = first + bits.lowest(offsets)
        count += 1
        offsets = bits.without_lowest(offsets)
    return count


def kind(move: i64) -> i64:
    """The constant that names the move's run."""
    if move < LOOK:
        return PLACE if move < BUY else BUY
    if move >= START:
        return ADD if move >= ADD else DONE if move == DONE else START
    if move >= DRAW:
        return KEEP if move >= KEEP else DRAW
    return DECLINE if move == DECLINE else LOOK


def place(area: i64, play: i64) -> i64:
    return PLACE + area * PLAYS + play


def area(move: i64) -> i64:
    return (move - PLACE) // PLAYS


def play(move: i64) -> i64:
    return (move - PLACE) % PLAYS


def buy(kind: i64, face: i64) -> i64:
    return BUY + kind * FACES + face


def bought_kind(move: i64) -> i64:
    return (move - BUY) // FACES


def bought_face(move: i64) -> i64:
    return (move - BUY) % FACES


def look(pile: i64) -> i64:
    return LOOK + pile


def pile(move: i64) -> i64:
    return move - LOOK


def draw(count: i64) -> i64:
    return DRAW + count - 1


def drawn(move: i64) -> i64:
    return move - DRAW + 1


def keep(face: i64) -> i64:
    return KEEP + tiles.colour(face)


def kept_face(move: i64) -> i64:
    return tiles.face(move - KEEP, 0)


def start(base: i64, turret: i64) -> i64:
    return START + 2 * base + tiles.gold(turret)


def base_face(move: i64) -> i64:
    return (move - START) >> 1


def turret_face(move: i64) -> i64:
    return tiles.face(tiles.colour(base_face(move)), (move - START) & 1)


def add(kind: i64, face: i64, tower: i64) -> i64:
    """Here towers count from 0."""
    tile = 2 * FACES + tiles.colour(face) if kind == LIT else (kind - TRUNK) * FACES + face
    return ADD + tower * ADDS + tile


def added_kind(move: i64) -> i64:
    tile = (move - ADD) % ADDS
    return TRUNK + tile // FACES if tile < 2 * FACES else LIT


def added_face(move: i64) -> i64:
    tile = (move - ADD) % ADDS
    return tile % FACES if tile < 2 * FACES else tiles.face(tile - 2 * FACES, 0)


def tower(move: i64) -> i64:
    return (move - ADD) // ADDS
