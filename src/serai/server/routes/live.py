"""A table's socket. Each has a task of its own, so a slow client holds up nobody else."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from serai.core.documents import first_problem
from serai.server.api.messages import Pong
from serai.server.live.feed import Feed
from serai.server.live.sockets import Line
from serai.server.routes.problems import problem_of
from serai.server.routes.visit import TableId, Visitor, identify
from serai.server.text import Refused

SECONDS_TO_SEND = 30
CLOSE_CODES = 4000

router = APIRouter()


class Wishes(BaseModel):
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
    visitor = await identify(socket)
    club, limits = visitor.club, visitor.club.settings.limits
    try:
        wishes = Wishes.model_validate(dict(socket.query_params))
    except ValidationError as invalid:
        raise Refused("invalid", cause=first_problem(invalid)) from None
    limit = limits.sockets_per_player if visitor.known else limits.sockets_per_address
    with club.sockets.open(visitor.key, limit) as line, club.hall.watch(table_id, line.news):
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(_tell(socket, visitor, table_id, wishes, line))
                tasks.create_task(_answer_pings(socket, visitor))
        except ExceptionGroup as endings:
            raise endings.exceptions[0] from None
        finally:
            club.attendance.leave(table_id, line)


async def _tell(socket: WebSocket, visitor: Visitor, table_id: str, wishes: Wishes, line: Line) -> None:
    club, viewer = visitor.club, None if wishes.spectate else visitor.id
    table = await club.hall.get(table_id)
    feed, told_presence = Feed(table, viewer, wishes.seat), None
    await _send(socket, feed.first_message(table))
    while True:
        line.news.clear()
        await _check_token(visitor, line)
        table = await club.hall.get(table_id, trust_news=True)
        club.attendance.mark(table_id, line, viewer if table.sitting.seats_of(viewer) else None)
        presence = club.attendance.at(table) if wishes.presence else None
        if update := feed.update(table):
            await _send(socket, update)
        if presence != told_presence:
            await _send(socket, told_presence := presence)
        await line.news.wait()


async def _check_token(visitor: Visitor, line: Line) -> None:
    if line.is_doubted and visitor.known and visitor.token:
        line.is_doubted = False
        if await visitor.club.doorman.recognise(visitor.token) is None:
            raise Refused("unknown_token")


async def _answer_pings(socket: WebSocket, visitor: Visitor) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        if message.get("text") != "ping":
            raise Refused("only_ping")
        visitor.club.caller_rate.charge(visitor.key)
        await _send(socket, Pong(type="pong", now=time.time()))
    raise WebSocketDisconnect


async def _send(socket: WebSocket, message: object) -> None:
    async with asyncio.timeout(SECONDS_TO_SEND):
        await socket.send_text(to_json(message).decode())
