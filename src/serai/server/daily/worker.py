"""A process in which `master` plays a deal, at a low priority. No bot at a table ever waits for it."""

import time
from collections import Counter
from typing import Any

import serai
from serai.server.bots.seeds import bot_seed
from serai.server.workers import serve

SECONDS_A_CALL = 2.0


class MastersGame:
    def begin(self, game: str, edition: str | dict[str, Any], seed: int, rivals: list[str], budget: int | None) -> None:
        self._game = serai.new_game(game, 1 + len(rivals), seed, edition)
        self._seed, self._levels, self._budget = seed, ["master", *rivals], budget
        self._steps = Counter[int]()

    def go_on(self) -> tuple[int, int] | None:
        """Play for a while, and at the end give the score and the rank. Each bot has the seed that a table gives it."""
        game, stop_at = self._game, time.monotonic() + SECONDS_A_CALL
        while not game.is_over:
            if time.monotonic() > stop_at:
                return None
            seat = game.to_act[0]
            seed = bot_seed(self._seed, seat, self._steps[seat])
            bot = serai.bot(self._levels[seat], seed, budget=None if seat else self._budget)
            game.play(seat, bot.choose(game.view(seat)))
            self._steps[seat] += 1
        return game.result().scores[0], game.result().ranks[0]


if __name__ == "__main__":
    serve(MastersGame())
