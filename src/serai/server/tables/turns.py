"""Moves and take-backs, their steps, and the beginning of a turn."""

from serai.server.api.requests import Move, TakeBack
from serai.server.tables import absences, clocks, endings
from serai.server.tables.events import TurnBegan
from serai.server.tables.info import Seat
from serai.server.tables.journal import TAKE_BACK
from serai.server.tables.table import Table
from serai.server.text import Refused


def move(table: Table, player: str, request: Move) -> None:
    """Play a player's move. Sending the last one again applies nothing."""
    held = _seats_meant(table, player, request.seat)
    if not any(_repeats_move(table, table.info.seats[index], request) for index in held):
        index = _seat_at_step(table, held, request.step)
        if table.info.seats[index].can_return:  # An illegal move must change nothing.
            table.game.rules.check_move(table.game.state, index, request.move)
        absences.welcome_back(table, index)
        play(table, index, request.move)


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
    game, seat = table.game, table.info.seats[index]
    ends_turn = game.state.ends_turn(index, game.rules.check_move(game.state, index, move))
    _count_step(seat, table.play(index, move))
    _count_missed_turn(seat)
    if ends_turn and seat.is_played_by_person and seat.player not in table.info.abandon_votes:
        endings.drop_offer_to_abandon(table)  # Playing on is a no.
    if table.game.is_over:
        endings.finish(table, "played_out")
    elif (ends_turn or table.game.to_act != table.info.awaited) and not table.is_unseen(index):
        begin_turn(table)
    else:
        table.info.awaited = table.game.to_act


def _count_step(seat: Seat, what: str) -> None:
    seat.step += 1
    seat.last = what
    seat.votes = []


def _count_missed_turn(seat: Seat) -> None:
    if (seat.can_return or seat.shut_out) and seat.last_stand_in_turn != seat.turns:
        seat.last_stand_in_turn = seat.turns
        if seat.shut_out:
            seat.shut_out_turns += 1
        else:
            seat.stand_in_turns += 1


def begin_turn(table: Table) -> None:
    info = table.info
    info.awaited = table.game.to_act
    for index in info.awaited:
        clocks.begin_turn(table, info.seats[index])
        if (turns := info.seats[index].turns) is not None:
            info.seats[index].turns = turns + 1
    people = {player for index in info.awaited_people() if (player := info.seats[index].player)}
    table.emit(TurnBegan(table.id, info.awaited.copy(), people, info.has_clock))
