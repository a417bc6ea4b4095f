"""A table's socket. Each has a task of its own, so a slow client holds up nobody else."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from serai.core.validation import first_problem
from serai.server.api.messages import Pong
from serai.server.http.caller import Caller, TableId, identify
from serai.server.http.problems import problem_of
from serai.server.live.feed import Feed
from serai.server.live.sockets import OpenSocket
from serai.server.tables.table import SCREEN
from serai.server.text import Refused

SECONDS_TO_SEND = 30
CLOSE_CODES = 4000

router = APIRouter()


class SocketOptions(BaseModel):
    seat: int | None = Field(None, ge=0, lt=2**31)
    presence: bool = False
    spectate: bool = False


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, table_id: TableId) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            await _serve(socket, table_id)
        except Refused as refusal:
            await _send(socket, {"type": "error", **problem_of(refusal)})
            await asyncio.wait_for(socket.close(CLOSE_CODES + refusal.status), SECONDS_TO_SEND)


async def _serve(socket: WebSocket, table_id: str) -> None:
    caller = await identify(socket)
    club, limits = caller.club, caller.club.settings.limits
    try:
        options = SocketOptions.model_validate(dict(socket.query_params))
    except ValidationError as invalid:
        raise Refused("invalid", cause=first_problem(invalid)) from None
    limit = limits.sockets_per_player if caller.known else limits.sockets_per_address
    with (
        club.sockets.open(caller.key, limit) as state,
        club.tables.watch(table_id, state.changed),
        club.hosts.connected(table_id, caller.id),
    ):
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(_tell(socket, caller, table_id, options, state))
                tasks.create_task(_answer_pings(socket, caller, table_id, state))
        except ExceptionGroup as endings:
            raise endings.exceptions[0] from None
        finally:
            club.presence.leave(table_id, state)


async def _tell(socket: WebSocket, caller: Caller, table_id: str, options: SocketOptions, state: OpenSocket) -> None:
    club, viewer = caller.club, SCREEN if options.spectate else caller.id
    table = await club.tables.get(table_id)
    feed, told_presence = Feed(table, viewer, options.seat), None
    await _send(socket, feed.first_message(table))
    while True:
        state.changed.clear()
        await _check_token(caller, state)
        table = await club.tables.get(table_id, cached=True)
        club.presence.mark(table_id, state, viewer if table.info.seats_of(viewer) else None)
        presence = club.presence.at(table) if options.presence else None
        if update := feed.update(table):
            await _send(socket, update)
        if presence != told_presence:
            await _send(socket, told_presence := presence)
        await state.changed.wait()


async def _check_token(caller: Caller, state: OpenSocket) -> None:
    if state.is_stale and caller.known and caller.token:
        state.is_stale = False
        if await caller.club.tokens.player_of(caller.token) is None:
            raise Refused("unknown_token")


async def _answer_pings(socket: WebSocket, caller: Caller, table_id: str, state: OpenSocket) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        if message.get("text") not in ("ping", "ping away"):
            raise Refused("only_ping")
        caller.club.caller_rate.charge(caller.key)
        caller.club.presence.set_away(table_id, state, message["text"] == "ping away")
        await _send(socket, Pong(type="pong", now=time.time()))
    raise WebSocketDisconnect


async def _send(socket: WebSocket, message: object) -> None:
    async with asyncio.timeout(SECONDS_TO_SEND):
        await socket.send_text(to_json(message).decode())
