"""The ladder of levels. Each game's `bots/ladder.toml` says how they play it, and what they are rated."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from serai.core.rules import Rules

LevelName = Literal[
    "random", "easy", "casual", "keen", "steady", "clever", "skilled", "sharp", "tough", "strong", "master"
]
LADDER: tuple[str, ...] = get_args(LevelName)[1:]
"""The weakest first. Each beats the one before it in about seven games of ten. `random` is far below them all."""


@dataclass(frozen=True)
class Style:
    """How a level that uses the evaluation falls short of its best, in the ways in which people do."""

    budget: int = 0
    """How many positions it may judge in rollouts. With none, it looks no further than its own turn."""
    habit: float = 0
    """It plays a beginner's move unless it sees a plan that is better by about this many points."""
    overlooks_rivals: bool = False
    """It minds its own score, and not what it takes from the others or leaves to them."""
    favourite: str | None = None
    """The line of the score that it overrates."""
    liking: float = 0
    """What a point in that line is worth to it, beyond a point."""
    whim: float = 2
    """In the opening, it may prefer a plan to one that seems better by up to this many points."""


@dataclass(frozen=True)
class Level:
    rating: int
    """Measured by `benchmarks/ladder.py`. It never moves, so it anchors a club's ratings."""
    style: Style


@cache
def levels_of(kind: type[Rules]) -> dict[str, Level]:
    """Every built-in bot in one game, the weakest first."""
    rows = tomllib.loads(kind.weights_file.with_name("ladder.toml").read_text(encoding="utf-8"))
    return {name: Level(row.pop("rating"), Style(**row)) for name, row in rows.items()}
