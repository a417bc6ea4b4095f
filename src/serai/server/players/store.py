"""Players, their tokens and their private links. Only a secret's digest is stored."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from serai.server import keys
from serai.server.api.players import Link
from serai.server.storage import pubsub
from serai.server.storage.schema import links, players, tokens
from serai.server.text import Refused


class Player(NamedTuple):
    id: str
    name: str
    bot: bool


PLAYERS = select(players.c.id, players.c.name, players.c.bot)
BY_TOKEN = PLAYERS.join(tokens).where(tokens.c.digest == bindparam("digest"))


def register(connection: Connection, player: Player) -> str:
    """Store a new player, and return their token."""
    connection.execute(insert(players), {**player._asdict(), "created_at": time.time()})
    return _issue_token(connection, player.id, None)


def by_digest(connection: Connection, digest: str) -> Player | None:
    row = connection.execute(BY_TOKEN, {"digest": digest}).first()
    return None if row is None else Player(*row)


def rename(connection: Connection, player_id: str, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(name=name))


def links_of(connection: Connection, player_id: str) -> list[Link]:
    devices = select(func.count()).where(tokens.c.link_id == links.c.id).scalar_subquery()
    query = select(links.c.id, links.c.created_at, devices).where(links.c.player_id == player_id)
    rows = connection.execute(query.order_by(links.c.created_at))
    return [{"id": link, "created_at": created_at, "devices": count} for link, created_at, count in rows]


def add_link(connection: Connection, player_id: str, limit: int) -> str:
    """The new link's secret."""
    if len(links_of(connection, player_id)) >= limit:
        raise Refused("too_many_links", limit=limit)
    secret = keys.new_secret()
    row = {"id": keys.new_id(), "digest": keys.digest(secret), "player_id": player_id, "created_at": time.time()}
    connection.execute(insert(links), row)
    return secret


def follow_link(connection: Connection, secret: str) -> tuple[Player, str]:
    """The link's player, and a token that lasts as long as the link."""
    query = PLAYERS.add_columns(links.c.id.label("link")).join(links).where(links.c.digest == keys.digest(secret))
    row = connection.execute(query.with_for_update(of=links, read=True)).first()
    if row is None:
        raise Refused("no_link")
    return Player(row.id, row.name, row.bot), _issue_token(connection, row.id, row.link)


def revoke_link(connection: Connection, player_id: str, link_id: str) -> None:
    if not connection.execute(delete(links).where(links.c.id == link_id, links.c.player_id == player_id)).rowcount:
        raise Refused("no_link")
    pubsub.publish(connection, "revoked", [[player_id]])


def _issue_token(connection: Connection, player_id: str, link_id: str | None) -> str:
    token = keys.new_secret()
    connection.execute(insert(tokens), {"digest": keys.digest(token), "player_id": player_id, "link_id": link_id})
    return token
