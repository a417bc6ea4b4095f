"""Takes a player who is to be forgotten out of the tables, and leaves the others' games whole."""

import json
from contextlib import suppress

from pydantic import ValidationError
from sqlalchemy import Connection, delete, select, union, update

from serai.server import names
from serai.server.players.store import Player
from serai.server.storage import pubsub, schema
from serai.server.storage.database import Database
from serai.server.tables import absences, journal, lobby
from serai.server.tables.cache import TableCache
from serai.server.tables.info import INFO, TableInfo
from serai.server.tables.table import Table
from serai.server.text import NOTICES, Refused

NEUTRAL_NAME = "Former player"

tables, entries, members = schema.tables, schema.journal, schema.members


async def leave_all(database: Database, cache: TableCache, player: Player) -> list[str]:
    """Give up every seat and role of the player's. Returns the ids of all the tables that know of them."""
    for table_id in await database.read(_unfinished, player.id):
        try:
            await cache.change(table_id, _leave, player.id)
        except Refused as refusal:
            if refusal.code not in ("server.damaged", "server.no_table"):
                raise
    return await database.read(_knowing_of, player.id)


def erase(connection: Connection, player: Player, table_ids: list[str]) -> None:
    """Remove the player's names and chat from those tables. One that nobody else sat at goes altogether."""
    joined = connection.scalars(select(members.c.table_id).where(members.c.player_id == player.id))
    for table_id in sorted({*table_ids, *joined}):
        text = connection.scalar(select(tables.c.info).where(tables.c.id == table_id).with_for_update())
        info = None
        with suppress(ValidationError):
            info = INFO.validate_json(text or "")
        if info is None or _is_only_theirs(info, player.id):
            if info is not None or player.id in (text or ""):  # Nothing can be taken out of a garbled table.
                connection.execute(delete(tables).where(tables.c.id == table_id))
        else:
            _erase_from_journal(connection, table_id, player, _neutralise(info, player.id))
            values = {"info": INFO.dump_json(info).decode(), "version": tables.c.version + 1}
            connection.execute(update(tables).where(tables.c.id == table_id).values(values))
        pubsub.publish(connection, "changed", [[table_id, None]])
    connection.execute(delete(members).where(members.c.player_id == player.id))


def _unfinished(connection: Connection, player_id: str) -> list[str]:
    """Also those that the player has dropped or resigned from, and so has on no list."""
    is_over = tables.c.info.contains('"status":"over"')
    return list(connection.scalars(select(tables.c.id).where(tables.c.info.contains(player_id), ~is_over)))


def _knowing_of(connection: Connection, player_id: str) -> list[str]:
    seated = select(tables.c.id).where(tables.c.info.contains(player_id))
    spoke = select(entries.c.table_id).where(entries.c.kind != journal.MOVE, entries.c.data.contains(player_id))
    return list(connection.scalars(union(seated, spoke)))


def _leave(table: Table, player_id: str) -> None:
    info = table.info
    if info.status == "waiting" and info.seats_of(player_id):
        lobby.leave(table, player_id)
    elif info.status == "playing":
        for index in info.seats_of(player_id):
            absences.resign(table, player_id, index)
    if info.host == player_id and info.status != "over":
        lobby.pass_on_host(table)


def _is_only_theirs(info: TableInfo, player_id: str) -> bool:
    return info.host == player_id and all(seat.player in (None, player_id) for seat in info.seats)


def _neutralise(info: TableInfo, player_id: str) -> dict[str, str]:
    """Returns the neutral name for each name that the player had at the table."""
    renamed = {info.removed_names.pop(player_id, ""): NEUTRAL_NAME}
    for seat in info.seats:
        if seat.player == player_id:
            neutral = names.unlike(NEUTRAL_NAME, [other.name or "" for other in info.seats])
            renamed[seat.name or ""], seat.name, seat.claim = neutral, neutral, None
    info.removed = [other for other in info.removed if other != player_id]
    info.muted = [other for other in info.muted if other != player_id]
    info.erasures += 1
    return renamed


def _erase_from_journal(connection: Connection, table_id: str, player: Player, renamed: dict[str, str]) -> None:
    """A notice names the player by id, or in release 0.1.0 only by a name that they had at the table."""
    here = entries.c.table_id == table_id
    rows = connection.execute(select(entries).where(here, entries.c.kind.in_([journal.CHAT, journal.NOTICE]))).all()
    for row in rows:
        data = json.loads(row.data)
        name = data.get("params", {}).get("name")
        is_theirs = data["player"] == player.id if "player" in data else name in (player.name, *renamed)
        if is_theirs and row.kind == journal.CHAT:
            values = {"kind": journal.ERASED, "data": "{}"}
        elif is_theirs:
            notice = NOTICES(data["code"].removeprefix("table."), name=renamed.get(name, NEUTRAL_NAME))
            values = {"data": json.dumps({**data, **notice, "player": None})}
        else:
            continue
        connection.execute(update(entries).where(here, entries.c.number == row.number).values(values))
