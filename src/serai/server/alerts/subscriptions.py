"""Who wants alerts. A push subscription belongs to a device's token, so it ends when that device is signed out."""

import time
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import BindParameter, Connection, bindparam, delete, insert, null, or_, select, union

from serai.server.alerts.notes import Language
from serai.server.players import store as players
from serai.server.players.store import Device
from serai.server.storage import schema
from serai.server.storage.direct import Statement
from serai.server.storage.schema import channel_players, push_key, push_subscriptions, tokens

MOST_DEVICES = 10
"""Of one player. A further subscription replaces the one that was renewed longest ago."""

OWNED = push_subscriptions.join(tokens)
PLAYERS: BindParameter[list[str]] = bindparam("players", expanding=True)
WISHES = union(
    select(tokens.c.digest).select_from(OWNED).where(tokens.c.player_id.in_(PLAYERS)),
    select(null()).where(channel_players.c.player_id.in_(PLAYERS)),
)


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: Language
    site: str
    """The club's address, by which the push service can find its operator."""


FIELDS = [push_subscriptions.c[name] for name in Subscription._fields]
OF_DEVICE = Statement(
    select(tokens.c.player_id, *FIELDS)
    .select_from(OWNED.join(schema.players))
    .where(tokens.c.digest == bindparam("device"), schema.players.c.banned_at.is_(None))
)


def private_key(connection: Connection) -> str:
    return str(connection.execute(select(push_key)).scalar_one())


def subscribe(connection: Connection, device: Device, subscription: Subscription) -> None:
    """A browser that has become another player stops hearing of the earlier one's games."""
    players.lock_as(connection, device)
    rows = push_subscriptions.c
    connection.execute(
        delete(push_subscriptions).where(or_(rows.device == device.digest, rows.endpoint == subscription.endpoint))
    )
    row = {**subscription._asdict(), "device": device.digest, "renewed_at": time.time()}
    connection.execute(insert(push_subscriptions), row)
    own = select(rows.device).select_from(OWNED).where(tokens.c.player_id == device.player_id)
    oldest = own.order_by(rows.renewed_at.desc()).offset(MOST_DEVICES)
    connection.execute(delete(push_subscriptions).where(rows.device.in_(connection.scalars(oldest).all())))


def unsubscribe(connection: Connection, digest: str) -> None:
    connection.execute(delete(push_subscriptions).where(push_subscriptions.c.device == digest))


def drop(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(push_subscriptions).where(push_subscriptions.c.endpoint == endpoint))


def of_device(connection: Connection, digest: str) -> tuple[str, Subscription] | None:
    """The device's player and subscription. A banned player hears nothing."""
    rows = OF_DEVICE.read(connection, device=digest)
    return (rows[0][0], Subscription(*rows[0][1:])) if rows else None


def wishes_of(connection: Connection, player_ids: Collection[str]) -> tuple[list[str], bool]:
    """These players' subscribed devices, and whether any of them wants to be named in the channel, in one query."""
    found = connection.scalars(WISHES, {"players": list(player_ids)}).all()
    return [digest for digest in found if digest], None in found


def set_named_in_channel(connection: Connection, device: Device, is_named: bool) -> None:
    players.lock_as(connection, device)
    connection.execute(delete(channel_players).where(channel_players.c.player_id == device.player_id))
    if is_named:
        connection.execute(insert(channel_players), {"player_id": device.player_id})


def named_in_channel(connection: Connection, player_ids: Collection[str]) -> set[str]:
    """Those of these players who want the channel to hear of their turns."""
    return set(connection.scalars(select(channel_players).where(channel_players.c.player_id.in_(player_ids))))


def everyone(connection: Connection) -> set[str]:
    """The players who want alerts of either kind."""
    return set(connection.scalars(union(select(tokens.c.player_id).select_from(OWNED), select(channel_players))))


def archived(connection: Connection, player_id: str) -> dict[str, Any]:
    """For the player's archive. Whoever has a subscription's address and keys can push to it, so they stay out."""
    columns = push_subscriptions.c.language, push_subscriptions.c.renewed_at
    rows = connection.execute(select(*columns).select_from(OWNED).where(tokens.c.player_id == player_id))
    return {"push": [dict(row) for row in rows.mappings()], "channel": bool(named_in_channel(connection, [player_id]))}
