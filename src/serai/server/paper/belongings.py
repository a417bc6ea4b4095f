"""What a player has at real tables: for their home page, for their archive, and when they are forgotten."""

import json
from typing import Any

from sqlalchemy import Connection, delete, exists, select

from serai.server.api.paper import PaperActivity, PaperList
from serai.server.paper.results import store as results
from serai.server.paper.results.store import Viewer
from serai.server.storage.schema import dealers, pad_entries, pads, paper_results, paper_seats

LATEST = 20


def listed(connection: Connection, player_id: str) -> PaperList:
    """A dealer's game is listed as its pad once it has one."""
    handed_in = select(pad_entries.c.pad_id).where(pad_entries.c.player_id == player_id)
    open_pads = select(pads.c.id, pads.c.created_at).where(
        (pads.c.host_id == player_id) | pads.c.id.in_(handed_in), pads.c.result_id.is_(None)
    )
    dealing = select(dealers.c.id, dealers.c.created_at).where(
        (dealers.c.host_id == player_id) | (dealers.c.deputy_id == player_id), dealers.c.pad_id.is_(None)
    )
    games = [PaperActivity(kind="pad", id=row.id, created_at=row.created_at) for row in connection.execute(open_pads)]
    games += [PaperActivity(kind="dealer", id=row.id, created_at=row.created_at) for row in connection.execute(dealing)]
    games.sort(key=lambda game: -game["created_at"])
    return {"results": results.unconfirmed(connection, Viewer(player_id)), "games": games[:LATEST]}


def archived(connection: Connection, player_id: str) -> dict[str, Any]:
    """The results that the player recorded or is in, and the sheets that they handed in."""
    seated = select(paper_seats.c.result_id).where(paper_seats.c.player_id == player_id)
    theirs = select(paper_results.c.id).where(
        (paper_results.c.recorder_id == player_id) | paper_results.c.id.in_(seated)
    )
    entries = connection.execute(select(pad_entries).where(pad_entries.c.player_id == player_id)).all()
    return {
        "results": [results.answer(connection, each, Viewer(player_id)) for each in connection.scalars(theirs).all()],
        "sheets": [{"pad": entry.pad_id, "sheets": json.loads(entry.sheets)} for entry in entries],
    }


def delete_unowned(connection: Connection) -> None:
    """Delete what no player is left to use or to remove, once one has been forgotten."""
    connection.execute(delete(dealers).where(dealers.c.host_id.is_(None), dealers.c.deputy_id.is_(None)))
    has_sheets = exists().where(pad_entries.c.pad_id == pads.c.id, pad_entries.c.player_id.is_not(None))
    connection.execute(delete(pads).where(pads.c.host_id.is_(None), ~has_sheets))
    has_players = exists().where(paper_seats.c.result_id == paper_results.c.id, paper_seats.c.player_id.is_not(None))
    connection.execute(delete(paper_results).where(paper_results.c.recorder_id.is_(None), ~has_players))
