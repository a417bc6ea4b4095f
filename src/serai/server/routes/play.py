"""Playing: looking at a table, moves, take-backs, and leaving a seat to a bot."""

from typing import Any

from fastapi import Response

from serai.server.api.answers import TableAnswer, Verdict
from serai.server.api.requests import Move, OwnSeat, TakeBack
from serai.server.routes.shapes import answers_with
from serai.server.routes.visit import AskedSeat, LogFrom, SeatIndex, TableId, Visit, Visitor, json_response, new_router
from serai.server.tables import absences, turns
from serai.server.text import Refused

ANY_OWN_SEAT = OwnSeat()

router = new_router("/api/tables/{id}", "Play")


@router.post("/moves", responses=answers_with(TableAnswer))
async def move(table_id: TableId, body: Move, visitor: Visit, log_from: LogFrom = 0) -> Response:
    """Play a move, and answer once it is on disk. Sending the last move again with its old `step` applies nothing."""
    return await _submit(visitor, table_id, body, log_from)


@router.post("/take-back", responses=answers_with(TableAnswer))
async def take_back(table_id: TableId, body: TakeBack, visitor: Visit, log_from: LogFrom = 0) -> Response:
    """Take back the seat's last step, if it revealed nothing and nobody could have acted on it."""
    return await _submit(visitor, table_id, body, log_from)


@router.get("", responses=answers_with(TableAnswer))
async def look(table_id: TableId, visitor: Visit, seat: AskedSeat = None, log_from: LogFrom = 0) -> Response:
    """The table, with one seat's view: the one asked for, else the caller's first that may act, else a spectator's."""
    return visitor.answer(await visitor.club.hall.get(table_id), seat, log_from)


@router.get("/verdict")
async def verdict(table_id: TableId, visitor: Visit, move: str, seat: AskedSeat = None) -> Verdict:
    """Why a move would be refused."""
    table = await visitor.club.hall.get(table_id)
    own = table.sitting.own_seat(visitor.player.id, seat)
    return {"refusal": table.game.why_not(own, move)}


@router.get("/record", response_model=dict[str, Any])
async def record(table_id: TableId, visitor: Visit) -> Response:
    """The whole game with the players' `names`, once it is over."""
    table = await visitor.club.hall.get(table_id)
    if table.sitting.status != "over":
        raise Refused("record_hidden")
    return json_response(table.record())


@router.post("/resign", responses=answers_with(TableAnswer))
async def resign(table_id: TableId, visitor: Visit, body: OwnSeat = ANY_OWN_SEAT) -> Response:
    """A bot finishes the seat, and the result says so."""
    table = await visitor.change(table_id, lambda table, player: absences.resign(table, player.id, body.seat))
    return visitor.answer(table, body.seat)


@router.post("/return", responses=answers_with(TableAnswer))
async def come_back(table_id: TableId, visitor: Visit, body: OwnSeat = ANY_OWN_SEAT) -> Response:
    """Take a seat back from its stand-in, or with no `seat` all of the caller's."""
    table = await visitor.change(table_id, lambda table, player: absences.come_back(table, player.id, body.seat))
    return visitor.answer(table, body.seat)


@router.post("/seats/{seat}/hand-over", responses=answers_with(TableAnswer))
async def hand_over(table_id: TableId, seat: SeatIndex, visitor: Visit) -> Response:
    """With no clock, vote to hand an awaited seat to a bot until its owner returns."""
    table = await visitor.change(table_id, lambda table, player: absences.vote_to_hand_over(table, player.id, seat))
    return visitor.answer(table)


async def _submit(visitor: Visitor, table_id: str, body: TakeBack, log_from: int) -> Response:
    table = await visitor.change(table_id, lambda table, player: turns.submit(table, player.id, body))
    return visitor.answer(table, body.seat, log_from)
