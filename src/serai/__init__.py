"""Serai: Asara and Welcome to New Las Vegas, as a library, with bots and as a web table."""

from importlib import import_module
from typing import TYPE_CHECKING

from serai.bots import Bot, bot
from serai.core.errors import BadEdition, BadFile, BadPosition, BadRecord, BadSetup, BadView, IllegalMove, SeraiError
from serai.core.game import Game
from serai.core.result import Result
from serai.core.state import is_compiled
from serai.core.view import View
from serai.games import GAMES, from_record, load_record, new_game, positions, tally
from serai.games.position_files import from_position, load_position, position_of, position_text

__version__ = "0.2.0"

__all__ = [
    "GAMES",
    "BadEdition",
    "BadFile",
    "BadPosition",
    "BadRecord",
    "BadSetup",
    "BadView",
    "Bot",
    "Game",
    "IllegalMove",
    "Result",
    "SeraiError",
    "View",
    "bot",
    "from_position",
    "from_record",
    "is_compiled",
    "load_position",
    "load_record",
    "new_game",
    "position_of",
    "position_text",
    "positions",
    "tally",
]

if not TYPE_CHECKING:  # A type checker would take any misspelt name for a module.

    def __getattr__(name: str) -> object:
        """The heavy parts load on first use, so that `import serai` is enough for `serai.pettingzoo.env`."""
        if name in ("arena", "batch", "coach", "gymnasium", "openspiel", "pettingzoo"):
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
