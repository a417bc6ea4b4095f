"""The registry of games, and the ways to start one."""

import os
from collections import deque
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from serai.core.documents import fold, fold_keys, read_document, whole_number
from serai.core.edition import EditionSource
from serai.core.errors import BadFile, BadRecord, BadSetup
from serai.core.game import Game
from serai.core.limits import RECORDS
from serai.core.messages import quoted
from serai.core.mistakes import mistake
from serai.core.record import read_record
from serai.core.result import Tally
from serai.core.rules import Rules
from serai.core.text import MISTAKE
from serai.core.view import View

GAMES = ("asara", "vegas")
"""Each is a package here whose `RULES` is its subclass of `Rules`."""
_recent: deque[Rules] = deque(maxlen=16)
"""The set-ups of the latest views, for a bot reads one before each decision."""


def find_game(name: str) -> type[Rules]:
    folded = fold(name) if isinstance(name, str) else None
    if folded not in GAMES:
        unknown = MISTAKE("unknown_game", value=quoted(name), choices=list(GAMES))
        raise BadSetup.listing([mistake(unknown, "game", where=[])])
    return _imported(folded)


def game_named_in(document: Mapping[str, Any]) -> type[Rules]:
    """The game of a score file or an edition file, whose keys are folded."""
    if "game" not in document:
        raise BadFile.listing([mistake(MISTAKE("no_game_named", choices=list(GAMES)), "game", where=[])])
    return find_game(document["game"])


@cache
def _imported(name: str) -> type[Rules]:
    rules: type[Rules] = import_module(f"{__name__}.{name}").RULES
    return rules


def new_game(
    name: str, players: int, seed: int | None = None, edition: EditionSource = None, **options: object
) -> Game:
    """A new game. `edition` is a built-in one's name, a file, or a whole edition.

    With a seed, each shuffle depends only on the seed, the pile and how often it has been shuffled. With none, each
    comes from the OS's randomness.
    """
    return Game(find_game(name).set_up(players, options, edition), checked_seed(seed))


def from_record(record: Mapping[str, Any], seed: int | None = None) -> Game:
    """The game after a record's events. Shuffles that are due after the last one are drawn afresh."""
    rules, events = read_record(record, find_game)
    return Game(rules, checked_seed(seed), events)


class Played(NamedTuple):
    """A move of a record, with the game as it stood before it. The game is the caller's to keep, or to play on."""

    game: Game
    seat: int
    move: str


def positions(record: Mapping[str, Any]) -> Iterator[Played]:
    """Each position of a record in order, with the move that was played there. The whole record is checked first."""
    return map(Played._make, from_record(record).positions())


def load_record(path: str | os.PathLike[str]) -> dict[str, Any]:
    """The record in a file, for `from_record` to check."""
    return read_document(path, BadRecord, RECORDS)


def rules_of(view: View) -> Rules:
    """The rules that a view was made under."""
    for rules in tuple(_recent):
        if rules.gave(view):
            return rules
    kind = find_game(view["game"])
    rules = kind.set_up(view["players"], view["options"])
    if not rules.gave(view):
        rules = kind.set_up(view["players"], view["options"], kind.edition_type.embedded(view["edition"]))
    _recent.appendleft(rules)
    return rules


def tally(description: Mapping[str, Any], edition: EditionSource = None) -> Tally:
    """Score a game that was played on a real table, from the description on its rules page."""
    document = fold_keys(description)
    kind = game_named_in(document)
    return kind.tally(document, kind.edition_type.load(edition))


def checked_seed(seed: object) -> int | None:
    """A caller's seed, which may be an integer of NumPy's, as the engine takes it."""
    number = whole_number(seed)
    if number is None and seed is not None:
        raise BadSetup(f"A seed is a whole number or None, not {quoted(seed)}")
    return number
