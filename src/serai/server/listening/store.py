"""Which bots are online, and where they are needed. It is all in the database, so every server knows."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, delete, insert, select, update

from serai.server.api.listening import Engagements
from serai.server.players.store import Player
from serai.server.storage.clock import Clock
from serai.server.storage.schema import listening_bots, players
from serai.server.tables import store as tables
from serai.server.tables.info import INFO, TableInfo

SECONDS_ONLINE = 30
"""A bot that has been silent for this long is offline."""
SECONDS_ACTIVE = 15 * 60
"""A table that has been quiet for this long no longer takes up a bot's room, until it awaits the bot."""
SECONDS_FOR_A_REMATCH = 60
MOST_LISTED = 50


class Listener(NamedTuple):
    player: Player
    games: list[str]
    most_tables: int
    seen_at: float


def online(connection: Connection, now: float, player_id: str | None = None) -> list[Listener]:
    """All of them, the oldest players first, or only the one that is named."""
    bots = listening_bots.c
    query = select(players.c.id, players.c.name, bots.games, bots.most_tables, bots.seen_at).join(listening_bots)
    query = query.where(bots.seen_at > now - SECONDS_ONLINE, players.c.banned_at.is_(None), players.c.bot)
    if player_id is not None:
        query = query.where(players.c.id == player_id)
    return [
        Listener(Player(row.id, row.name, bot=True), row.games.split(), row.most_tables, row.seen_at)
        for row in connection.execute(query.order_by(players.c.created_at).limit(MOST_LISTED))
    ]


def keep(connection: Connection, listener: Listener) -> None:
    player_id = listener.player.id
    connection.execute(select(players.c.id).where(players.c.id == player_id).with_for_update())
    row = {"games": " ".join(listener.games), "most_tables": listener.most_tables, "seen_at": listener.seen_at}
    if not connection.execute(update(listening_bots).where(listening_bots.c.player_id == player_id), row).rowcount:
        connection.execute(insert(listening_bots), {"player_id": player_id, **row})


def remove(connection: Connection, player_id: str) -> None:
    connection.execute(delete(listening_bots).where(listening_bots.c.player_id == player_id))


def active_tables(connection: Connection, player_id: str, clock: Clock) -> list[str]:
    return [
        row.id
        for row, info in _readable(tables.unfinished_of(connection, player_id))
        if player_id in info.playing()
        and (_changed_within(row, SECONDS_ACTIVE, clock) or set(info.awaited) & set(info.seats_of(player_id)))
    ]


def is_busy(connection: Connection, listener: Listener, clock: Clock) -> bool:
    return len(active_tables(connection, listener.player.id, clock)) >= listener.most_tables


def engagements(connection: Connection, listener: Listener, clock: Clock) -> Engagements:
    player_id = listener.player.id
    active = active_tables(connection, player_id, clock)
    lately = [
        row for row in tables.finished_of(connection, player_id) if _changed_within(row, SECONDS_FOR_A_REMATCH, clock)
    ]
    offered = [info.rematch for _, info in _readable(lately) if info.rematch and info.rematch not in active]
    return {"tables": active, "rematches": offered[: max(0, listener.most_tables - len(active))]}


def _changed_within(row: tables.TableRow, seconds: float, clock: Clock) -> bool:
    """A table's `changed_at` is not in club time."""
    return row.changed_at > clock.on_the_wall(clock.now()) - seconds


def _readable(rows: list[tables.TableRow]) -> Iterator[tuple[tables.TableRow, TableInfo]]:
    for row in rows:
        with suppress(ValidationError):
            yield row, INFO.validate_json(row.info)
