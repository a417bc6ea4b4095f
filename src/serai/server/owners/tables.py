"""What an owner can do to any table."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from serai.server.club import Club
from serai.server.owners import log
from serai.server.owners.caller import Owner
from serai.server.owners.events import OwnerActed, TableDeleted
from serai.server.owners.text import ACTS
from serai.server.tables import endings, erasure, store
from serai.server.tables.events import Listeners
from serai.server.tables.table import Table
from serai.server.text import NOTICES, Refused


def close(table: Table, owner_id: str | None) -> None:
    """Call a game off, so that it counts for nothing."""
    if table.notices and table.notices[-1]["code"] == "table.owner_closed":
        return
    table.info.require("playing")
    table.add_notice(NOTICES("owner_closed"))
    endings.finish(table, "aborted")
    table.emit(OwnerActed(table.id, owner_id, ACTS("closed_table")))


async def delete(owner: Owner, table_id: str) -> None:
    """A game under way is closed first, so that whatever waits for its end goes on. Its results outlive it."""
    club = owner.club
    with unless_refused("damaged", "not_started", "over"):
        await club.tables.change(table_id, close, owner.id)
    while row := await club.database.read(store.row_of, table_id):
        with unless_refused("stale_step"):
            await club.database.write(_delete, owner.id, row, club.listeners)
            return club.tables.invalidate(table_id, None)
    raise Refused("no_table")


def remove(connection: Connection, row: store.TableRow, listeners: Listeners) -> None:
    """Delete a table, unless it has changed since its row was read."""
    listeners.tell(connection, TableDeleted(row.id))
    if not store.remove(connection, row.id, row.version):
        raise Refused("stale_step", step=row.version)


async def tell_games_of(club: Club, player_id: str, notice: str) -> None:
    """Add a notice about the player to each game in which they hold a seat."""
    for table_id in await club.database.read(erasure.unfinished, player_id):
        with unless_refused("damaged", "no_table"):
            await club.tables.change(table_id, _tell, player_id, notice)


@contextmanager
def unless_refused(*codes: str) -> Iterator[None]:
    """Skip the rest of the block at one of these refusals."""
    try:
        yield
    except Refused as refusal:
        if refusal.code.removeprefix("server.") not in codes:
            raise


def _delete(connection: Connection, owner_id: str | None, row: store.TableRow, listeners: Listeners) -> None:
    remove(connection, row, listeners)
    log.add(connection, owner_id, ACTS("deleted_table"), table_id=row.id)


def _tell(table: Table, player_id: str, notice: str) -> None:
    if table.info.status != "over":
        for index in table.info.seats_of(player_id)[:1]:
            table.add_notice(NOTICES(notice, name=table.info.seats[index].name), index)
