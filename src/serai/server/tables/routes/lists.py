"""The routes that list tables. They never read a game."""

from pydantic import ValidationError

from serai.server import names
from serai.server.api.answers import Occupant, TableList, TableSummary
from serai.server.http.caller import Caller, CurrentCaller, TableId
from serai.server.http.responses import new_router
from serai.server.tables import answers, store
from serai.server.tables.info import INFO
from serai.server.text import Refused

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
    found = _summaries(caller, list(latest.values()))
    answer: TableList = {"tables": sorted(found, key=lambda table: not table["your_turn"])}
    if damaged := latest.keys() - {table["id"] for table in found}:
        answer["damaged"] = sorted(damaged)
    return answer


@router.delete("/me/tables/{id}", status_code=204)
async def drop_table(table_id: TableId, caller: CurrentCaller) -> None:
    """Take a table off the caller's own list and limit. Nothing changes at the table, and joining puts it back."""
    await caller.club.database.write(store.set_dropped, table_id, caller.player.id, True)


@router.get("/me/dropped-tables")
async def dropped_tables(caller: CurrentCaller) -> TableList:
    """The unfinished tables that the caller has taken off their list."""
    return {"tables": _summaries(caller, await caller.club.database.read(store.dropped_by, caller.player.id))}


@router.put("/me/tables/{id}", status_code=204)
async def restore_table(table_id: TableId, caller: CurrentCaller) -> None:
    """Put a dropped table back on the caller's list, if their limit allows."""
    database, player, limit = caller.club.database, caller.player.id, caller.club.settings.limits.tables_per_player
    if await database.read(store.is_dropped, table_id, player):
        if await database.read(store.count_unfinished, player) >= limit:
            raise Refused("too_many_tables", limit=limit)
        await database.write(store.set_dropped, table_id, player, False)


def _summaries(caller: Caller, rows: list[store.TableRow]) -> list[TableSummary]:
    found = []
    for row in rows:
        try:
            info = INFO.validate_json(row.info)
        except ValidationError:
            continue  # One damaged table must not take the whole list with it.
        found.append(answers.summary(row, info, caller.id, caller.club.settings, caller.club.clock))
    _tell_namesakes_apart([occupant for table in found for occupant in table["players"]], caller.id)
    return found


def _tell_namesakes_apart(occupants: list[Occupant], caller: str | None) -> None:
    """Players of different tables may have one name. The caller keeps theirs."""
    people = sorted({(each["id"] != caller, each["id"], each["name"]) for each in occupants if each["name"]})
    shown = dict(zip(people, names.distinct([name for *_, name in people]), strict=True))
    for each in occupants:
        if each["name"]:
            each["name"] = shown[each["id"] != caller, each["id"], each["name"]]
