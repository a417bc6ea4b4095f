"""The rules, a file for each. `state.py` runs the game, `turn.py` a turn, and `scoring.py` adds up the lines."""

from importlib import import_module
from typing import TYPE_CHECKING

if not TYPE_CHECKING:

    def __getattr__(name):
        # Released pickles of a `Game` name the class here. It is loaded on demand, because it imports this package.
        if name == "VegasRules":
            return import_module("serai.games.vegas.game").VegasRules
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
