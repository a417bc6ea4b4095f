"""Voids a result: it leaves its players' records, and each gets back what it did to their rating."""

import json
from typing import Any

from sqlalchemy import Connection, Row, delete, func, select, update

from serai.core.ratings import ELO_PER_MU
from serai.server.owners import log
from serai.server.owners.caller import Owner
from serai.server.owners.events import ResultVoided
from serai.server.owners.tables import unless_refused
from serai.server.owners.text import ACTS, OwnerRefused
from serai.server.storage import engines
from serai.server.storage.schema import ratings, results
from serai.server.tables.events import Listeners
from serai.server.tables.table import Table
from serai.server.text import NOTICES


async def void(owner: Owner, table_id: str) -> None:
    """The table, if there is one, is marked first, so that the act can be sent again if it fails half way."""
    club = owner.club
    await club.database.read(_rows, table_id)
    with unless_refused("damaged", "no_table"):
        await club.tables.change(table_id, _mark)
    await club.database.write(_void, owner.id, table_id, club.listeners)


def _rows(connection: Connection, table_id: str) -> list[Row[Any]]:
    if rows := list(connection.execute(select(results).where(results.c.table_id == table_id))):
        return rows
    raise OwnerRefused("no_game_result")


def _mark(table: Table) -> None:
    result = table.info.result
    if result and not result.get("voided"):
        table.info.result = {**result, "rated": False, "voided": True}
        table.add_notice(NOTICES("voided"))


def _void(connection: Connection, owner_id: str | None, table_id: str, listeners: Listeners) -> None:
    engines.one_at_a_time(connection)
    rows = _rows(connection, table_id)
    listeners.tell(connection, ResultVoided(table_id))
    connection.execute(delete(results).where(results.c.table_id == table_id))
    rated = [row for row in rows if row.rated]
    for row in rated:
        _refund(connection, row)
    levels = {seat["level"] for row in rated[:1] for seat in json.loads(row.others or "[]")}
    theirs = ratings.c.game == rows[0].game, ratings.c.contender.in_(levels - {None})
    connection.execute(update(ratings).where(*theirs).values(games=ratings.c.games - 1))
    connection.execute(delete(ratings).where(ratings.c.game == rows[0].game, ratings.c.games <= 0))
    log.add(connection, owner_id, ACTS("voided"), table_id=table_id)


def _refund(connection: Connection, row: Row[Any]) -> None:
    """Later games are not rated again. A result of release 0.1.0 does not say what it changed, and refunds nothing."""
    change = 0 if row.elo_before is None else row.elo_after - row.elo_before
    left = results.c.player_id == row.player_id, results.c.game == row.game, results.c.rated, results.c.comparable
    best = connection.scalar(select(func.max(results.c.score)).where(*left)) or 0
    theirs = ratings.c.game == row.game, ratings.c.contender == row.player_id
    refunded = {"mu": ratings.c.mu - change / ELO_PER_MU, "games": ratings.c.games - 1, "best": best}
    connection.execute(update(ratings).where(*theirs).values(refunded))
