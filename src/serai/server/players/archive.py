"""All of a player's games as one zip file. An unfinished game's record holds secrets, so it is only listed."""

import asyncio
import io
import json
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import Connection, select, union

from serai.core.edition_file import commented
from serai.server.alerts import subscriptions
from serai.server.club import Club
from serai.server.daily import tries as daily
from serai.server.editions import store as editions
from serai.server.paper import belongings as paper
from serai.server.players.store import Player
from serai.server.practice import store as practice
from serai.server.slow import archive as slow
from serai.server.storage.schema import members, results, uploads
from serai.server.tables import store
from serai.server.tables.info import INFO
from serai.server.tables.table import Table
from serai.server.text import Refused
from serai.server.tournaments import answers as tournaments

Document = dict[str, Any]


async def build(club: Club, player: Player) -> bytes:
    """It reads one game at a time, each in a thread, so that play goes on meanwhile."""
    table_ids, own_results, own_uploads = await club.database.read(_contents, player.id)
    file, listed = io.BytesIO(), []
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for table_id in table_ids:
            try:
                if stored := await club.database.read(store.load, table_id, 0):
                    is_open = await club.seals.is_open(INFO.validate_json(stored.info).seal, player.id)
                    listed.append(await asyncio.to_thread(_add_table, archive, club, table_id, stored, is_open))
            except Refused:
                raise
            except (ValueError, LookupError, TypeError):
                listed.append({"id": table_id, "status": "damaged", "record": None})
        for upload_id, record in own_uploads:
            await asyncio.to_thread(archive.writestr, f"uploads/{upload_id}.json", record)
        for edition_id, edition, checked in await club.database.read(editions.of_player, player.id):
            text = await asyncio.to_thread(commented, edition, checked)
            archive.writestr(f"editions/{edition.game}-{edition_id}.toml", text)
        index: Document = {"id": player.id, "name": player.name, "tables": listed, "results": own_results}
        index |= await club.database.read(slow.contents, player.id, club.clock)
        index["alerts"] = await club.database.read(subscriptions.archived, player.id)
        index["daily"] = await club.database.read(daily.archived, player.id)
        index["tournaments"] = await club.database.read(tournaments.archived, player.id)
        index["practice"] = await club.database.read(practice.archived, player.id)
        index["real_tables"] = await club.database.read(paper.archived, player.id)
        await asyncio.to_thread(_add, archive, "player.json", index)
    return file.getvalue()


def _contents(connection: Connection, player_id: str) -> tuple[list[str], list[Document], list[tuple[str, str]]]:
    tables = union(*(select(each.c.table_id).where(each.c.player_id == player_id) for each in (members, results)))
    scores = select(results).where(results.c.player_id == player_id).order_by(results.c.ended_at)
    records = select(uploads.c.id, uploads.c.record).where(uploads.c.player_id == player_id)
    return (
        sorted(connection.scalars(tables)),
        [dict(row) for row in connection.execute(scores).mappings()],
        [(row.id, row.record) for row in connection.execute(records)],
    )


def _add_table(archive: ZipFile, club: Club, table_id: str, stored: store.StoredTable, is_open: bool) -> Document:
    """Add a table's record if it is over and no seal closes it, and return its line for the index."""
    info, path = INFO.validate_json(stored.info), None
    if info.status == "over" and is_open:
        path = f"games/{info.game}-{table_id}.json"
        _add(archive, path, Table.restored(table_id, stored, club.settings, club.clock).record())
    return {"id": table_id, "game": info.game, "status": info.status, "record": path}


def _add(archive: ZipFile, path: str, document: Document) -> None:
    archive.writestr(path, json.dumps(document, ensure_ascii=False, indent=1))
