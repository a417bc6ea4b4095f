"""Who may have a hint at a table, and how the others learn of it."""

from serai.server.tables.table import Table
from serai.server.text import NOTICES, Refused


def seat_to_hint(table: Table, player: str, asked: int | None) -> int:
    info = table.info
    index = info.own_seat(player, asked)
    if not info.hints:
        raise Refused("no_hints")
    info.require("playing")
    if info.seats[index].is_given_up:
        raise Refused("seat_given_up")
    if index not in info.awaited:
        raise Refused("nothing_to_hint")
    return index


def announce(table: Table, player: str, index: int, step: int) -> None:
    """Each step's hint is told once. The seat must still be the player's, and as the coach saw it."""
    seat = table.info.seats[seat_to_hint(table, player, index)]
    if seat.step != step:
        raise Refused("stale_step", step=seat.step)
    if seat.hinted != step:
        seat.hinted = step
        table.add_notice(NOTICES("hinted", name=seat.name), index)
