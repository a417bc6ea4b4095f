"""Playing: looking at a table, moves, take-backs, and leaving a seat to a bot."""

from typing import Any

from fastapi import Response

from serai.server.api.answers import MoveCheck, TableAnswer
from serai.server.api.requests import Move, OwnSeat, TakeBack
from serai.server.http.caller import AskedSeat, CurrentCaller, SeatIndex, TableId
from serai.server.http.responses import answers_with, json_response, new_router
from serai.server.tables import absences, endings, turns
from serai.server.text import Refused

ANY_OWN_SEAT = OwnSeat()

router = new_router("/api/tables/{id}", "Play")


@router.post("/moves", responses=answers_with(TableAnswer))
async def move(table_id: TableId, body: Move, caller: CurrentCaller) -> Response:
    """Play a move, and answer once it is on disk. Sending the last move again with its old `step` applies nothing."""
    table = await caller.club.tables.change(table_id, turns.move, caller.player.id, body)
    return caller.answer(table, body.seat)


@router.post("/take-back", responses=answers_with(TableAnswer))
async def take_back(table_id: TableId, body: TakeBack, caller: CurrentCaller) -> Response:
    """Take back the seat's last step, if it revealed nothing and nobody could have acted on it."""
    table = await caller.club.tables.change(table_id, turns.take_back, caller.player.id, body)
    return caller.answer(table, body.seat)


@router.get("", responses=answers_with(TableAnswer))
async def look(table_id: TableId, caller: CurrentCaller, seat: AskedSeat = None) -> Response:
    """The table, with one seat's view: the one asked for, else the caller's first that may act, else a spectator's."""
    table = await caller.club.tables.get(table_id)
    caller.club.hosts.see(table, caller.id)
    return caller.answer(table, seat)


@router.get("/verdict")
async def verdict(table_id: TableId, caller: CurrentCaller, move: str, seat: AskedSeat = None) -> MoveCheck:
    """Why a move would be refused."""
    table = await caller.club.tables.get(table_id)
    own = table.info.own_seat(caller.player.id, seat)
    return {"refusal": table.game.why_not(own, move)}


@router.get("/record", response_model=dict[str, Any])
async def record(table_id: TableId, caller: CurrentCaller) -> Response:
    """The whole game with the players' `names`, once it is over."""
    table = await caller.club.tables.get(table_id)
    if table.info.status != "over":
        raise Refused("record_hidden")
    return json_response(table.record())


@router.post("/resign", responses=answers_with(TableAnswer))
async def resign(table_id: TableId, caller: CurrentCaller, body: OwnSeat = ANY_OWN_SEAT) -> Response:
    """A bot finishes the seat, which is forfeited."""
    table = await caller.club.tables.change(table_id, absences.resign, caller.player.id, body.seat)
    return caller.answer(table, body.seat)


@router.post("/return", responses=answers_with(TableAnswer))
async def come_back(table_id: TableId, caller: CurrentCaller, body: OwnSeat = ANY_OWN_SEAT) -> Response:
    """Take a seat back from its stand-in, or with no `seat` all of the caller's."""
    table = await caller.club.tables.change(table_id, absences.come_back, caller.player.id, body.seat)
    return caller.answer(table, body.seat)


@router.post("/seats/{seat}/hand-over", responses=answers_with(TableAnswer))
async def hand_over(table_id: TableId, seat: SeatIndex, caller: CurrentCaller) -> Response:
    """With no clock, vote to hand an awaited seat to a bot until its owner returns.

    A host who holds no seat hands it over at once.
    """
    table = await caller.club.tables.change(table_id, absences.hand_over, caller.player.id, seat)
    return caller.answer(table)


@router.post("/abort", responses=answers_with(TableAnswer))
async def abort(table_id: TableId, caller: CurrentCaller) -> Response:
    """Call the game off before all have moved. It is not rated."""
    return caller.answer(await caller.club.tables.change(table_id, endings.abort, caller.player))


@router.post("/abandon", responses=answers_with(TableAnswer))
async def abandon(table_id: TableId, caller: CurrentCaller) -> Response:
    """Agree to abandon the game. Once all its people have, it ends and is not rated."""
    return caller.answer(await caller.club.tables.change(table_id, endings.agree_to_abandon, caller.player))


@router.delete("/abandon", responses=answers_with(TableAnswer))
async def play_on(table_id: TableId, caller: CurrentCaller) -> Response:
    """Withdraw or decline the offer to abandon the game. Ending a turn without having agreed declines it too."""
    return caller.answer(await caller.club.tables.change(table_id, endings.decline_to_abandon, caller.player))
