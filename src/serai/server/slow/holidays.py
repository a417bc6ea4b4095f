"""Holidays, during which a player's clocks in slow games stand still. They are kept in club time, as clocks are."""

import math
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from serai.server.club import Club
from serai.server.players import store as players
from serai.server.players.store import Device
from serai.server.slow.text import SlowRefused
from serai.server.storage.schema import holidays, members
from serai.server.tables import clocks
from serai.server.tables.info import DAY
from serai.server.tables.table import Table
from serai.server.text import Refused

YEAR = 365 * DAY


class Account(NamedTuple):
    until: float | None
    days_taken: int
    """Those of the holidays that began in the past year."""


def account_of(connection: Connection, player_id: str, now: float) -> Account:
    recent = holidays.c.player_id == player_id, holidays.c.starts_at > now - YEAR
    until, days = connection.execute(
        select(func.max(holidays.c.ends_at), func.sum(holidays.c.days)).where(*recent)
    ).one()
    return Account(until if until is not None and until > now else None, days or 0)


def take(connection: Connection, device: Device, days: int, now: float, allowance: int) -> None:
    """Begin a holiday, or give the present one this length. So a request that is sent again costs nothing more."""
    players.lock_as(connection, device)
    left = max(0, allowance - account_of(connection, device.player_id, now).days_taken)
    present = connection.execute(select(holidays).where(*_present(device.player_id, now))).first()
    if days > left + (present.days if present else 0):
        raise SlowRefused("holiday_too_long", left=left)
    if present is None:
        row = {"player_id": device.player_id, "starts_at": now, "ends_at": now + days * DAY, "days": days}
        connection.execute(insert(holidays), row)
    elif (ends_at := present.starts_at + days * DAY) > now:
        connection.execute(update(holidays).where(*_present(device.player_id, now)).values(ends_at=ends_at, days=days))
    else:
        end(connection, device, now)


def end(connection: Connection, device: Device, now: float) -> None:
    """The days that have not begun are given back."""
    players.lock_as(connection, device)
    for starts_at in connection.scalars(select(holidays.c.starts_at).where(*_present(device.player_id, now))).all():
        begun = max(1, math.ceil((now - starts_at) / DAY))
        this = holidays.c.player_id == device.player_id, holidays.c.starts_at == starts_at
        connection.execute(update(holidays).where(*this).values(ends_at=now, days=begun))


def keep_the_longest(connection: Connection, player_ids: list[str], now: float) -> None:
    """Of the present holidays of players who are about to become one, only that which ends last remains."""
    present = select(holidays).where(holidays.c.player_id.in_(player_ids), holidays.c.ends_at > now)
    for row in connection.execute(present.order_by(holidays.c.ends_at)).all()[:-1]:
        connection.execute(delete(holidays).where(*_present(row.player_id, now)))


def _present(player_id: str, now: float) -> tuple[ColumnElement[bool], ...]:
    return holidays.c.player_id == player_id, holidays.c.ends_at > now


async def tell_tables(club: Club, player_id: str) -> None:
    """Bring all of the player's unfinished tables into line with their holiday."""
    await _tell(club, player_id, await club.database.read(_unfinished, player_id))


async def is_away(club: Club, player_id: str) -> bool:
    return await _until(club, player_id) is not None


async def cover(club: Club, player_id: str, table_id: str) -> Table:
    """Extend a holiday to a table that the player has just sat down at, and return the table as it then is."""
    await _tell(club, player_id, [table_id])
    return await club.tables.get(table_id, cached=True)


async def _tell(club: Club, player_id: str, table_ids: list[str]) -> None:
    """It goes round again if another request has changed the holiday meanwhile, so that the later one holds."""
    until = await _until(club, player_id)
    while True:
        for table_id in table_ids:
            try:
                await club.tables.change(table_id, _set_holiday, player_id, until)
            except Refused as refusal:
                if refusal.code not in ("server.damaged", "server.no_table"):
                    raise
        told, until = until, await _until(club, player_id)
        if told == until:
            return


async def _until(club: Club, player_id: str) -> float | None:
    return (await club.database.read(account_of, player_id, club.clock.now())).until


def _unfinished(connection: Connection, player_id: str) -> list[str]:
    """Also those that the player has dropped from their list, where their clock runs all the same."""
    theirs = members.c.player_id == player_id, members.c.ended_at.is_(None)
    return list(connection.scalars(select(members.c.table_id).where(*theirs)))


def _set_holiday(table: Table, player_id: str, until: float | None) -> None:
    info = table.info
    if info.status == "waiting" or info.is_slow:
        for seat in info.seats:
            if seat.player == player_id:
                clocks.set_holiday(table, seat, until)
