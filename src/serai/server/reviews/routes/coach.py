"""The coach: reviews, other tries at a turn, and hints."""

import asyncio
from contextlib import suppress

from fastapi import Response
from sqlalchemy.exc import IntegrityError

from serai.core.errors import IllegalMove
from serai.server import keys
from serai.server.api.replays import Attempt, Hint, Judgement, ReviewAnswer, Steps
from serai.server.api.requests import OwnSeat
from serai.server.http.caller import CurrentCaller, TableId
from serai.server.http.responses import answers_with, json_response, new_router
from serai.server.reviews import hints, queue
from serai.server.reviews.routes.replays import ReplayId
from serai.server.tables.routes.play import ANY_OWN_SEAT

router = new_router("/api", "The coach")


@router.post("/replays/{id}/review", responses=answers_with(ReviewAnswer))
async def ask_for_review(replay_id: ReplayId, caller: CurrentCaller) -> Response:
    """Queue the review, unless it is queued or done."""
    club = caller.club
    is_upload = await club.replays.source(replay_id) is None
    with suppress(IntegrityError):  # Another server queued it, or deleted its game, at the same moment.
        await club.database.write(queue.ask, replay_id, is_upload, keys.digest(caller.key), club.settings.limits)
    club.reviewer.wake()
    return await review(replay_id, caller)


@router.get("/replays/{id}/review", responses=answers_with(ReviewAnswer))
async def review(replay_id: ReplayId, caller: CurrentCaller) -> Response:
    """The review so far. Ask again until its `status` is `done`."""
    await caller.club.replays.source(replay_id)
    status, ahead, report = await caller.club.database.read(queue.standing, replay_id)
    answer = f'{{"status":"{status}","ahead":{ahead},"review":{report or "null"}}}'
    return Response(answer, media_type="application/json")


@router.post("/replays/{id}/attempts", responses=answers_with(Attempt))
async def attempt(replay_id: ReplayId, body: Steps, caller: CurrentCaller) -> Response:
    """What the mover would see after other steps, or why one of them is illegal. Nothing is stored."""
    replay, _ = await caller.club.replays.get(replay_id)
    try:
        scene = await asyncio.to_thread(replay.attempt, body.position, body.moves)
    except IllegalMove as refusal:
        return json_response({"scene": None, "refusal": refusal.message})
    return json_response({"scene": scene, "refusal": None})


@router.post("/replays/{id}/judgements")
async def judgement(replay_id: ReplayId, body: Steps, caller: CurrentCaller) -> Judgement:
    """The coach's verdict on other steps."""
    replay, _ = await caller.club.replays.get(replay_id)
    view = await asyncio.to_thread(replay.movers_view, body.position, body.moves)
    return await caller.club.hints.judge(caller.key, view, body.moves)


@router.post("/tables/{id}/hint")
async def hint(table_id: TableId, caller: CurrentCaller, body: OwnSeat = ANY_OWN_SEAT) -> Hint:
    """The coach's plan, from the seat's view alone, at a table that allows hints. The table is told first."""
    table = await caller.club.tables.get(table_id)
    seat = hints.seat_to_hint(table, caller.player.id, body.seat)
    step = table.info.seats[seat].step
    moves = await caller.club.hints.hint(caller.key, table.game.view(seat))
    await caller.club.tables.change(table_id, hints.announce, caller.player.id, seat, step)
    return {"seat": seat, "step": step, "moves": moves}
