"""Private links. They form a tree: a link's parent is the one that its maker came by."""

import time
from collections import Counter
from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from serai.server import keys
from serai.server.api.players import Link
from serai.server.players import store
from serai.server.players.store import Device, Pass
from serai.server.storage import pubsub
from serai.server.storage.schema import links, recovery_codes, tokens
from serai.server.text import Refused


def of_player(connection: Connection, player_id: str) -> list[Link]:
    theirs = select(links).where(links.c.player_id == player_id, _is_unexpired())
    rows = connection.execute(theirs.order_by(links.c.created_at)).all()
    if not rows:
        return []
    parents = {row.id: row.parent_id for row in rows}
    devices = Counter(connection.scalars(select(tokens.c.link_id).where(tokens.c.player_id == player_id)))
    behind_code = connection.scalar(select(recovery_codes.c.link_id).where(recovery_codes.c.player_id == player_id))
    branches = [_branch(row.id, parents) for row in rows]
    return [
        {
            "id": row.id,
            "created_at": row.created_at,
            "devices": sum(devices[link] for link in branch),
            "recovery_code": behind_code in branch,
        }
        for row, branch in zip(rows, branches, strict=True)
    ]


def add(connection: Connection, maker: Device, limit: int) -> str:
    """Store a new link, and return its secret."""
    parent_id = store.lock_as(connection, maker)
    if len(_parents(connection, maker.player_id)) >= limit:
        raise Refused("too_many_links", limit=limit)
    return _insert(connection, maker.player_id, parent_id=parent_id)


def add_for_recovery(connection: Connection, player_id: str, seconds: float) -> str:
    """Store a link that works once, in place of any earlier such link, and return its secret."""
    connection.execute(delete(links).where(links.c.player_id == player_id, links.c.expires_at.is_not(None)))
    return _insert(connection, player_id, expires_at=time.time() + seconds)


def find(connection: Connection, secret: str) -> Pass:
    query = store.AT_THE_DOOR.add_columns(links.c.id.label("link"), links.c.expires_at).join(links)
    row = connection.execute(query.where(links.c.digest == keys.digest(secret), _is_unexpired())).first()
    if row is None:
        raise Refused("no_link")
    return Pass(store.admitted(row), row.link, works_once=row.expires_at is not None)


def revoke(connection: Connection, caller: Device, link_id: str) -> None:
    """Delete a link and all that came through it: devices, their links and their recovery code.

    The caller stays, as it may be the only device that still has its cookie.
    """
    came_by = store.lock_as(connection, caller)
    parents = _parents(connection, caller.player_id)
    if link_id not in parents:
        raise Refused("no_link")
    branch = _branch(link_id, parents)
    if came_by in branch:
        connection.execute(update(tokens).where(tokens.c.digest == caller.digest).values(link_id=parents[link_id]))
    connection.execute(delete(links).where(links.c.id.in_(branch)))
    pubsub.publish(connection, "revoked", [[caller.player_id]])


def _insert(connection: Connection, player_id: str, **more: str | float | None) -> str:
    secret = keys.new_secret()
    row = {"id": keys.new_id(), "digest": keys.digest(secret), "player_id": player_id, "created_at": time.time()}
    connection.execute(insert(links), {**row, **more})
    return secret


def _is_unexpired() -> ColumnElement[bool]:
    return links.c.expires_at.is_(None) | (links.c.expires_at > time.time())


def _parents(connection: Connection, player_id: str) -> dict[str, str | None]:
    theirs = links.c.player_id == player_id, _is_unexpired()
    rows = connection.execute(select(links.c.id, links.c.parent_id).where(*theirs))
    return {row.id: row.parent_id for row in rows}


def _branch(link_id: str, parents: Mapping[str, str | None]) -> list[str]:
    """A link and all its descendants."""
    branch = [link_id]
    for link in branch:
        branch.extend(child for child, parent in parents.items() if parent == link)
    return branch
