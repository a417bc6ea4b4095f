"""The game's vocabulary. The engine knows each thing by its position in one of these lists."""

from typing import Final, Literal, TypeAlias, get_args

# The names that an edition's file uses are defined with its model, and are exported again here.
# ruff: noqa: PLC0414
from serai.games.vegas.editions.model import JUNCTION_NAMES as JUNCTION_NAMES
from serai.games.vegas.editions.model import LOT_NAMES as LOT_NAMES
from serai.games.vegas.editions.model import STREET_NAMES as STREET_NAMES
from serai.games.vegas.editions.model import Project as Project

Effect: TypeAlias = Literal["crane", "improve", "ribbon", "limo", "show"]
Column: TypeAlias = Literal[
    "ribbons", "large", "small", "streak", "par3", "par4", "par5", "vip", "fountain", "stranded"
]
Side: TypeAlias = Literal["left", "right"]
Vote: TypeAlias = Literal["borrow", "decline"]
Ending: TypeAlias = Literal["ribbons", "city", "projects"]

EFFECT_NAMES: Final[tuple[Effect, ...]] = get_args(Effect)
COLUMN_NAMES: Final[tuple[Column, ...]] = get_args(Column)
SIDE_NAMES: Final[tuple[Side, ...]] = get_args(Side)
PROJECT_NAMES: Final[tuple[Project, ...]] = get_args(Project)
ENDING_NAMES: Final[tuple[Ending, ...]] = get_args(Ending)
DIRECTION_NAMES: Final = "nesw"
LOT_NUMBERS: Final = {name: lot for lot, name in enumerate(LOT_NAMES)}
