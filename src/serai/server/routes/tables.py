"""Getting together: new tables, invitations, seats, chat and rematches."""

import time
from contextlib import suppress
from dataclasses import replace

from fastapi import Response

from serai.server import words
from serai.server.api.answers import Invitation, TableAnswer, TableList
from serai.server.api.requests import NewTable, Say, Secret
from serai.server.routes.links import invitation_to
from serai.server.routes.shapes import answers_with
from serai.server.routes.summaries import summaries
from serai.server.routes.visit import TableId, Visit, Visitor, new_router
from serai.server.storage import tables
from serai.server.storage.players import Player
from serai.server.tables import creation, hosting, lobby
from serai.server.tables.sitting import Origin, Seat, Sitting
from serai.server.tables.table import Table
from serai.server.text import Refused

router = new_router("/api/tables", "Getting together")


@router.get("")
async def listed_tables(visitor: Visit) -> TableList:
    """The unfinished tables that their hosts have listed."""
    return {"tables": summaries(visitor, await visitor.club.database.read(tables.listed))}


@router.post("", responses=answers_with(TableAnswer))
async def new_table(body: NewTable, visitor: Visit) -> Response:
    """A table with its creator in a human seat. It starts when every seat is filled, or when its host says so."""
    return visitor.answer(await create_table(visitor, body))


@router.get("/{id}/invitation")
async def invitation(table_id: TableId, visitor: Visit) -> Invitation:
    """The link to share, and its QR code."""
    table = await visitor.club.hall.get(table_id)
    return invitation_to(visitor, f"/tables/{table.id}")


@router.post("/{id}/join", responses=answers_with(TableAnswer))
async def join(table_id: TableId, visitor: Visit) -> Response:
    """Take a free seat. Joining again changes nothing."""
    return visitor.answer(await _sit_down(visitor, table_id, [lobby.seat_for(visitor.player)]))


@router.post("/{id}/leave", responses=answers_with(TableAnswer))
async def leave(table_id: TableId, visitor: Visit) -> Response:
    """Free the caller's seats, before the start."""
    return visitor.answer(await visitor.change(table_id, lambda table, player: lobby.leave(table, player.id)))


@router.post("/{id}/claim", responses=answers_with(TableAnswer))
async def claim(table_id: TableId, body: Secret, visitor: Visit) -> Response:
    """Take over a seat by a link that the host has reissued."""
    return visitor.answer(
        await visitor.change(table_id, lambda table, player: hosting.claim(table, player, body.secret))
    )


@router.post("/{id}/chat", responses=answers_with(TableAnswer))
async def chat(table_id: TableId, body: Say, visitor: Visit) -> Response:
    """Say a line to the table."""
    visitor.club.chat_rate.charge(visitor.player.id)
    text = words.chat_line(body.text, visitor.club.settings.limits.chat_length)

    def say(table: Table, player: Player) -> None:
        if player.id in table.sitting.removed:
            raise Refused("removed")
        if player.id in table.sitting.muted:
            raise Refused("muted")
        table.add_chat(player.id, player.name, text, time.time())

    return visitor.answer(await visitor.change(table_id, say))


@router.post("/{id}/rematch", responses=answers_with(TableAnswer))
async def rematch(table_id: TableId, visitor: Visit) -> Response:
    """Open the next table, or join it, and answer with that one."""
    hall, player = visitor.club.hall, visitor.player
    old = await hall.get(table_id)
    if player.id not in old.sitting.members():
        raise Refused("not_seated")
    old.sitting.require("over")
    party, known = lobby.party_of(old.sitting, player), old.sitting.rematch
    if known is not None and await visitor.club.database.glance(tables.version, known) is not None:
        return visitor.answer(await _sit_down(visitor, known, party))
    new_id = (await _open(visitor, *creation.rematch(old.sitting, old.origin, player))).id

    def announce(table: Table) -> None:
        if table.sitting.rematch == known:
            table.sitting.rematch = new_id

    agreed = (await hall.change(table_id, announce)).sitting.rematch or new_id
    if agreed != new_id:  # Someone else asked at the same moment.
        with suppress(Refused):
            await hall.delete(new_id, player.id)
    return visitor.answer(await _sit_down(visitor, agreed, party))


async def create_table(visitor: Visitor, request: NewTable) -> Table:
    settings, creator = visitor.club.settings, visitor.player
    visitor.require_passphrase(request.passphrase)
    return await _open(visitor, *creation.from_request(request, creator, settings.limits))


async def _open(visitor: Visitor, sitting: Sitting, origin: Origin) -> Table:
    if visitor.club.bots.is_full and any(seat.level for seat in sitting.seats):
        raise Refused("bots_busy")
    if await _is_at_table_limit(visitor):
        raise Refused("too_many_tables", limit=visitor.club.settings.limits.tables_per_player)
    return await visitor.club.hall.create(sitting, origin)


async def _sit_down(visitor: Visitor, table_id: str, party: list[Seat]) -> Table:
    is_at_limit = await _is_at_table_limit(visitor)

    def sit(table: Table, player: Player) -> None:
        if is_at_limit and player.id not in table.sitting.members():
            raise Refused("too_many_tables", limit=table.settings.limits.tables_per_player)
        lobby.take_seats(table.sitting, player, [replace(seat) for seat in party])

    return await visitor.change(table_id, sit)


async def _is_at_table_limit(visitor: Visitor) -> bool:
    count = await visitor.club.database.read(tables.count_unfinished, visitor.player.id)
    return count >= visitor.club.settings.limits.tables_per_player
