"""Asara's rules, with no words and no I/O.

`position.py` holds what is on the table, each rule has a file of functions over it, and `state.py` passes each move
to its rule. A rule says why it forbids a move by returning one of the `obstacles`.
"""

from importlib import import_module


def __getattr__(name: str) -> object:
    # Pickled games of the first release look for the class here. The import is lazy because `game` imports the rules.
    if name == "AsaraRules":
        return import_module("serai.games.asara.game").AsaraRules
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
