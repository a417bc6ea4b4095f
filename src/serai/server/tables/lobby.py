"""The waiting room: seats are taken, added and dropped until the game starts."""

import secrets
from collections import Counter

from serai.games import find_game
from serai.server import words
from serai.server.settings import Limits
from serai.server.storage.players import Player
from serai.server.tables import turns
from serai.server.tables.sitting import Seat, Sitting
from serai.server.tables.table import Table
from serai.server.text import Refused

STEPS_BETWEEN_OWN_SEATS = 1_000_000
"""A player's seats never share a step, so a move that is sent again cannot land on another of them."""


def seat_for(player: Player, local_name: str | None = None) -> Seat:
    return Seat(player.id, local_name or player.name, program=player.bot, local=local_name is not None)


def new_seat(kind: str, name: str | None, index: int, host: Player, limits: Limits) -> Seat:
    if kind == "local":
        named = name is not None and name.strip()
        return seat_for(host, words.name(named, limits.name_length) if named else f"{host.name} {index + 1}")
    return Seat() if kind == "human" else Seat(level=kind)


def party_of(sitting: Sitting, player: Player) -> list[Seat]:
    """Fresh seats for the player and for all who shared their device."""
    held = [sitting.seats[index] for index in sitting.seats_of(player.id)]
    return [seat_for(player, seat.name if seat.local else None) for seat in held]


def take_seats(sitting: Sitting, player: Player, party: list[Seat]) -> None:
    """Seat a party in the first open seats. A player who is seated already stays so."""
    if sitting.seats_of(player.id):
        return
    if player.id in sitting.removed:
        raise Refused("removed")
    free = [index for index, seat in enumerate(sitting.seats) if seat.is_open]
    if len(free) < len(party):
        raise Refused("full")
    for index, seat in zip(free, party, strict=False):
        sitting.seats[index] = seat


def leave(table: Table, player: str) -> None:
    sitting = table.sitting
    sitting.own_seat(player, None)
    sitting.require("waiting")
    for index in sitting.seats_of(player):
        sitting.seats[index] = Seat()


def resize(table: Table, seats: list[Seat]) -> None:
    sitting = table.sitting
    sitting.require("waiting")
    kind = find_game(sitting.game)
    if table.origin.opening is not None and len(seats) != len(sitting.seats):
        raise Refused("seats_fixed", players=len(sitting.seats))
    if len(seats) < kind.player_counts[0]:
        raise Refused("too_few", least=kind.player_counts[0])
    if len(seats) > kind.player_counts[-1]:
        raise Refused("full")
    sitting.seats = seats


def start_if_full(table: Table) -> None:
    sitting = table.sitting
    if sitting.status == "waiting" and sitting.start == "full" and not any(seat.is_open for seat in sitting.seats):
        start(table)


def start(table: Table) -> None:
    sitting = table.sitting
    resize(table, [seat for seat in sitting.seats if not seat.is_open])
    if sitting.random_order:
        secrets.SystemRandom().shuffle(sitting.seats)
    earlier: Counter[str] = Counter()
    for seat in sitting.seats:
        if seat.player:
            seat.step = earlier[seat.player] * STEPS_BETWEEN_OWN_SEATS
            earlier[seat.player] += 1
    sitting.status = "playing"
    table.deal()
    if table.game.is_over:
        turns.finish(table)
    else:
        turns.begin_turn(table)
