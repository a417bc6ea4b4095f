"""The host's routes."""

from collections.abc import Callable

from fastapi import Response

from serai.server import keys
from serai.server.api.answers import PrivateLink, TableAnswer
from serai.server.api.requests import NewSeat, TableChanges
from serai.server.routes.links import link_to
from serai.server.routes.shapes import answers_with
from serai.server.routes.visit import SeatIndex, TableId, Visit, Visitor, new_router
from serai.server.storage.players import Player
from serai.server.tables import hosting, lobby, turns
from serai.server.tables.table import Table

router = new_router("/api/tables/{id}", "Hosting")


@router.patch("", responses=answers_with(TableAnswer))
async def adjust(table_id: TableId, body: TableChanges, visitor: Visit) -> Response:
    """Change the options, the clock or the listing, or pause the clock."""
    return await _as_host(visitor, table_id, lambda table: hosting.adjust(table, body))


@router.post("/seats", responses=answers_with(TableAnswer))
async def add_seat(table_id: TableId, body: NewSeat, visitor: Visit) -> Response:
    """Add a seat, before the start."""
    return await _as_host(visitor, table_id, lambda table: hosting.add_seat(table, visitor.player, body))


@router.put("/seats/{seat}", responses=answers_with(TableAnswer))
async def replace_seat(table_id: TableId, seat: SeatIndex, body: NewSeat, visitor: Visit) -> Response:
    """Change the kind of a seat that no guest holds. In a practice game under way, give it to a bot."""
    return await _as_host(visitor, table_id, lambda table: hosting.replace_seat(table, visitor.player, seat, body))


@router.delete("/seats/{seat}", responses=answers_with(TableAnswer))
async def remove_seat(table_id: TableId, seat: SeatIndex, visitor: Visit) -> Response:
    """Before the start, free a guest's seat or drop any other. After it, a bot replaces the guest."""
    return await _as_host(visitor, table_id, lambda table: hosting.remove_seat(table, seat))


@router.post("/start", responses=answers_with(TableAnswer))
async def start(table_id: TableId, visitor: Visit) -> Response:
    """Start with whoever came, and drop the empty seats."""
    return await _as_host(visitor, table_id, lobby.start)


@router.post("/seats/{seat}/link")
async def reissue_link(table_id: TableId, seat: SeatIndex, visitor: Visit) -> PrivateLink:
    """A link to a lost seat, good once. The table is told."""
    secret = keys.new_secret()
    await _as_host(visitor, table_id, lambda table: hosting.reissue_link(table, seat, secret))
    return link_to(visitor, f"/tables/{table_id}#claim={secret}")


@router.put("/muted/{player}", responses=answers_with(TableAnswer))
async def mute(table_id: TableId, player: str, visitor: Visit) -> Response:
    """Keep a player out of the chat."""
    return await _as_host(visitor, table_id, lambda table: hosting.set_muted(table, player, True))


@router.delete("/muted/{player}", responses=answers_with(TableAnswer))
async def unmute(table_id: TableId, player: str, visitor: Visit) -> Response:
    """Let a player speak again."""
    return await _as_host(visitor, table_id, lambda table: hosting.set_muted(table, player, False))


@router.post("/end", responses=answers_with(TableAnswer))
async def end(table_id: TableId, visitor: Visit) -> Response:
    """End the game, scored as it stands and unrated."""
    return await _as_host(visitor, table_id, turns.end_early)


@router.delete("", status_code=204)
async def delete(table_id: TableId, visitor: Visit) -> None:
    """Delete the table. Its players keep their results."""
    await visitor.club.hall.delete(table_id, visitor.player.id)


async def _as_host(visitor: Visitor, table_id: str, action: Callable[[Table], None]) -> Response:
    def checked(table: Table, player: Player) -> None:
        table.sitting.require_host(player.id)
        action(table)

    return visitor.answer(await visitor.change(table_id, checked))
