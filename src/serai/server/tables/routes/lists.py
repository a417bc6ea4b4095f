"""The routes that list tables. They never read a game."""

from pydantic import ValidationError

from serai.server.api.answers import TableList, TableSummary
from serai.server.http.caller import Caller, CurrentCaller
from serai.server.http.responses import new_router
from serai.server.tables import answers, store
from serai.server.tables.info import INFO

router = new_router("/api", "Lists of tables")


@router.get("/tables")
async def listed_tables(caller: CurrentCaller) -> TableList:
    """The unfinished tables that their hosts have listed."""
    return {"tables": _summaries(caller, await caller.club.database.read(store.listed))}


@router.get("/me/tables")
async def my_tables(caller: CurrentCaller) -> TableList:
    """The caller's tables: those that await their move first, and the latest finished ones last."""
    database, player = caller.club.database, caller.player.id
    rows = await database.read(store.unfinished_of, player) + await database.read(store.finished_of, player)
    latest = {row.id: row for row in rows}  # A game may have ended between the two reads.
    return {"tables": sorted(_summaries(caller, list(latest.values())), key=lambda table: not table["your_turn"])}


def _summaries(caller: Caller, rows: list[store.TableRow]) -> list[TableSummary]:
    found = []
    for row in rows:
        try:
            info = INFO.validate_json(row.info)
        except ValidationError:
            continue  # One damaged table must not take the whole list with it.
        found.append(answers.summary(row, info, caller.id, caller.club.settings, caller.club.clock))
    return found
