"""Players and their tokens. Only a secret's digest is stored."""

import time
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, insert, select, update

from serai.server import keys
from serai.server.owners.profile import Profile
from serai.server.owners.text import OwnerRefused
from serai.server.storage.schema import database_id, players, tokens
from serai.server.text import Refused


class Player(NamedTuple):
    id: str
    name: str
    bot: bool


class Device(NamedTuple):
    """A browser or a program that is signed in, known by its token's digest."""

    player_id: str
    digest: str


class Pass(NamedTuple):
    """What a private link or a recovery code gives: a player, for as long as the link behind it lasts, if any."""

    player: Player
    link_id: str | None
    works_once: bool = False
    """The link is used up, and the device outlives it."""


PLAYERS = select(players.c.id, players.c.name, players.c.bot)
AT_THE_DOOR = PLAYERS.add_columns(players.c.banned_at)
BY_TOKEN = AT_THE_DOOR.join(tokens).where(tokens.c.digest == bindparam("digest"))


def id_of_database(connection: Connection) -> str:
    return str(connection.execute(select(database_id)).scalar_one())


def register(connection: Connection, player: Player, user_agent: str = "") -> str:
    """Store a new player, and return their token."""
    is_member = not Profile.read(connection).members_only
    connection.execute(insert(players), {**player._asdict(), "created_at": time.time(), "member": is_member})
    return issue_token(connection, Pass(player, None), user_agent)


def issue_token(connection: Connection, given: Pass, user_agent: str) -> str:
    token = keys.new_secret()
    row = {"digest": keys.digest(token), "player_id": given.player.id, "link_id": given.link_id}
    connection.execute(insert(tokens), {**row, "user_agent": user_agent, "used_at": time.time()})
    return token


def by_digest(connection: Connection, digest: str) -> Player | None:
    row = connection.execute(BY_TOKEN, {"digest": digest}).first()
    return None if row is None else admitted(row)


def admitted(row: Row[Any]) -> Player:
    """The player in a row of `AT_THE_DOOR`. Every token, link and code passes here, so a ban closes them all."""
    if row.banned_at is not None:
        raise OwnerRefused("banned")
    return Player(row.id, row.name, row.bot)


def rename(connection: Connection, player_id: str, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(name=name))


def lock(connection: Connection, player_id: str) -> None:
    """Make the changes to one player's devices, links and code take turns, so that none slips past a revocation."""
    connection.execute(select(players.c.id).where(players.c.id == player_id).with_for_update(key_share=True))


def lock_as(connection: Connection, device: Device) -> str | None:
    """Lock the device's player, and return the link that it came by. One that was just signed out is refused."""
    lock(connection, device.player_id)
    row = connection.execute(select(tokens.c.link_id).where(tokens.c.digest == device.digest)).first()
    if row is None:
        raise Refused("unknown_token")
    link_id: str | None = row.link_id
    return link_id
