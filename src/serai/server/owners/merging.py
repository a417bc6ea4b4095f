"""Merges two players who are one person. The one who goes is signed out everywhere, and the other gets all they had."""

from contextlib import suppress

from pydantic import ValidationError
from sqlalchemy import Connection, delete, func, select, update

from serai.server.editions.merging import settle_names
from serai.server.owners import lists, log
from serai.server.owners.caller import Owner
from serai.server.owners.players import as_player, no_owner
from serai.server.owners.tables import tell_games_of
from serai.server.owners.text import ACTS, OwnerRefused
from serai.server.players import references, store
from serai.server.players.renaming import rename_seats
from serai.server.results.store import seals_of
from serai.server.slow import holidays
from serai.server.storage import engines, pubsub
from serai.server.storage.schema import (
    journal,
    links,
    players,
    ratings,
    recovery_codes,
    results,
    tables,
    tokens,
)
from serai.server.tables import erasure
from serai.server.tables.info import INFO, TableInfo


async def merge(owner: Owner, old_id: str, new_id: str) -> None:
    club, database = owner.club, owner.club.database
    await database.read(_require_mergeable, owner.id, old_id, new_id)
    if new_id == owner.id:
        seals = await database.read(seals_of, results.c.player_id == old_id)
        if await club.seals.closed_among(seals.values(), owner.id):
            raise OwnerRefused("merge_shows_deal")
    await tell_games_of(club, old_id, "merged")
    table_ids = await database.read(erasure.knowing_of, old_id)
    club.alerts.expect(new_id)
    try:
        table_ids = await database.write(_merge, owner.id, old_id, new_id, table_ids, club.clock.now())
    finally:
        club.tokens.invalidate(old_id)
        club.sockets.invalidate(old_id)
        for table_id in table_ids:
            club.tables.invalidate(table_id, None)
    await rename_seats(club, as_player(await database.read(lists.player, new_id)))
    await holidays.tell_tables(club, new_id)


def _require_mergeable(connection: Connection, owner_id: str | None, old_id: str, new_id: str) -> None:
    if old_id == new_id:
        raise OwnerRefused("same_player")
    no_owner(connection, old_id)
    if lists.player(connection, new_id)["banned"]:
        raise OwnerRefused("is_banned")
    for table_id in erasure.unfinished(connection, old_id):
        info = _info_of(connection, table_id)
        if info and {old_id, new_id} <= {each for seat in info.seats for each in (seat.player, seat.lent_by)}:
            raise OwnerRefused("seated_together", table=table_id)
        if info and info.status == "playing" and new_id == owner_id and info.seats_of(old_id):
            raise OwnerRefused("merge_shows_secrets")


def _merge(
    connection: Connection, owner_id: str | None, old_id: str, new_id: str, known: list[str], now: float
) -> list[str]:
    """Returns the ids of the tables that it changed."""
    for player_id in sorted([old_id, new_id]):
        store.lock(connection, player_id)
    table_ids = sorted({*known, *erasure.unfinished(connection, old_id)})
    connection.execute(select(tables.c.id).where(tables.c.id.in_(table_ids)).order_by(tables.c.id).with_for_update())
    _require_mergeable(connection, owner_id, old_id, new_id)
    for table_id in table_ids:
        _rewrite(connection, table_id, old_id, new_id)
    engines.one_at_a_time(connection)
    _merge_ratings(connection, old_id, new_id)
    settle_names(connection, old_id, new_id)
    holidays.keep_the_longest(connection, [old_id, new_id], now)
    for credentials in recovery_codes, tokens, links:  # Or whoever held them would be signed in as the other.
        connection.execute(delete(credentials).where(credentials.c.player_id == old_id))
    references.transfer(connection, old_id, new_id)
    both = connection.execute(select(players).where(players.c.id.in_([old_id, new_id]))).all()
    merged = {"member": any(row.member for row in both), "created_at": min(row.created_at for row in both)}
    connection.execute(update(players).where(players.c.id == new_id).values(merged))
    connection.execute(delete(players).where(players.c.id == old_id))
    log.add(connection, owner_id, ACTS("merged"), new_id)
    pubsub.publish(connection, "revoked", [[old_id]])
    pubsub.publish(connection, "changed", [[table_id, None] for table_id in table_ids])
    return table_ids


def _info_of(connection: Connection, table_id: str) -> TableInfo | None:
    with suppress(ValidationError):
        return INFO.validate_json(connection.scalar(select(tables.c.info).where(tables.c.id == table_id)) or "")
    return None


def _rewrite(connection: Connection, table_id: str, old_id: str, new_id: str) -> None:
    """An id is 80 random bits, so it is replaced wherever it stands, whichever feature put it there."""
    lines = update(journal).where(journal.c.table_id == table_id, journal.c.data.contains(old_id))
    connection.execute(lines.values(data=func.replace(journal.c.data, old_id, new_id)))
    if info := _info_of(connection, table_id):
        info.erasures += 1
        row = {"info": INFO.dump_json(info).decode().replace(old_id, new_id), "version": tables.c.version + 1}
        connection.execute(update(tables).where(tables.c.id == table_id).values(row))


def _merge_ratings(connection: Connection, old_id: str, new_id: str) -> None:
    """Of two ratings for one game, the more certain stays. The other's changes go, as voiding would refund them."""
    rows = connection.execute(select(ratings).where(ratings.c.contender.in_([old_id, new_id]))).all()
    for game in {row.game for row in rows}:
        own = [row for row in rows if row.game == game]
        surest = min(own, key=lambda row: row.sigma)
        totals = {"games": sum(row.games for row in own), "best": max(row.best for row in own)}
        theirs = update(ratings).where(ratings.c.game == game, ratings.c.contender == new_id)
        connection.execute(theirs.values(mu=surest.mu, sigma=surest.sigma, **totals))
        given_up = results.c.player_id.in_([row.contender for row in own if row is not surest])
        unnoted = update(results).where(results.c.game == game, given_up)
        connection.execute(unnoted.values(elo_before=None, elo_after=None, provisional=None))
