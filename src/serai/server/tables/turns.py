"""Moves and take-backs, their steps, and the start and the end of a game."""

from serai.core.result import Result
from serai.server.api import requests
from serai.server.tables import absences
from serai.server.tables.journal import TAKE_BACK
from serai.server.tables.sitting import Seat
from serai.server.tables.table import Table
from serai.server.text import NOTICES, Refused


def submit(table: Table, player: str, request: requests.TakeBack) -> None:
    """A player's move or take-back. Sending the last one again applies nothing."""
    sitting = table.sitting
    held = [sitting.own_seat(player, request.seat)]
    if request.seat is None:
        held += sitting.seats_of(player)
    if any(_repeats(table, sitting.seats[index], request) for index in held):
        return
    index = next((index for index in held if sitting.seats[index].step == request.step), held[0])
    seat = sitting.seats[index]
    sitting.require("playing")
    if seat.step != request.step:
        raise Refused("stale_step", step=seat.step)
    if seat.is_given_up:
        raise Refused("seat_given_up")
    if isinstance(request, requests.Move):
        play(table, index, request.move)
    else:
        _take_back(table, index)
    absences.welcome_back(table, index)


def _repeats(table: Table, seat: Seat, request: requests.TakeBack) -> bool:
    if seat.last is None or request.step != seat.step - 1:
        return False
    if not isinstance(request, requests.Move):
        return seat.last == TAKE_BACK
    rules = table.game.rules
    return seat.last != TAKE_BACK and rules.parse_move(request.move) == rules.parse_move(seat.last)


def play(table: Table, index: int, move: str) -> None:
    game = table.game
    ends_turn = game.state.ends_turn(index, game.rules.check_move(game.state, index, move))
    _count_step(table.sitting.seats[index], table.play(index, move))
    if table.game.is_over:
        finish(table)
    elif (ends_turn or table.game.to_act != table.sitting.awaited) and not table.is_unseen(index):
        begin_turn(table)
    else:
        table.sitting.awaited = table.game.to_act


def _take_back(table: Table, index: int) -> None:
    """The seat's clock runs on from the start of its turn."""
    table.take_back(index)
    _count_step(table.sitting.seats[index], TAKE_BACK)
    table.sitting.awaited = table.game.to_act


def _count_step(seat: Seat, what: str) -> None:
    seat.step += 1
    seat.last = what
    seat.votes = []


def begin_turn(table: Table) -> None:
    table.sitting.awaited = table.game.to_act
    for index in table.sitting.awaited:
        absences.restart_clock(table, index)


def end_early(table: Table) -> None:
    table.sitting.require("playing")
    table.add_notice(NOTICES("ended"))
    finish(table)


def finish(table: Table) -> None:
    sitting, result = table.sitting, Result.of(table.game.state)
    sitting.status, sitting.awaited, sitting.paused_at = "over", [], None
    sitting.result = {
        "scores": result.scores,
        "ranks": result.ranks,
        "breakdown": result.breakdown,
        "resigned": [index for index, seat in enumerate(sitting.seats) if seat.is_given_up],
        "ended_early": not table.game.is_over,
    }
    table.positions.clear()
