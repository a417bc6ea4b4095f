"""Playing the daily deal through the API."""

from contextlib import contextmanager

from tests.support.clock import ServerWithClock
from tests.support.server import wait_for
from tests.support.tables import play_to_the_end

HOUR = 3600


def board(viewer, game="vegas", day=None):
    boards = viewer.ok("GET", f"/api/daily{f'?day={day}' if day else ''}")["boards"]
    return next(each for each in boards if each["game"] == game)


def begin(player, game="vegas", day=None):
    return player.ok("POST", f"/api/daily/{game}/tries", day=day)["id"]


def finish(player, game="vegas"):
    """The table at which the player has played their try to its end."""
    return play_to_the_end(begin(player, game), player)


def give_up(player, game="vegas"):
    table = begin(player, game)
    player.post(table, "resign")
    return player.wait_until(table, lambda seen: seen["status"] == "over")


def masters_result(viewer, game="vegas"):
    return wait_for(lambda: board(viewer, game)["master"], "master's game")


def skip_to(server, hours):
    """Move the clock to so many hours after the next midnight, and return the day that it ends."""
    answer = server.guest("Clock").ok("GET", "/api/daily")
    server.skip(answer["ends_at"] + hours * HOUR - server.club.tries.now())
    return answer["today"]


@contextmanager
def club_at_noon(folder):
    """No day ends unasked there, and master gets its share of a busy machine."""
    with ServerWithClock(folder, coach_niceness=0) as server:
        skip_to(server, 12)
        yield server
