"""The moment that a command is about: a position file, or a place in a record."""

from pathlib import Path
from typing import Annotated, Any

import typer

import serai
from serai.core.documents import fold, read_document
from serai.core.errors import BadFile, BadSetup
from serai.core.game import Game
from serai.core.limits import RECORDS
from serai.core.view import View
from serai.games.position_files import seat_of_position

GameFile = Annotated[Path, typer.Argument(metavar="FILE", help="A position file, or a record.", show_default=False)]
EventCount = Annotated[
    int | None, typer.Option("--at", metavar="N", min=0, help="Stop a record before its event N, not at its end.")
]
Viewer = Annotated[int | None, typer.Option("--seat", help="Whose view of a record. By default the next to move.")]


def read_game_file(file: Path) -> tuple[dict[str, Any], bool]:
    """The file's table, and whether it is a record. A position's `players` are a list, and a record's a number."""
    document = read_document(file, BadFile, RECORDS)
    keys = {fold(key): value for key, value in document.items()}
    return document, "events" in keys or isinstance(keys.get("players"), int)


def view_in(file: Path, at: int | None, seat: int | None) -> View:
    document, is_record = read_game_file(file)
    if is_record:
        game = _stopped(serai.from_record(document, seed=0), at)
        return game.view(next(iter(game.to_act), None) if seat is None else seat)
    game = serai.from_position(document, seed=0)
    if at is not None or seat not in (None, seat_of_position(game)):
        raise BadSetup("--at and --seat are for a record: a position file holds one moment, as one seat knows it")
    return game.view(seat_of_position(game))


def _stopped(game: Game, at: int | None) -> Game:
    """A place among shuffles stands for the one after them."""
    if at is None:
        return game
    events = game.events()
    if at > len(events):
        raise BadSetup(f"--at is {at}, but the record has only {len(events)} events")
    while at < len(events) and "shuffle" in events[at]:
        at += 1
    return serai.from_record({**game.record(), "events": events[:at]}, seed=0)
