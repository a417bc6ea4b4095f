"""The routes that record a result from a real table, and confirm it."""

import asyncio

from sqlalchemy import Connection

from serai.games import find_game
from serai.server.api.answers import Invitation
from serai.server.api.paper import NewResult, PaperReply, PaperResult, PaperResults
from serai.server.editions import choosing
from serai.server.http.caller import Caller, CurrentCaller
from serai.server.http.links import invitation_to
from serai.server.http.responses import new_router
from serai.server.owners import log
from serai.server.paper.results import confirming, store
from serai.server.paper.results.reports import report_of
from serai.server.paper.results.store import Viewer
from serai.server.paper.text import ACTS

router = new_router("/api/paper/results", "At the real table")


@router.post("")
async def record_result(body: NewResult, caller: CurrentCaller) -> PaperResult:
    """Record a game from a real table. It counts once its other players, or an owner, confirm it."""
    player, database, limits = caller.player, caller.club.database, caller.club.settings.limits
    caller.require_passphrase(body.passphrase)
    chosen = await choosing.resolve(database, player.id, find_game(body.game), body.edition, body.edition_file)
    report = await asyncio.to_thread(report_of, body, chosen.edition, chosen.rated, limits.name_length)
    return await paper_result(await database.write(store.submit, report, player.id, limits.results_per_player), caller)


@router.get("")
async def unconfirmed_results(caller: CurrentCaller) -> PaperResults:
    """The caller's unconfirmed results. An owner gets everyone's."""
    viewer = await _signed_in(caller)
    return {"results": await caller.club.database.read(store.unconfirmed, viewer, everyones=viewer.is_owner)}


@router.get("/{result_id}")
async def paper_result(result_id: str, caller: CurrentCaller) -> PaperResult:
    """A result, and who has confirmed it."""
    return await caller.club.database.read(store.answer, result_id, await _viewer(caller))


@router.get("/{result_id}/invitation")
async def result_link(result_id: str, caller: CurrentCaller) -> Invitation:
    """The link at which its players confirm it."""
    return invitation_to(caller, f"/results/{(await paper_result(result_id, caller))['id']}")


@router.put("/{result_id}/reply")
async def reply_to_result(result_id: str, body: PaperReply, caller: CurrentCaller) -> PaperResult:
    """Confirm or dispute a result as one of its players."""
    await caller.club.database.write(confirming.reply, result_id, caller.player.id, body)
    return await paper_result(result_id, caller)


@router.post("/{result_id}/confirm")
async def confirm_result(result_id: str, caller: CurrentCaller) -> PaperResult:
    """Make it count as it stands. An owner always can, and its recorder when only unclaimed seats are left."""
    await caller.club.database.write(_confirm, result_id, await _signed_in(caller))
    return await paper_result(result_id, caller)


@router.delete("/{result_id}", status_code=204)
async def withdraw_result(result_id: str, caller: CurrentCaller) -> None:
    """Withdraw an unconfirmed result, as its recorder or an owner."""
    await caller.club.database.write(_withdraw, result_id, await _signed_in(caller))


def _confirm(connection: Connection, result_id: str, viewer: Viewer) -> None:
    if confirming.confirm(connection, result_id, viewer):
        log.add(connection, viewer.id, ACTS("confirmed_real_table"))


def _withdraw(connection: Connection, result_id: str, viewer: Viewer) -> None:
    if confirming.withdraw(connection, result_id, viewer):
        log.add(connection, viewer.id, ACTS("withdrew_real_table"))


async def _viewer(caller: Caller) -> Viewer:
    return Viewer(caller.id, await caller.role() == "owner")


async def _signed_in(caller: Caller) -> Viewer:
    """An owner who acts through `serai admin` is no player."""
    viewer = await _viewer(caller)
    return viewer if viewer.is_owner else Viewer(caller.player.id)
