"""A process in which bots think. It gets views and nothing else."""

import serai
from serai.core.view import View
from serai.games import GAMES, find_game
from serai.server.workers import serve


class Bots:
    def __init__(self) -> None:
        for game in GAMES:
            find_game(game)  # No decision's time goes on an import.

    def choose(self, level: str, seed: int | None, seconds: float, view: View) -> str:
        return serai.bot(level, seed, seconds=seconds).choose(view)


if __name__ == "__main__":
    serve(Bots())
