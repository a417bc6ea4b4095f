"""Tables in the positions that the server's tests need."""

import sqlite3
from contextlib import closing

from tests.support.games import cut, random_game
from tests.support.server import wait_for


def seated(game, host, *guests, bots=(), **more):
    """A table whose players sit in the order given, with the bots last. `game` is a name, or a record."""
    source = {"game": game} if isinstance(game, str) else {"game": None, "record": game}
    table = host.create(seats=["human"] * (1 + len(guests)) + list(bots), **source, **more)
    for guest in guests:
        guest.post(table, "join")
    return table


def first_round(*players, **more):
    """A game of Vegas whose loan vote is over."""
    table = seated("vegas", *players, **more)
    for player in players:
        player.play(table, "decline")
    return table


def nearly_over(game, players, events_left=3):
    record = random_game(game, players).record()
    return cut(record, len(record["events"]) - events_left)


def finish_turn(player, table):
    """In Vegas: write a number, and go without the effect."""
    player.play(table)
    return player.play(table, "done")


def play_to_the_end(table, *players):
    """Each plays their first legal move whenever they can. Returns the first player's last answer."""

    def is_over():
        for player in players:
            seen = player.look(table)
            while seen["view"]["legal_moves"]:
                seen = player.post(table, "moves", move=seen["view"]["legal_moves"][0], step=seen["step"])
        return seen["status"] == "over"

    wait_for(is_over, "the game to end")
    return players[0].look(table)


def codes(answer):
    return [notice["code"].removeprefix("table.") for notice in answer["notices"]]


def timeless(answer):
    """Without the moments that move when a server has been down."""
    players = [{**occupant, "deadline": None, "hand_over_at": None} for occupant in answer["players"]]
    return {**answer, "players": players}


def sql(file, statement, *parameters):
    """Run one statement on a SQLite file or URL."""
    with closing(sqlite3.connect(str(file).removeprefix("sqlite:///"), timeout=60)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


def rating_of(player, game="vegas"):
    ladder = player.ok("GET", "/api/ratings")["ratings"][game]
    return next((rating for rating in ladder if rating["player"] == player.id), None)


def results_of(player):
    return player.ok("GET", "/api/me/results")


def list_of(player):
    return [table["id"] for table in player.ok("GET", "/api/me/tables")["tables"]]
