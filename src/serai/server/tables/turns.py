"""Moves and take-backs, their steps, and the start and the end of a game."""

from serai.core.result import Result
from serai.server.api.requests import Move, TakeBack
from serai.server.tables import absences
from serai.server.tables.events import GameEnded, TurnBegan
from serai.server.tables.info import Seat
from serai.server.tables.journal import TAKE_BACK
from serai.server.tables.table import Table
from serai.server.text import Refused


def move(table: Table, player: str, request: Move) -> None:
    """Play a player's move. Sending the last one again applies nothing."""
    held = _seats_meant(table, player, request.seat)
    if not any(_repeats_move(table, table.info.seats[index], request) for index in held):
        index = _seat_at_step(table, held, request.step)
        play(table, index, request.move)
        absences.welcome_back(table, index)


def take_back(table: Table, player: str, request: TakeBack) -> None:
    """Undo a player's last step, unless the request was sent before. The clock runs on from the start of the turn."""
    held, seats = _seats_meant(table, player, request.seat), table.info.seats
    if not any(seats[index].last == TAKE_BACK and seats[index].step == request.step + 1 for index in held):
        index = _seat_at_step(table, held, request.step)
        table.take_back(index)
        _count_step(seats[index], TAKE_BACK)
        table.info.awaited = table.game.to_act
        absences.welcome_back(table, index)


def _seats_meant(table: Table, player: str, asked: int | None) -> list[int]:
    """The seat that a request names, or else all of the player's, the likeliest first."""
    first = table.info.own_seat(player, asked)
    return [first, *table.info.seats_of(player)] if asked is None else [first]


def _repeats_move(table: Table, seat: Seat, request: Move) -> bool:
    if seat.last in (None, TAKE_BACK) or seat.step != request.step + 1:
        return False
    return table.game.rules.parse_move(request.move) == table.game.rules.parse_move(seat.last)


def _seat_at_step(table: Table, held: list[int], step: int) -> int:
    """The seat that a request acts for. A request that was made before the seat's latest step is refused."""
    info = table.info
    index = next((index for index in held if info.seats[index].step == step), held[0])
    info.require("playing")
    if info.seats[index].step != step:
        raise Refused("stale_step", step=info.seats[index].step)
    if info.seats[index].is_given_up:
        raise Refused("seat_given_up")
    return index


def play(table: Table, index: int, move: str) -> None:
    """Play a person's move or a bot's, and begin the turn or end the game that follows."""
    game = table.game
    ends_turn = game.state.ends_turn(index, game.rules.check_move(game.state, index, move))
    _count_step(table.info.seats[index], table.play(index, move))
    if table.game.is_over:
        finish(table)
    elif (ends_turn or table.game.to_act != table.info.awaited) and not table.is_unseen(index):
        begin_turn(table)
    else:
        table.info.awaited = table.game.to_act


def _count_step(seat: Seat, what: str) -> None:
    seat.step += 1
    seat.last = what
    seat.votes = []


def begin_turn(table: Table) -> None:
    info = table.info
    info.awaited = table.game.to_act
    for index in info.awaited:
        absences.restart_clock(table, index)
    people = {player for index in info.awaited_people() if (player := info.seats[index].player)}
    table.emit(TurnBegan(table.id, info.awaited.copy(), people))


def finish(table: Table) -> None:
    info, result = table.info, Result.of(table.game.state)
    info.status, info.awaited, info.paused_at = "over", [], None
    info.result = {
        "scores": result.scores,
        "ranks": result.ranks,
        "breakdown": result.breakdown,
        "resigned": [index for index, seat in enumerate(info.seats) if seat.is_given_up],
        "ended_early": not table.game.is_over,
    }
    table.positions.clear()
    table.emit(GameEnded(table.id, info, has_built_in_edition=isinstance(table.origin.edition, str)))
