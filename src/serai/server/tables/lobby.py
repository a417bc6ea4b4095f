"""The waiting room: seats are taken, added and dropped until the game starts."""

import secrets
from collections import Counter
from dataclasses import replace

from serai.games import find_game
from serai.server import user_text
from serai.server.players.store import Player
from serai.server.settings import Limits
from serai.server.tables import absences, clocks, endings, turns
from serai.server.tables.events import GameStarted, TableListed
from serai.server.tables.info import Seat, TableInfo
from serai.server.tables.table import Table
from serai.server.text import NOTICES, Refused

STEPS_BETWEEN_OWN_SEATS = 1_000_000
"""A player's seats never share a step, so a move that is sent again cannot land on another of them."""


def seat_for(player: Player, local_name: str | None = None) -> Seat:
    return Seat(player.id, local_name or player.name, program=player.bot, local=local_name is not None)


def new_seat(kind: str, name: str | None, index: int, host: Player, limits: Limits) -> Seat:
    if kind == "local":
        named = name is not None and name.strip()
        return seat_for(host, user_text.name(named, limits.name_length) if named else f"{host.name} {index + 1}")
    return Seat() if kind == "human" else Seat(level=kind)


def party_of(info: TableInfo, player: Player) -> list[Seat]:
    """Fresh seats for the player and for all who shared their device."""
    held = [info.seats[index] for index in info.seats_of(player.id)]
    return [seat_for(player, seat.name if seat.local else None) for seat in held]


def take_seats(info: TableInfo, player: Player, party: list[Seat]) -> None:
    """Seat a party in the first open seats. A player who is seated already stays so."""
    if info.seats_of(player.id):
        return
    if player.id in info.removed:
        raise Refused("removed")
    free = [index for index, seat in enumerate(info.seats) if seat.is_open]
    if len(free) < len(party):
        raise Refused("full")
    for index, seat in zip(free, party, strict=False):
        info.seats[index] = replace(seat)


def join(table: Table, player: Player, party: list[Seat], is_at_limit: bool) -> None:
    if is_at_limit and player.id not in table.info.members():
        raise Refused("too_many_tables", limit=table.settings.limits.tables_per_player)
    info, name = table.info, table.free_name(player.name, player.id)
    take_seats(info, player, [seat if seat.local else replace(seat, name=name) for seat in party])
    if info.host_left and not pass_on_host(table, player.id):
        info.host_left = False


def rename(table: Table, player: Player) -> None:
    for seat in table.info.seats:
        if seat.holder == player.id and not seat.local:
            seat.name = table.free_name(player.name, player.id)


def pass_on_host(table: Table, successor: str | None = None) -> bool:
    """Give the role to another player: by default the first who is seated, people before programs. False if none is."""
    info = table.info
    seats = [seat for seat in info.seats if seat.player in info.playing() - {info.host}]
    for seat in sorted(seats, key=lambda seat: seat.program):
        if seat.player and successor in (None, seat.player):
            info.host, info.host_left = seat.player, False
            table.add_notice(NOTICES("new_host", name=seat.name), player=seat.player)
            return True
    return False


def leave(table: Table, player: str) -> None:
    info = table.info
    info.own_seat(player, None)
    info.require("waiting")
    for index in info.seats_of(player):
        info.seats[index] = Seat()
    if player == info.host:
        info.host_left = not pass_on_host(table)


def resize(table: Table, seats: list[Seat]) -> None:
    info = table.info
    info.require("waiting")
    kind = find_game(info.game)
    if table.origin.opening is not None and len(seats) != len(info.seats):
        raise Refused("seats_fixed", players=len(info.seats))
    if len(seats) < kind.player_counts[0]:
        raise Refused("too_few", least=kind.player_counts[0])
    if len(seats) > kind.player_counts[-1]:
        raise Refused("full")
    info.seats = seats


def settle(table: Table) -> None:
    """What follows from any change: a full table starts, a deserted one begins to wait, and clocks start or stop."""
    info = table.info
    if info.status == "waiting":
        info.make_names_distinct()
        if info.start == "full" and not any(seat.is_open for seat in info.seats):
            start(table)
        elif info.listed and not info.was_listed:
            info.was_listed = True
            table.emit(TableListed(table.id, info.host))
    absences.time_the_wait(table)
    clocks.follow(table)


def start(table: Table) -> None:
    info = table.info
    resize(table, [seat for seat in info.seats if not seat.is_open])
    info.host_left = False
    if info.random_order:
        secrets.SystemRandom().shuffle(info.seats)
    earlier: Counter[str] = Counter()
    for seat in info.seats:
        if seat.player:
            seat.turns = 0
            seat.step = earlier[seat.player] * STEPS_BETWEEN_OWN_SEATS
            earlier[seat.player] += 1
    for event in table.origin.opening or []:
        if "move" in event:
            info.seats[event["seat"]].last = event["move"]
    info.status = "playing"
    clocks.set_up(info)
    table.deal()
    if table.game.is_over:
        endings.finish(table, "played_out")
    else:
        turns.begin_turn(table)
        table.emit(GameStarted(table.id, info.playing()))
