"""Owners for tests, and what they act on."""

from sqlalchemy import update

from serai.server.storage import engines
from serai.server.storage.schema import players
from tests.support.tables import finish_turn, first_round


def make_owner(server, player_id):
    with engines.connected(engines.database_url(server.database)) as engine, engines.transaction(engine) as connection:
        connection.execute(update(players).where(players.c.id == player_id).values(owner=True))


def new_owner(server, name="Owner"):
    owner = server.guest(name)
    make_owner(server, owner.id)
    return owner


def acts_of(owner):
    """The codes in the log, the latest first."""
    return [entry["act"]["code"].removeprefix("act.") for entry in owner.ok("GET", "/api/admin/log")["entries"]]


def secret_in(link):
    return link["url"].partition("=")[2]


def rated_game(winner, loser):
    """A game of Vegas that its host forfeits, by ending it after the first round."""
    table = first_round(loser, winner)
    for player in winner, loser:
        finish_turn(player, table)
    loser.post(table, "end")
    return table


def done(client, method, path, /, **body):
    """A request that succeeds with no answer."""
    response = client.send(method, path, **body)
    assert response.status_code == 204, response.text
