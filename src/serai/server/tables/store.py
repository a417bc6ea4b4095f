"""Tables and their journals. A change counts only if the table is still at the version that it was made from."""

import json
import time
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from serai.server.storage import engines, pubsub
from serai.server.storage.direct import Statement
from serai.server.storage.schema import journal, members, players, tables
from serai.server.tables.events import Event, Listeners

LATEST_FINISHED = 20
MOST_LISTED = 100
INFO_STEP = 256
"""`info` is padded to a multiple of this. Of a row that keeps its size, SQLite writes only the pages that changed."""

VERSION = select(tables.c.version).where(tables.c.id == bindparam("table"))
ADVANCE = Statement(
    update(tables).where(tables.c.id == bindparam("table"), tables.c.version == bindparam("base")),
    *("version", "journal_length", "listed", "due_at", "changed_at", "info"),
)
APPEND = Statement(insert(journal), "table_id", "number", "kind", "data")
DUE = Statement(select(tables.c.id).where(tables.c.due_at <= bindparam("moment")))
ROWS = select(tables.c.id, tables.c.info, tables.c.changed_at, tables.c.version)


class Entry(NamedTuple):
    """One line of a journal."""

    kind: str
    data: dict[str, Any]


class StoredTable(NamedTuple):
    version: int
    info: str
    origin: str
    entries: list[Entry]


class TableRow(NamedTuple):
    """A table without its game."""

    id: str
    info: str
    changed_at: float
    version: int


@dataclass(frozen=True)
class Change:
    """All that the database must be told when a table has changed."""

    table_id: str
    base: int
    """The version that it was made from, which is 0 for a new table."""
    info: str
    origin: str | None
    """Only for a new table."""
    first_entry: int
    entries: list[Entry]
    listed: bool
    due_at: float | None
    members: set[str] | None
    """The players whose list it is on, if they have changed or the game has ended."""
    is_over: bool
    events: list[Event]


def save(connection: Connection, changes: list[Change], listeners: Listeners) -> set[str]:
    """Store changes to different tables, and return the ids of those that nobody else had changed first."""
    now = time.time()
    in_lock_order = sorted(changes, key=lambda change: change.table_id)
    saved = [change for change in in_lock_order if _advance(connection, change, now)]
    lines = [
        {"table_id": change.table_id, "number": number, "kind": entry.kind, "data": json.dumps(entry.data)}
        for change in saved
        for number, entry in enumerate(change.entries, change.first_entry)
    ]
    APPEND.write(connection, lines)
    for change in saved:
        if change.members is not None:
            _set_members(connection, change, now if change.is_over else None)
        for event in change.events:
            listeners.tell(connection, event)
    pubsub.publish(connection, "changed", ([change.table_id, change.base + 1] for change in saved))
    return {change.table_id for change in saved}


def _advance(connection: Connection, change: Change, now: float) -> bool:
    row = {
        "version": change.base + 1,
        "journal_length": change.first_entry + len(change.entries),
        "listed": change.listed,
        "due_at": change.due_at,
        "changed_at": now,
        "info": change.info + " " * (-len(change.info) % INFO_STEP),
    }
    if change.base == 0:
        return engines.insert_if_new(connection, tables, {**row, "id": change.table_id, "origin": change.origin})
    return ADVANCE.write(connection, [{**row, "table": change.table_id, "base": change.base}]) == 1


def _set_members(connection: Connection, change: Change, ended_at: float | None) -> None:
    """Whoever dropped the table stays rid of it, and a player who has been forgotten has no list."""
    here = members.c.table_id == change.table_id
    connection.execute(delete(members).where(here, members.c.dropped.is_(False)))
    connection.execute(update(members).where(here).values(ended_at=ended_at))
    dropped = select(members.c.player_id).where(here)
    wanted = select(players.c.id).where(players.c.id.in_(change.members or ()), players.c.id.not_in(dropped))
    if found := connection.scalars(wanted.with_for_update(read=True, key_share=True)).all():
        rows = [{"table_id": change.table_id, "player_id": player, "ended_at": ended_at} for player in found]
        connection.execute(insert(members), rows)


def set_dropped(connection: Connection, table_id: str, player_id: str, dropped: bool) -> None:
    """Take a table off a player's own list, or put it back."""
    theirs = members.c.table_id == table_id, members.c.player_id == player_id
    connection.execute(update(members).where(*theirs).values(dropped=dropped))


def is_dropped(connection: Connection, table_id: str, player_id: str) -> bool:
    theirs = members.c.table_id == table_id, members.c.player_id == player_id
    return bool(connection.scalar(select(members.c.dropped).where(*theirs)))


def remove(connection: Connection, table_id: str, version: int) -> bool:
    """False if the table has changed since that version."""
    pubsub.publish(connection, "changed", [[table_id, None]])
    return connection.execute(delete(tables).where(tables.c.id == table_id, tables.c.version == version)).rowcount == 1


def version(connection: Connection, table_id: str) -> int | None:
    return connection.execute(VERSION, {"table": table_id}).scalar()


def load(connection: Connection, table_id: str, first_entry: int) -> StoredTable | None:
    """A table with its journal from an entry on. A journal only grows, so the two reads need no snapshot."""
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        return None
    wanted = journal.c.table_id == table_id, journal.c.number >= first_entry, journal.c.number < row.journal_length
    lines = connection.execute(select(journal.c.kind, journal.c.data).where(*wanted).order_by(journal.c.number)).all()
    if len(lines) != row.journal_length - first_entry:
        if version(connection, table_id) is None:
            return None
        raise ValueError(f"its journal has {first_entry + len(lines)} of its {row.journal_length} entries")
    return StoredTable(row.version, row.info, row.origin, [Entry(kind, json.loads(data)) for kind, data in lines])


def due(connection: Connection, moment: float) -> list[str]:
    return [table_id for (table_id,) in DUE.read(connection, moment=moment)]


def row_of(connection: Connection, table_id: str) -> TableRow | None:
    row = connection.execute(ROWS.where(tables.c.id == table_id)).first()
    return None if row is None else TableRow(*row)


def listed(connection: Connection) -> list[TableRow]:
    query = ROWS.where(tables.c.listed.is_(True)).order_by(tables.c.changed_at.desc()).limit(MOST_LISTED)
    return [TableRow(*row) for row in connection.execute(query)]


def _list_of(player_id: str) -> tuple[ColumnElement[bool], ...]:
    return members.c.player_id == player_id, members.c.dropped.is_(False)


def unfinished_of(connection: Connection, player_id: str) -> list[TableRow]:
    query = ROWS.join(members).where(*_list_of(player_id), members.c.ended_at.is_(None))
    return [TableRow(*row) for row in connection.execute(query.order_by(tables.c.changed_at.desc()))]


def dropped_by(connection: Connection, player_id: str) -> list[TableRow]:
    """The unfinished ones."""
    query = ROWS.join(members).where(members.c.player_id == player_id, members.c.dropped, members.c.ended_at.is_(None))
    return [TableRow(*row) for row in connection.execute(query.order_by(tables.c.changed_at.desc()).limit(MOST_LISTED))]


def finished_of(connection: Connection, player_id: str) -> list[TableRow]:
    query = ROWS.join(members).where(*_list_of(player_id), members.c.ended_at.is_not(None))
    latest = query.order_by(members.c.ended_at.desc()).limit(LATEST_FINISHED)
    return [TableRow(*row) for row in connection.execute(latest)]


def count_unfinished(connection: Connection, player_id: str) -> int:
    query = select(func.count()).where(*_list_of(player_id), members.c.ended_at.is_(None))
    return connection.execute(query).scalar_one()
