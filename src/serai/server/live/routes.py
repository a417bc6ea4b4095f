"""A table's socket. Each has a task of its own, so a slow client holds up nobody else."""

import asyncio
import time
from contextlib import suppress

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from serai.core.validation import first_problem
from serai.server.api.messages import Pong
from serai.server.http.caller import Caller, TableId, identify
from serai.server.http.problems import problem_of
from serai.server.live.feed import Feed, SocketOptions
from serai.server.live.sockets import SEND_NOW, OpenSocket
from serai.server.text import Refused

CLOSE_CODES = 4000

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, table_id: TableId) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _serve(socket, table_id)
        except Refused as refusal:
            await _send(socket, {"type": "error", **problem_of(refusal)})
            await socket.close(CLOSE_CODES + refusal.status)


async def _serve(socket: WebSocket, table_id: str) -> None:
    caller = await identify(socket)
    club, limits = caller.club, caller.club.settings.limits
    try:
        options = SocketOptions.model_validate(dict(socket.query_params))
    except ValidationError as invalid:
        raise Refused("invalid", cause=first_problem(invalid)) from None
    limit = limits.sockets_per_player if caller.known else limits.sockets_per_address
    with club.sockets.open(caller.key, limit) as state, club.hosts.connected(table_id, caller.id):
        state.send_now = socket.scope.get("extensions", {}).get(SEND_NOW, {}).get("send")
        feed = Feed(await club.tables.get(table_id), caller.id, options, state, club.presence)
        try:
            with club.relays.feeding(table_id, feed):
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(_tell(socket, caller, table_id, feed))
                    tasks.create_task(_answer_pings(socket, caller, table_id, state))
        except ExceptionGroup as endings:
            raise endings.exceptions[0] from None
        finally:
            club.presence.leave(table_id, state)


async def _tell(socket: WebSocket, caller: Caller, table_id: str, feed: Feed) -> None:
    state = feed.socket
    while True:
        if state.is_stale:
            await _check_token(caller, state)
        elif feed.unsent:
            await socket.send_text(feed.unsent[0].decode())
            del feed.unsent[0]
        elif feed.is_behind:
            feed.catch_up(await caller.club.tables.get(table_id, cached=True))
        else:
            state.changed.clear()
            await state.changed.wait()


async def _check_token(caller: Caller, state: OpenSocket) -> None:
    state.is_stale = False
    if caller.known and caller.token and await caller.club.tokens.player_of(caller.token) is None:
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
    await socket.send_text(orjson.dumps(message).decode())
