"""The seats' clocks: the time for a turn, the time bank, the time used, and what stops them."""

from serai.server.tables.info import Seat, TableInfo
from serai.server.tables.table import Table
from serai.server.text import NOTICES, Refused

SHARE_AFTER_TIMING_OUT = 0.1
"""The least share of a full bank that a player comes back with, so that they have time to move."""


def check(info: TableInfo) -> None:
    if info.increment_seconds and info.bank_seconds is None:
        raise Refused("invalid", cause="increment_seconds needs a time bank: give bank_seconds too")


def set_up(info: TableInfo) -> None:
    for seat in info.seats:
        if seat.player:
            seat.used, seat.bank = 0, info.bank_seconds or 0


def begin_turn(table: Table, seat: Seat) -> None:
    """The increment comes with each turn after the first, so a take-back cannot earn it twice."""
    restart(table, seat)
    if seat.turns and seat.is_played_by_person:
        seat.bank += table.info.increment_seconds


def restart(table: Table, seat: Seat) -> None:
    """Give the seat a whole turn's time."""
    seat.since = _resumes_at(table.info, seat, _reading(table))


def refill(info: TableInfo, seat: Seat) -> None:
    """For a player who comes back after their time ran out."""
    if info.bank_seconds is not None:
        seat.bank = max(seat.bank, info.increment_seconds, SHARE_AFTER_TIMING_OUT * info.bank_seconds)


def follow(table: Table) -> None:
    """Run the clocks of the people who are awaited, and stop all others."""
    info, now = table.info, table.clock.now()
    running = set() if info.paused_at is not None else set(info.awaited_people())
    for index, seat in enumerate(info.seats):
        if index not in running:
            _stop(seat, now)
        elif seat.runs_from is None and seat.used is not None:
            seat.runs_from = _resumes_at(info, seat, now)


def present_run(seat: Seat, now: float) -> float:
    """For how many seconds the seat's clock has been running."""
    return 0 if seat.runs_from is None else max(0, now - seat.runs_from)


def set_paused(table: Table, paused: bool) -> None:
    info = table.info
    if paused == (info.paused_at is not None):
        return
    info.require("playing")
    now = table.clock.now()
    if info.paused_at is not None:
        for seat in info.seats:
            seat.since += _resumes_at(info, seat, now) - _resumes_at(info, seat, info.paused_at)
    info.paused_at = now if paused else None
    table.add_notice(NOTICES("paused" if paused else "resumed"))


def set_holiday(table: Table, seat: Seat, until: float | None) -> None:
    """Begin, lengthen or end a holiday. The seat keeps exactly the time that it had left."""
    if until == seat.holiday_until:
        return
    info, reading = table.info, _reading(table)
    _stop(seat, reading)
    seat.since -= _resumes_at(info, seat, reading)
    seat.holiday_until = until
    seat.since += _resumes_at(info, seat, reading)


def _stop(seat: Seat, now: float) -> None:
    if seat.runs_from is not None and seat.used is not None:
        run = present_run(seat, now)
        seat.used, seat.bank, seat.runs_from = round(seat.used + run, 3), round(max(0, seat.bank - run), 3), None


def _reading(table: Table) -> float:
    """The table's own time, which stands still in a pause."""
    return table.clock.now() if table.info.paused_at is None else table.info.paused_at


def _resumes_at(info: TableInfo, seat: Seat, moment: float) -> float:
    """The first moment from this one on at which the seat is not on holiday."""
    return max(moment, info.holiday_of(seat) or moment)
