"""The routes of the score pad of Vegas."""

import asyncio
import json
from dataclasses import asdict
from typing import Any, cast

from serai.core.documents import fold_keys
from serai.games.vegas.game import VegasRules
from serai.games.vegas.scorepad.drafts import drafted
from serai.games.vegas.scorepad.reading import read_players
from serai.server import user_text
from serai.server.api.answers import Invitation, Score
from serai.server.api.paper import DraftSheet, HandedIn, Pad, PadChanges, PaperGame, PaperResult, SheetReading
from serai.server.editions import choosing
from serai.server.http.caller import CurrentCaller, SeatIndex
from serai.server.http.links import invitation_to
from serai.server.http.responses import new_router
from serai.server.paper import rows
from serai.server.paper.opening import opened_by
from serai.server.paper.pads import store
from serai.server.paper.pads.store import Sheet, StoredPad
from serai.server.paper.results.routes import paper_result

router = new_router("/api/paper", "At the real table")


@router.post("/sheet")
async def read_sheet(body: DraftSheet, caller: CurrentCaller) -> SheetReading:
    """A sheet that is still being entered: how it looks, and what is wrong in it so far. Nothing is stored."""
    chosen = await choosing.resolve(caller.club.database, caller.id, VegasRules, body.edition, body.edition_file)
    sheet, mistakes = drafted(body.sheet, rows.setup_of(chosen.edition.model_dump_json()))
    return {"sheet": sheet, "mistakes": mistakes}


@router.post("/pads")
async def open_pad(body: PaperGame, caller: CurrentCaller) -> Pad:
    """Open a pad for a game of Vegas. Anyone who has its link can hand in a sheet."""
    opened, limit = await opened_by(caller, body), caller.club.settings.limits.pads_per_player
    return await pad(await caller.club.database.write(store.add, opened, limit), caller)


@router.get("/pads/{pad_id}")
async def pad(pad_id: str, caller: CurrentCaller) -> Pad:
    """Whose sheets are in, and the score once all are."""
    return await asyncio.to_thread(_answer, await caller.club.database.read(store.load, pad_id), caller.id)


@router.get("/pads/{pad_id}/invitation")
async def pad_link(pad_id: str, caller: CurrentCaller) -> Invitation:
    """The link at which the others hand in their sheets."""
    return invitation_to(caller, f"/pads/{(await caller.club.database.read(store.load, pad_id)).row.id}")


@router.patch("/pads/{pad_id}")
async def change_pad(pad_id: str, body: PadChanges, caller: CurrentCaller) -> Pad:
    """Change how many sheets the pad waits for."""
    await caller.club.database.write(store.set_players, pad_id, caller.player.id, body.players)
    return await pad(pad_id, caller)


@router.put("/pads/{pad_id}/sheets")
async def hand_in(pad_id: str, body: HandedIn, caller: CurrentCaller) -> Pad:
    """Hand in the caller's sheet, and any that they entered for others, in place of what they handed in before."""
    player, database, limits = caller.player, caller.club.database, caller.club.settings.limits
    edition = (await database.read(store.load, pad_id)).row.edition
    sheets = await asyncio.to_thread(_checked, body.sheets, edition, player.name, limits.name_length)
    await database.write(store.hand_in, pad_id, player.id, sheets)
    return await pad(pad_id, caller)


@router.delete("/pads/{pad_id}/entries/{number}")
async def take_off(pad_id: str, number: SeatIndex, caller: CurrentCaller) -> Pad:
    """Take one's own sheets off the pad. Its host can take anyone's."""
    await caller.club.database.write(store.take_off, pad_id, caller.player.id, number)
    return await pad(pad_id, caller)


@router.post("/pads/{pad_id}/result")
async def record_pad(pad_id: str, caller: CurrentCaller) -> PaperResult:
    """Record the pad's result for the club, for its other players to confirm."""
    limit = caller.club.settings.limits.results_per_player
    return await paper_result(await caller.club.database.write(store.record, pad_id, caller.player.id, limit), caller)


def _checked(sheets: list[dict[str, Any]], edition: str, own_name: str, name_length: int) -> list[Sheet]:
    """The sheets in one spelling. The first keeps no name, as its player may be renamed or forgotten."""
    description = fold_keys({"game": "vegas", "players": sheets})
    description["players"][0]["name"] = own_name
    own, *others = (each.model_dump(exclude_none=True) for each, _ in read_players(description, rows.setup_of(edition)))
    return [{**own, "name": ""}, *({**each, "name": user_text.name(each["name"], name_length)} for each in others)]


def _answer(stored: StoredPad, player_id: str | None) -> Pad:
    row, own = stored.row, stored.entry_of(player_id)
    score = None
    if stored.is_complete:
        tally = stored.tally()
        score = cast(Score, {"names": tally.names, **asdict(tally.result), "reasons": tally.reasons})
    return {
        "id": row.id,
        "edition": json.loads(row.edition),
        "rated": row.rated,
        "players": row.players,
        "is_host": player_id is not None and player_id == row.host_id,
        "entries": [
            {"number": entry.number, "names": [sheet["name"] for sheet in entry.sheets], "own": entry is own}
            for entry in stored.entries
        ],
        "own_sheets": own.sheets if own else [],
        "score": score,
        "result": row.result_id,
    }
