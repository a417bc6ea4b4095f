"""The log of what owners did. An entry names players only by their ids, so that they can be forgotten."""

import json
import time

from sqlalchemy import Connection, insert, select

from serai.core.messages import Message
from serai.server import keys
from serai.server.api.console import Named, OwnerAct
from serai.server.owners.events import OwnerActed
from serai.server.storage.schema import owner_log, players

PAGE = 100


def add(
    connection: Connection,
    owner_id: str | None,
    act: Message,
    player_id: str | None = None,
    table_id: str | None = None,
) -> None:
    """Call this in the transaction of the act. The message must hold no secret, and no player's name."""
    row = {"id": keys.new_id(), "at": time.time(), "by_operator": owner_id is None, "act": json.dumps(act)}
    connection.execute(insert(owner_log), {**row, "owner_id": owner_id, "player_id": player_id, "table_id": table_id})


def add_act_at_table(connection: Connection, event: OwnerActed) -> None:
    add(connection, event.owner_id, event.act, table_id=event.table_id)


def latest(connection: Connection, before: float | None) -> list[OwnerAct]:
    query = select(owner_log).order_by(owner_log.c.at.desc()).limit(PAGE)
    rows = connection.execute(query if before is None else query.where(owner_log.c.at < before)).all()
    ids = {each for row in rows for each in (row.owner_id, row.player_id)}
    found = connection.execute(select(players.c.id, players.c.name).where(players.c.id.in_(ids)))
    named: dict[str, Named] = {row.id: {"id": row.id, "name": row.name} for row in found}
    return [
        {
            "at": row.at,
            "act": json.loads(row.act),
            "by_operator": row.by_operator,
            "owner": named.get(row.owner_id),
            "player": named.get(row.player_id),
            "table": row.table_id,
        }
        for row in rows
    ]
