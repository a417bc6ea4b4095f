"""The reasons for which a rule forbids a move. Each rule's `obstacle` returns one, or `NONE` if it allows the move."""

from typing import Final

from mypy_extensions import i64

NONE: Final[i64] = 0

# The order of play
MUST_VOTE: Final[i64] = 1
VOTE_IS_OVER: Final[i64] = 2
MUST_WRITE: Final[i64] = 3
ALREADY_WROTE: Final[i64] = 4

# Writing
OUT_OF_RANGE: Final[i64] = 5
LOT_TAKEN: Final[i64] = 6
LOT_UNBUILT: Final[i64] = 7
MUST_BE_GREATER: Final[i64] = 8
MUST_BE_LESS: Final[i64] = 9
CANNOT_REFUSE: Final[i64] = 10

# Bonuses
ONE_BONUS: Final[i64] = 11
NO_BONUS_LEFT: Final[i64] = 12
BONUS_TOO_DEAR: Final[i64] = 13
NOTHING_TO_COPY: Final[i64] = 14
SAME_EFFECT: Final[i64] = 15
OTHER_EFFECT: Final[i64] = 16

# Effects
NO_CRANE: Final[i64] = 17
ALREADY_BUILT: Final[i64] = 18
COLUMN_AT_END: Final[i64] = 19
TRACK_FULL: Final[i64] = 20
NO_STAR: Final[i64] = 21
SHOWS_FULL: Final[i64] = 22
LIMO_HOME: Final[i64] = 23
NO_ROAD: Final[i64] = 24
SAME_STRETCH: Final[i64] = 25
JUNCTION_VISITED: Final[i64] = 26
