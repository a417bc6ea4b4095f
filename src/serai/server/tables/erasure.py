"""Takes a player who is to be forgotten out of the tables, and leaves the others' games whole."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, Row, delete, select, union, update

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

tables, entries, members, players = schema.tables, schema.journal, schema.members, schema.players


async def leave_all(database: Database, cache: TableCache, player: Player) -> list[str]:
    """Give up every seat and role of the player's. Returns the ids of all the tables that know of them."""
    for table_id in await database.read(unfinished, player.id):
        try:
            await cache.change(table_id, _leave, player.id)
        except Refused as refusal:
            if refusal.code not in ("server.damaged", "server.no_table"):
                raise
    return await database.read(knowing_of, player.id)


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
            _erase_from(connection, table_id, info, player)
        pubsub.publish(connection, "changed", [[table_id, None]])
    connection.execute(delete(members).where(members.c.player_id == player.id))


def unfinished(connection: Connection, player_id: str) -> list[str]:
    """Also those that the player has dropped or resigned from, and so has on no list."""
    is_over = tables.c.info.contains('"status":"over"')
    return list(connection.scalars(select(tables.c.id).where(tables.c.info.contains(player_id), ~is_over)))


def knowing_of(connection: Connection, player_id: str) -> list[str]:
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


def _erase_from(connection: Connection, table_id: str, info: TableInfo, player: Player) -> None:
    """Erase the player's chat, and reword every other line of the journal that has their name."""
    own = {index for index, seat in enumerate(info.seats) if seat.player == player.id}
    own_names = {info.seats[index].name for index in own}
    here, spoken = entries.c.table_id == table_id, entries.c.kind.in_([journal.CHAT, journal.NOTICE])
    lines = [_Line.of(row) for row in connection.execute(select(entries).where(here, spoken))]
    theirs = {line.number for line in lines if line.is_about(player.id, own, own_names)}
    left = {(line.seat, line.name) for line in lines if line.number in theirs}
    inherited = _rename_seats(connection, info, own, left)
    for line in lines:
        if line.number in theirs:
            name = info.seats[line.seat].name if line.seat in own else None
            values = line.erased(name or NEUTRAL_NAME)
        elif name := inherited.get((line.data.get("player"), line.name)):
            values = line.renamed(name)
        else:
            continue
        connection.execute(update(entries).where(here, entries.c.number == line.number).values(values))

    info.removed_names.pop(player.id, None)
    info.removed = [other for other in info.removed if other != player.id]
    info.muted = [other for other in info.muted if other != player.id]
    info.erasures += 1
    row = {"info": INFO.dump_json(info).decode(), "version": tables.c.version + 1}
    connection.execute(update(tables).where(tables.c.id == table_id).values(row))


def _rename_seats(
    connection: Connection, info: TableInfo, own: set[int], left: set[tuple[int, str | None]]
) -> dict[tuple[str | None, str | None], str]:
    """A seat that was claimed by a link has kept the name that they `left` on it, and now takes its new player's.

    Returns the new name of each such seat, by its player and its old name.
    """
    inherited: dict[tuple[str | None, str | None], str] = {}
    for index, seat in enumerate(info.seats):
        others = [other.name or "" for other in info.seats if other is not seat]
        if index in own:
            seat.name, seat.claim, seat.holiday_until = names.unlike(NEUTRAL_NAME, others), None, None
        elif seat.player and (index, seat.name) in left:
            successor = connection.scalar(select(players.c.name).where(players.c.id == seat.player))
            inherited[seat.player, seat.name] = name = names.unlike(successor or NEUTRAL_NAME, others)
            seat.name = name
    return inherited


class _Line(NamedTuple):
    """A line of chat or a notice. Its methods give the journal's new values for it."""

    number: int
    is_chat: bool
    seat: int
    """-1 if it is about no seat."""
    name: str | None
    data: dict[str, Any]

    @classmethod
    def of(cls, row: Row[Any]) -> "_Line":
        """One that is garbled reads as empty, so that it cannot keep a player from being forgotten."""
        data = {}
        with suppress(ValueError):
            data = json.loads(row.data)
        seat, name = data.get("seat"), data.get("params", data).get("name")
        return cls(row.number, row.kind == journal.CHAT, -1 if seat is None else seat, name, data)

    def is_about(self, player_id: str, seats: set[int], seat_names: set[str | None]) -> bool:
        """A notice of release 0.1.0 has no player, and one from before a seat was claimed has its earlier player."""
        if self.data.get("player") == player_id:
            return True
        return self.name is not None and self.seat in seats and ("player" not in self.data or self.name in seat_names)

    def erased(self, name: str) -> dict[str, str]:
        return {"kind": journal.ERASED, "data": "{}"} if self.is_chat else self.renamed(name, player=None)

    def renamed(self, name: str, **more: None) -> dict[str, str]:
        code = self.data.get("code", "").removeprefix("table.")
        words = {"name": name} if self.is_chat else NOTICES(code, **{**self.data["params"], "name": name})
        return {"data": json.dumps({**self.data, **words, **more})}
