"""Which edition a request means, and what the club says of it."""

import asyncio
import json
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection

from serai.core.documents import fold
from serai.core.edition import Edition
from serai.core.rules import Rules
from serai.games import find_game
from serai.server.api.requests import NewTable, Upload
from serai.server.editions import store
from serai.server.storage.database import Database
from serai.server.tables.creation import edition_in_request
from serai.server.tables.info import Origin, TableInfo

Named = str | dict[str, Any] | None


@dataclass(frozen=True)
class Chosen:
    edition: Edition
    rated: bool
    """Whether it is built in, or has the figures of an official edition."""
    checked: list[str]
    """The assumed parts that were checked against a box."""


async def resolve(
    database: Database, player_id: str | None, kind: type[Rules], edition: Named, file: Upload | None = None
) -> Chosen:
    """A request may name a built-in edition, an official one or one of the caller's own, or carry a whole one."""
    edition = await _looked_up(database, player_id, kind, edition)
    return await database.read(standing, player_id, await asyncio.to_thread(edition_in_request, kind, edition, file))


async def with_whole_edition(database: Database, player_id: str, request: NewTable) -> NewTable:
    """The request, with a saved edition's figures in place of its name."""
    if request.game is None or request.record is not None:
        return request
    edition = await _looked_up(database, player_id, find_game(request.game), request.edition)
    return request.model_copy(update={"edition": edition})


async def stamped(database: Database, info: TableInfo, origin: Origin) -> Origin:
    """A new table's origin, with what the club says of its edition now. That holds for the whole game."""
    if origin.is_built_in:
        return origin
    chosen = await resolve(database, info.host, find_game(info.game), origin.edition)
    return replace(origin, official=chosen.rated, checked=chosen.checked or origin.checked)


def standing(connection: Connection, player_id: str | None, edition: Edition) -> Chosen:
    if edition.is_built_in():
        return Chosen(edition, True, [])
    digest = edition.digest()
    row = next((row for row in store.usable(connection, edition.game, player_id) if row.digest == digest), None)
    return Chosen(edition, row.official, json.loads(row.checked)) if row else Chosen(edition, False, [])


async def _looked_up(database: Database, player_id: str | None, kind: type[Rules], edition: Named) -> Named:
    if not isinstance(edition, str) or fold(edition) in kind.edition_type.files:
        return edition
    usable = await database.read(store.usable, kind.name, player_id)
    return next((json.loads(row.figures) for row in usable if fold(row.name) == fold(edition)), edition)
