"""The game's vocabulary. The engine knows each thing by its position in one of these lists."""

from typing import Final, Literal, TypeAlias, get_args

Effect: TypeAlias = Literal["crane", "improve", "ribbon", "limo", "show"]
Column: TypeAlias = Literal[
    "ribbons", "large", "small", "streak", "par3", "par4", "par5", "vip", "fountain", "stranded"
]
Side: TypeAlias = Literal["left", "right"]
Vote: TypeAlias = Literal["borrow", "decline"]
Project: TypeAlias = Literal[
    "edge-cranes",
    "two-street-cranes",
    "all-cranes",
    "showcase-street",
    "six-shows",
    "golf-and-shows",
    "par-fours",
    "limo-trio",
    "six-even",
    "six-odd",
    "two-odd-fours",
    "even-end",
    "two-streets",
    "limo-streets",
    "three-large",
    "three-small",
    "seven-hotels",
    "large-neighbours",
    "four-neighbours",
    "edge-hotels",
    "ten-ribbons",
]

EFFECT_NAMES: Final[tuple[Effect, ...]] = get_args(Effect)
COLUMN_NAMES: Final[tuple[Column, ...]] = get_args(Column)
SIDE_NAMES: Final[tuple[Side, ...]] = get_args(Side)
PROJECT_NAMES: Final[tuple[Project, ...]] = get_args(Project)
STREET_NAMES: Final = "ABCD"
DIRECTION_NAMES: Final = "nesw"
LOT_NAMES: Final = tuple(f"{street}{avenue}" for street in STREET_NAMES for avenue in range(1, 12))
JUNCTION_NAMES: Final = tuple(f"{road}{junction}" for road in STREET_NAMES for junction in range(12))
LOT_NUMBERS: Final = {name: lot for lot, name in enumerate(LOT_NAMES)}
