"""The host's routes."""

from fastapi import Response

from serai.server import keys
from serai.server.api.answers import PrivateLink, TableAnswer
from serai.server.api.requests import NewSeat, TableChanges
from serai.server.http.caller import CurrentCaller, SeatIndex, TableId
from serai.server.http.links import link_to
from serai.server.http.responses import answers_with, new_router
from serai.server.tables import endings, hosting
from serai.server.text import Refused

router = new_router("/api/tables/{id}", "Hosting")


@router.patch("", responses=answers_with(TableAnswer))
async def adjust(table_id: TableId, body: TableChanges, caller: CurrentCaller) -> Response:
    """Change the options, the clock or the listing, or pause the clock."""
    return caller.answer(await caller.club.tables.change(table_id, hosting.adjust, caller.player, body))


@router.post("/seats", responses=answers_with(TableAnswer))
async def add_seat(table_id: TableId, body: NewSeat, caller: CurrentCaller) -> Response:
    """Add a seat, before the start."""
    return caller.answer(await caller.club.tables.change(table_id, hosting.add_seat, caller.player, body))


@router.put("/seats/{seat}", responses=answers_with(TableAnswer))
async def replace_seat(table_id: TableId, seat: SeatIndex, body: NewSeat, caller: CurrentCaller) -> Response:
    """Change the kind of a seat that no guest holds. In a practice game under way, give it to a bot."""
    return caller.answer(await caller.club.tables.change(table_id, hosting.replace_seat, caller.player, seat, body))


@router.delete("/seats/{seat}", responses=answers_with(TableAnswer))
async def remove_seat(table_id: TableId, seat: SeatIndex, caller: CurrentCaller) -> Response:
    """Before the start, free a guest's seat or drop any other. After it, a bot replaces the guest.

    A host who plays in a rated game forfeits it by removing a player who is present, once all have moved.
    """
    return caller.answer(await caller.club.tables.change(table_id, hosting.remove_seat, caller.player, seat))


@router.delete("/removed/{player}", responses=answers_with(TableAnswer))
async def readmit(table_id: TableId, player: str, caller: CurrentCaller) -> Response:
    """Let a removed player join again, or return to their seat."""
    return caller.answer(await caller.club.tables.change(table_id, hosting.readmit, caller.player, player))


@router.post("/start", responses=answers_with(TableAnswer))
async def start(table_id: TableId, caller: CurrentCaller) -> Response:
    """Start with whoever came, and drop the empty seats."""
    return caller.answer(await caller.club.tables.change(table_id, hosting.start, caller.player))


@router.post("/seats/{seat}/link")
async def reissue_link(table_id: TableId, seat: SeatIndex, caller: CurrentCaller) -> PrivateLink:
    """A link to a lost seat, good once. The table is told."""
    secret = keys.new_secret()
    await caller.club.tables.change(table_id, hosting.reissue_link, caller.player, seat, secret)
    return link_to(caller, f"/tables/{table_id}#claim={secret}")


@router.put("/muted/{player}", responses=answers_with(TableAnswer))
async def mute(table_id: TableId, player: str, caller: CurrentCaller) -> Response:
    """Keep a player out of the chat."""
    return caller.answer(await caller.club.tables.change(table_id, hosting.set_muted, caller.player, player, True))


@router.delete("/muted/{player}", responses=answers_with(TableAnswer))
async def unmute(table_id: TableId, player: str, caller: CurrentCaller) -> Response:
    """Let a player speak again."""
    return caller.answer(await caller.club.tables.change(table_id, hosting.set_muted, caller.player, player, False))


@router.post("/end", responses=answers_with(TableAnswer))
async def end(table_id: TableId, caller: CurrentCaller) -> Response:
    """End the game, scored as it stands. A host who plays in a rated game forfeits it, once all have moved."""
    return caller.answer(await caller.club.tables.change(table_id, endings.end_as_host, caller.player))


@router.delete("", status_code=204)
async def delete(table_id: TableId, caller: CurrentCaller) -> None:
    """Delete the table, or only drop it from the host's list if it has a result and other people played in it.

    A host who plays in a rated game forfeits it first, once all have moved.
    """
    try:
        await caller.club.tables.change(table_id, endings.end_before_deleting, caller.player)
    except Refused as refusal:
        if refusal.code != "server.damaged":
            raise
    await caller.club.tables.delete(table_id, caller.player.id)
