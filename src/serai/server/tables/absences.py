"""Every way in which a bot comes to play a person's seat or gives it back."""

import math

from serai.server.api.answers import Absence
from serai.server.settings import Settings
from serai.server.tables import clocks, endings
from serai.server.tables.events import Returned, StoodIn
from serai.server.tables.info import TableInfo
from serai.server.tables.table import Table
from serai.server.text import NOTICES, Refused


def stand_in(table: Table, index: int, absence: Absence, notice: str | None = None) -> None:
    seat = table.info.seats[index]
    seat.level, seat.absence, seat.votes = table.settings.stand_in, absence, []
    table.add_notice(NOTICES(notice or absence, name=seat.name), index)
    if seat.is_given_up:  # The offer was made to other people than are left.
        endings.drop_offer_to_abandon(table)
    elif seat.player:
        table.emit(StoodIn(table.id, {seat.player}))


def welcome_back(table: Table, index: int) -> None:
    seat = table.info.seats[index]
    if seat.can_return and seat.player:
        if seat.absence == "timed_out":
            clocks.refill(table.info, seat)
        seat.level, seat.absence, seat.shut_out = None, None, False
        clocks.restart(table, seat)
        table.add_notice(NOTICES("returned", name=seat.name), index)
        table.emit(Returned(table.id, {seat.player}))


def come_back(table: Table, player: str, asked: int | None) -> None:
    """To one seat, or to all that the player holds."""
    info = table.info
    first = info.own_seat(player, asked)
    info.require("playing")
    held = info.seats_of(player) if asked is None else [first]
    if all(info.seats[index].is_given_up for index in held):
        raise Refused("seat_given_up")
    for index in held:
        welcome_back(table, index)


def resign(table: Table, player: str, asked: int | None) -> None:
    index = table.info.own_seat(player, asked)
    if not table.info.seats[index].is_given_up:
        table.info.require("playing")
        table.info.seats[index].resigned_at = table.game.event_count
        stand_in(table, index, "resigned")


def time_out(table: Table) -> None:
    """Bots stand in for all whose clocks have run out."""
    now = table.clock.now()
    for index in table.info.awaited:
        deadline = table.info.deadline(index)
        if deadline is not None and deadline <= now:
            stand_in(table, index, "timed_out")


def time_the_wait(table: Table) -> None:
    """Note when the last person went missing, and forget it when one is back."""
    info = table.info
    if not info.is_deserted:
        info.deserted_at = None
    elif info.deserted_at is None:
        info.deserted_at = table.clock.now()


def hand_over_at(info: TableInfo, index: int, settings: Settings) -> float | None:
    """From when, in club time, the others may vote to hand the seat to a bot."""
    seat = info.seats[index]
    if info.has_clock or info.paused_at is not None or seat.level or index not in info.awaited:
        return None
    return seat.since + settings.hand_over_seconds


def hand_over(table: Table, player: str, index: int) -> None:
    """A host who holds no seat, as at a party's screen, has nothing to gain, and so needs no vote and no wait."""
    info = table.info
    if player != info.host or info.seats_of(player) or info.stakes_of(player):
        _vote_to_hand_over(table, player, index)
    elif not info.seat(index).can_return:
        info.require("playing")
        if index not in info.awaited_people():
            raise Refused("no_hand_over")
        stand_in(table, index, "handed_over", "stood_in")


def _vote_to_hand_over(table: Table, player: str, index: int) -> None:
    """It takes more than half of the other players. Those who keep the table waiting too count only if they vote."""
    info, now = table.info, table.clock.now()
    seat = info.seat(index)
    info.own_seat(player, None)
    info.require("playing")
    opens_at = hand_over_at(info, index, table.settings)
    if opens_at is None or seat.player == player:
        raise Refused("no_hand_over")
    if now < opens_at:
        raise Refused("too_soon", seconds=math.ceil(opens_at - now))
    if all(info.seats[own].is_given_up for own in info.seats_of(player)):
        raise Refused("seat_given_up")
    if player not in seat.votes:
        seat.votes.append(player)
    present = {
        other.player for at, other in enumerate(info.seats) if other.is_played_by_person and at not in info.awaited
    }
    if 2 * len(seat.votes) > len((present | set(seat.votes)) - {seat.player}):
        stand_in(table, index, "handed_over")
