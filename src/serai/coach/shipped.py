"""The puzzles that come with each game. A file has a line for each, the easiest first."""

import base64
import json
import struct
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from serai.coach.puzzles import Solution
from serai.core.game import Game
from serai.core.history import move_of, seat_of
from serai.games import find_game, new_game


@dataclass(frozen=True)
class ShippedPuzzle:
    name: str
    """The game's."""
    edition: str
    players: int
    seed: int
    """It gives the deal."""
    seat: int
    moves: str
    """All that were played, as `packed` writes them."""
    missed: float
    """The share of the weaker levels' tries that did not find the solution."""
    solution: Solution

    @property
    def id(self) -> str:
        return f"{self.name}-{self.seed}-{len(self._events())}"

    def game(self) -> Game:
        game = new_game(self.name, self.players, self.seed, self.edition)
        for event in self._events():
            game.play(seat_of(event), game.rules.move_texts[move_of(event)])
        return game

    def _events(self) -> list[int]:
        return [event for (event,) in struct.iter_unpack("<H", base64.b64decode(self.moves))]


def packed(events: list[int]) -> str:
    return base64.b64encode(struct.pack(f"<{len(events)}H", *events)).decode()


def write(path: Path, puzzles: Iterable[ShippedPuzzle]) -> None:
    path.write_text("".join(json.dumps(asdict(each), separators=(",", ":")) + "\n" for each in puzzles), "utf-8")


def read(path: Path) -> list[ShippedPuzzle]:
    return [ShippedPuzzle(**json.loads(line)) for line in path.read_text("utf-8").splitlines()]


@cache
def shipped(name: str) -> dict[str, ShippedPuzzle]:
    """By id, in order."""
    kind = find_game(name)
    commentator = kind.set_up(kind.player_counts[0], {}).commentator()
    return {puzzle.id: puzzle for puzzle in read(commentator.puzzles_file)} if commentator else {}
