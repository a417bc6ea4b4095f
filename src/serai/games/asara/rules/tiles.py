"""A tile is a kind and a face, and a face is a colour, plain or gold. Piles and bags hold the faces of one kind."""

from typing import Final

from mypy_extensions import i64

FACES: Final[i64] = 10
GOLD: Final[i64] = 0xF0F0F0F0F0
"""A filter: `bag & GOLD` keeps only the faces with an ornament."""


def face(colour: i64, gold: i64) -> i64:
    return 2 * colour + gold


def colour(face: i64) -> i64:
    return face >> 1


def gold(face: i64) -> i64:
    """1 for a face with an ornament, else 0."""
    return face & 1


def coloured(colour: i64) -> i64:
    """A filter: `bag & coloured(colour)` keeps only that colour's faces."""
    both_faces: i64 = 0xFF
    return both_faces << 8 * colour
