"""Winning a rated game against bots, whose deal no test can choose."""

import serai
from tests.support.server import wait_for
from tests.support.tables import seated


def beat_the_bots(player, levels):
    """Play Vegas as `strong` would, and again after a rare loss. Returns the table that was won."""
    bot = serai.bot("strong", budget=1)

    def play_on():
        seen = player.look(table)
        while seen["view"]["legal_moves"]:
            seen = player.post(table, "moves", move=bot.choose(seen["view"]), step=seen["step"])
        return seen["result"]

    for _ in range(5):
        table = seated("vegas", player, bots=levels)
        if min(wait_for(play_on, "the game to end")["places"][1:]) > 1:
            return table
    raise AssertionError(f"Five games were lost to {levels}")
