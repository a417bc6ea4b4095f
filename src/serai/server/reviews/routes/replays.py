"""Replays: uploads, positions, and games that start from one. Building a position is left to a thread."""

import asyncio
import time
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Path, Query, Response

from serai.server.api.answers import Invitation, TableAnswer
from serai.server.api.replays import Branch, NewReplay, ReplayAnswer, ReplayList, ReplayLog, Scene
from serai.server.api.requests import Move, NewTable
from serai.server.http.caller import CurrentCaller
from serai.server.http.links import invitation_to
from serai.server.http.responses import answers_with, json_response, new_router
from serai.server.reviews import uploads
from serai.server.tables import turns
from serai.server.tables.routes.lobby import create_table
from serai.server.tables.table import Table

ReplayId = Annotated[str, Path(alias="id", description="A finished table's, or an upload's.")]
Position = Annotated[int, Path(ge=0, lt=2**31, description="How many of the record's events have happened.")]
Viewer = Annotated[int | None, Query(ge=0, lt=2**31, description="Any seat. Without one, a spectator.")]
Revealed = Annotated[bool, Query(description="Show every secret.")]

router = new_router("/api/replays", "Replays")


@router.get("")
async def own_uploads(caller: CurrentCaller) -> ReplayList:
    """The records that the caller has uploaded, the latest first."""
    return {"replays": await caller.club.database.read(uploads.of_player, caller.player.id)}


@router.post("", responses=answers_with(ReplayAnswer))
async def upload(body: NewReplay, caller: CurrentCaller) -> Response:
    """Keep a record, which may stop anywhere. Anyone who has its id can replay it."""
    player, limits = caller.player, caller.club.settings.limits
    caller.require_passphrase(body.passphrase)
    record = await asyncio.to_thread(uploads.read, body, limits.name_length)
    upload_id = await caller.club.database.write(uploads.add, player.id, record, limits.uploads_per_player, time.time())
    return await outline(upload_id, caller)


@router.get("/{id}", responses=answers_with(ReplayAnswer))
async def outline(replay_id: ReplayId, caller: CurrentCaller) -> Response:
    """Who played, and every step and turn. A table that is not over is refused, here and below."""
    replay, table = await caller.club.replays.get(replay_id)
    answer: ReplayAnswer = {
        "id": replay_id,
        "game": replay.rules.name,
        "names": replay.record["names"],
        "seats": table.info.seats_of(caller.id) if table else [],
        "is_upload": table is None,
        "length": replay.length,
        "steps": replay.steps,
        "turns": replay.turns,
    }
    return json_response(answer)


@router.delete("/{id}", status_code=204)
async def delete_upload(replay_id: ReplayId, caller: CurrentCaller) -> None:
    """Delete one of the caller's uploads, with its review."""
    await caller.club.database.write(uploads.remove, caller.player.id, replay_id)


@router.get("/{id}/record", response_model=dict[str, Any])
async def replay_record(replay_id: ReplayId, caller: CurrentCaller) -> Response:
    """The whole game, with the players' `names`."""
    replay, _ = await caller.club.replays.get(replay_id)
    return json_response(replay.record)


@router.get("/{id}/log", responses=answers_with(ReplayLog))
async def replay_log(
    replay_id: ReplayId, caller: CurrentCaller, seat: Viewer = None, revealed: Revealed = False
) -> Response:
    """The whole log, as a seat saw it. A position tells how much of it there was."""
    replay, _ = await caller.club.replays.get(replay_id)
    return json_response({"log": await asyncio.to_thread(replay.log, seat, revealed)})


@router.get("/{id}/positions/{position}", responses=answers_with(Scene))
async def scene(
    replay_id: ReplayId, position: Position, caller: CurrentCaller, seat: Viewer = None, revealed: Revealed = False
) -> Response:
    """One position, as a seat saw it. With `revealed` and no `seat`, the view is the next mover's."""
    replay, _ = await caller.club.replays.get(replay_id)
    return json_response(await asyncio.to_thread(replay.scene, position, seat, revealed))


@router.get("/{id}/positions/{position}/link")
async def link_to_position(
    replay_id: ReplayId, position: Position, caller: CurrentCaller, seat: Viewer = None
) -> Invitation:
    """The position's page and its QR code: from a seat's view, or else with everything revealed."""
    await caller.club.replays.source(replay_id)
    query = urlencode({"at": position, "seat": "all" if seat is None else seat})
    return invitation_to(caller, f"/replays/{replay_id}?{query}")


@router.post("/{id}/tables", responses=answers_with(TableAnswer))
async def play_from_here(replay_id: ReplayId, body: Branch, caller: CurrentCaller) -> Response:
    """Open a practice game at a position. It is closed to those to whom the replay is."""
    replay, source = await caller.club.replays.get(replay_id)
    start = await asyncio.to_thread(replay.branch, body.position, body.seat, body.same_deal, body.moves)
    seats = ["human" if seat == body.seat else body.others for seat in range(replay.rules.players)]
    request = NewTable.model_validate({**start, "seats": seats, "hints": body.hints, "passphrase": body.passphrase})
    seal = source.info.seal if source else None
    table = await create_table(caller, request, None if await caller.club.seals.is_open(seal, None) else seal)
    if body.moves:
        table = await caller.club.tables.change(table.id, _play_first, caller.player.id, body)
    return caller.answer(table)


def _play_first(table: Table, player: str, branch: Branch) -> None:
    for move in branch.moves:
        turns.move(table, player, Move(seat=branch.seat, step=table.info.seats[branch.seat].step, move=move))
