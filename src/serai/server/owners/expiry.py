"""Clears away the guests who never played and the tables at which nothing happens."""

import time
from functools import partial

from sqlalchemy import ColumnElement, Connection, exists

from serai.server.club import Club
from serai.server.owners import lists
from serai.server.owners.invitations import DAY
from serai.server.owners.profile import Profile
from serai.server.owners.tables import remove, unless_refused
from serai.server.players import forgetting, references, store
from serai.server.players.store import Player
from serai.server.storage.schema import players, tables, tokens
from serai.server.storage.sections import Section
from serai.server.tables import endings
from serai.server.tables.store import ROWS, TableRow
from serai.server.tables.table import Table
from serai.server.text import NOTICES, Refused

GUESTS_AT_A_TIME = 50
"""Forgetting one reads all the journals."""


class Watch(Section):
    key = "expiry"

    since: float | None = None
    """Idleness counts from here at the earliest, so that an upgrade takes nothing away without warning."""


async def expire(club: Club) -> None:
    now, settings = time.time(), club.settings
    watched = now - await club.database.write(_watched_since, now)
    if 0 < settings.idle_table_days * DAY <= watched:
        await _expire_tables(club, now - settings.idle_table_days * DAY)
    if 0 < settings.idle_guest_days * DAY <= watched:
        await _expire_guests(club, now - settings.idle_guest_days * DAY)


def _watched_since(connection: Connection, now: float) -> float:
    since = Watch.read(connection).since
    if since is None:
        Watch(since=now).write(connection)
    return now if since is None else since


async def _expire_tables(club: Club, cutoff: float) -> None:
    for row in await club.database.read(_dead_tables, lists.has_status("waiting"), cutoff):
        with unless_refused("stale_step"):
            await club.database.write(remove, row, club.listeners)
            club.tables.invalidate(row.id, None)
    for row in await club.database.read(_dead_tables, lists.has_status("playing"), cutoff):
        with unless_refused("damaged", "no_table"):
            await club.tables.change(row.id, _call_off, row.version)


def _dead_tables(connection: Connection, status: ColumnElement[bool], cutoff: float) -> list[TableRow]:
    """A table with a running clock will come to its end by itself."""
    query = ROWS.where(status, tables.c.changed_at < cutoff, tables.c.due_at.is_(None))
    return [TableRow(*row) for row in connection.execute(query)]


def _call_off(table: Table, version: int) -> None:
    if table.version == version:
        table.add_notice(NOTICES("expired"))
        endings.finish(table, "aborted")


async def _expire_guests(club: Club, cutoff: float) -> None:
    await club.tokens.usage.save()
    for player in await club.database.read(_unused_guests, cutoff):
        with unless_refused("unknown_player"):
            await forgetting.forget(club, player, partial(_require_unused, player.id, cutoff))


def _unused_guests(connection: Connection, cutoff: float, *more: ColumnElement[bool]) -> list[Player]:
    """Those who have nothing but their devices, and whose role or ban would not be missed."""
    kept: list[ColumnElement[bool]] = [players.c.owner, players.c.banned_at.is_not(None)]
    kept += [exists().where(column == players.c.id) for column in references.columns() if column.table is not tokens]
    kept.append(exists().where(tables.c.info.contains(players.c.id)))
    if Profile.read(connection).members_only:
        kept.append(players.c.member)
    query = store.PLAYERS.where(cutoff > lists.SEEN_AT, *more, *(~reason for reason in kept))
    return [Player(*row) for row in connection.execute(query.limit(GUESTS_AT_A_TIME))]


def _require_unused(player_id: str, cutoff: float, connection: Connection) -> None:
    store.lock(connection, player_id)
    if not _unused_guests(connection, cutoff, players.c.id == player_id):
        raise Refused("unknown_player")
