"""What Asara's things are called, and the numbers that the engine knows them by."""

from typing import Final

from mypy_extensions import i64

CARD_COLOURS: Final = ("blue", "green", "orange", "purple", "yellow")
TOWER_COLOURS: Final = ("brown", "green", "red", "black", "white")
COLOURS: Final[i64] = 5
"""How many there are of either."""

# A kind of tile, its pile and the area where it is got all have one number.
KINDS: Final = ("base", "trunk", "window", "turret", "lit")
BASE: Final[i64] = 0
TRUNK: Final[i64] = 1
WINDOW: Final[i64] = 2
TURRET: Final[i64] = 3
LIT: Final[i64] = 4
MARKETS: Final[i64] = 4
"""The kinds below this number have a market."""

PILES: Final = (*KINDS, "cards")
CARDS: Final[i64] = 5

AREAS: Final = (*KINDS, "bank", "patronage", "spies", "recruit", "build", "coin")
BANK: Final[i64] = 5
PATRONAGE: Final[i64] = 6
SPIES: Final[i64] = 7
RECRUIT: Final[i64] = 8
BUILD: Final[i64] = 9
COIN: Final[i64] = 10

# A phase is the kind of choice that is due.
PLACING: Final[i64] = 0
BUYING: Final[i64] = 1
LOOKING: Final[i64] = 2
BRIBING: Final[i64] = 3
DRAWING: Final[i64] = 4
KEEPING: Final[i64] = 5
BUILDING: Final[i64] = 6
OVER: Final[i64] = 7

# The contest for a colour's tallest tower has that colour's number.
CONTESTS: Final = (*TOWER_COLOURS, "tallest", "most_towers")
TALLEST: Final[i64] = 5
MOST_TOWERS: Final[i64] = 6

NONE: Final[i64] = -1
"""No area, pile, colour, plot or obstacle."""
