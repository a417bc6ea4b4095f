"""The reasons for which a rule forbids a move. A rule that allows the move returns `NONE` instead."""

from typing import Final

from mypy_extensions import i64

WRONG_PHASE: Final[i64] = 0

# Placing a worker
NOT_IN_PLAY: Final[i64] = 1
AREA_FULL: Final[i64] = 2
FEE_TOO_DEAR: Final[i64] = 3

# Following suit
CARD_NOT_HELD: Final[i64] = 4
PAIR_NOT_HELD: Final[i64] = 5
PAIR_CANNOT_LEAD: Final[i64] = 6
MUST_FOLLOW: Final[i64] = 7
MUST_FOLLOW_OR_PAIR: Final[i64] = 8

# Buying and bribing
MARKET_EMPTY: Final[i64] = 9
MARKET_TOO_DEAR: Final[i64] = 10
NOT_IN_MARKET: Final[i64] = 11
NOT_SEEN: Final[i64] = 12
TILE_TOO_DEAR: Final[i64] = 13
PILE_EMPTY: Final[i64] = 14
PILES_EMPTY: Final[i64] = 15

# Drawing lit windows
NO_SUCH_DRAW: Final[i64] = 16
DRAW_TOO_DEAR: Final[i64] = 17
TOO_FEW_TO_KEEP: Final[i64] = 18

# Building
NOTHING_TO_BUILD: Final[i64] = 19
NOTHING_BUILT: Final[i64] = 20
TILE_NOT_HELD: Final[i64] = 21
NO_SUCH_TOWER: Final[i64] = 22
WRONG_COLOUR: Final[i64] = 23
NO_WINDOW: Final[i64] = 24
NO_PLOT: Final[i64] = 25
PLOT_TOO_DEAR: Final[i64] = 26
