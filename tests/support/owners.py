"""Owners for tests, made through the database."""

from sqlalchemy import update

from serai.server.storage import engines
from serai.server.storage.schema import players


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
