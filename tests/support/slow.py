"""Readings of a table's clocks, on a `ServerWithClock`. They are in hours, beside which a test takes no time."""

import pytest

HOUR, DAY = 3600, 86_400


def hours(count):
    return pytest.approx(count * HOUR, abs=HOUR / 10)


def clocks_at(player, table):
    return player.look(table, "/clocks")["seats"]


def time_left(player, table):
    """Until the player's deadline."""
    seen, clock = player.look(table), player.server.club.clock
    return seen["players"][seen["seat"]]["deadline"] - clock.on_the_wall(clock.now())
