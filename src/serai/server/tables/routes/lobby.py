"""Getting together: new tables, invitations, seats, chat and rematches."""

import asyncio
from contextlib import suppress

from fastapi import Response

from serai.server import user_text
from serai.server.api.answers import Invitation, TableAnswer
from serai.server.api.requests import NewTable, Say, Secret
from serai.server.editions import choosing
from serai.server.http.caller import Caller, CurrentCaller, TableId
from serai.server.http.links import invitation_to
from serai.server.http.responses import answers_with, new_router
from serai.server.slow import holidays
from serai.server.tables import creation, hosting, lobby, store
from serai.server.tables.chat import say
from serai.server.tables.info import Origin, Seat, TableInfo
from serai.server.tables.table import Table
from serai.server.text import Refused

router = new_router("/api/tables", "Getting together")


@router.post("", responses=answers_with(TableAnswer))
async def new_table(body: NewTable, caller: CurrentCaller) -> Response:
    """A table with its creator in a human seat. It starts when every seat is filled, or when its host says so."""
    return caller.answer(await create_table(caller, body))


@router.get("/{id}/invitation")
async def invitation(table_id: TableId, caller: CurrentCaller) -> Invitation:
    """The link to share, and its QR code."""
    table = await caller.club.tables.get(table_id)
    return invitation_to(caller, f"/tables/{table.id}")


@router.post("/{id}/join", responses=answers_with(TableAnswer))
async def join(table_id: TableId, caller: CurrentCaller) -> Response:
    """Take a free seat. Joining again only puts the table back on the caller's list."""
    return caller.answer(await _sit_down(caller, table_id, [lobby.seat_for(caller.player)]))


@router.post("/{id}/leave", responses=answers_with(TableAnswer))
async def leave(table_id: TableId, caller: CurrentCaller) -> Response:
    """Free the caller's seats, before the start. A host's role passes on."""
    return caller.answer(await caller.club.tables.change(table_id, lobby.leave, caller.player.id))


@router.post("/{id}/claim", responses=answers_with(TableAnswer))
async def claim(table_id: TableId, body: Secret, caller: CurrentCaller) -> Response:
    """Take over a seat by a link that the host has reissued."""
    return caller.answer(await caller.club.tables.change(table_id, hosting.claim, caller.player, body.secret))


@router.post("/{id}/chat", responses=answers_with(TableAnswer))
async def chat(table_id: TableId, body: Say, caller: CurrentCaller) -> Response:
    """Say a line to the table."""
    caller.club.chat_rate.charge(caller.player.id)
    text = user_text.chat_line(body.text, caller.club.settings.limits.chat_length)
    return caller.answer(await caller.club.tables.change(table_id, say, caller.player, text))


@router.post("/{id}/rematch", responses=answers_with(TableAnswer))
async def rematch(table_id: TableId, caller: CurrentCaller) -> Response:
    """Open the next table, or join it, and answer with that one."""
    tables, player = caller.club.tables, caller.player
    old = await tables.get(table_id)
    if player.id not in old.info.members():
        raise Refused("not_seated")
    old.info.require("over")
    party, known = lobby.party_of(old.info, player), old.info.rematch
    if known is not None and await caller.club.database.read_one(store.version, known) is not None:
        return caller.answer(await _sit_down(caller, known, party))
    new_id = (await open_table(caller, *creation.rematch(old.info, old.origin, player))).id
    agreed = (await tables.change(table_id, creation.offer_rematch, known, new_id)).info.rematch or new_id
    if agreed != new_id:  # Someone else asked at the same moment.
        with suppress(Refused):
            await tables.delete(new_id, player.id)
    return caller.answer(await _sit_down(caller, agreed, party))


async def create_table(caller: Caller, request: NewTable, seal: str | None = None) -> Table:
    settings, creator = caller.club.settings, caller.player
    caller.require_passphrase(request.passphrase)
    request = await choosing.with_whole_edition(caller.club.database, creator.id, request)
    info, origin = await asyncio.to_thread(creation.from_request, request, creator, settings.limits)
    info.seal = seal
    return await open_table(caller, info, origin)


async def open_table(caller: Caller, info: TableInfo, origin: Origin) -> Table:
    await caller.require_member()
    if caller.club.bots.is_full and any(seat.level for seat in info.seats):
        raise Refused("bots_busy")
    if await _is_at_table_limit(caller):
        raise Refused("too_many_tables", limit=caller.club.settings.limits.tables_per_player)
    is_away = await holidays.is_away(caller.club, caller.player.id)
    table = await caller.club.tables.create(info, await choosing.stamped(caller.club.database, info, origin))
    return await holidays.cover(caller.club, caller.player.id, table.id) if is_away else table


async def _sit_down(caller: Caller, table_id: str, party: list[Seat]) -> Table:
    is_at_limit, is_away = await _is_at_table_limit(caller), await holidays.is_away(caller.club, caller.player.id)
    table = await caller.club.tables.change(table_id, lobby.join, caller.player, party, is_at_limit)
    if not is_at_limit and await caller.club.database.read(store.is_dropped, table_id, caller.player.id):
        await caller.club.database.write(store.set_dropped, table_id, caller.player.id, False)
    if is_away:
        return await holidays.cover(caller.club, caller.player.id, table_id)
    return await caller.club.tables.get(table.id, cached=True)


async def _is_at_table_limit(caller: Caller) -> bool:
    count = await caller.club.database.read(store.count_unfinished, caller.player.id)
    return count >= caller.club.settings.limits.tables_per_player
