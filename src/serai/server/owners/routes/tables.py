"""The console's routes for tables and results. None of them answers with a view."""

from operator import itemgetter

from serai.server.api.answers import Status
from serai.server.api.console import ClubResults, ClubTables
from serai.server.http.caller import TableId
from serai.server.http.responses import new_router
from serai.server.owners import lists, tables, voiding
from serai.server.owners.caller import CurrentOwner
from serai.server.owners.routes.searching import AskedSearch
from serai.server.results.store import seals_of
from serai.server.storage.schema import results

router = new_router("/api/admin", "The console")


@router.get("/tables")
async def club_tables(owner: CurrentOwner, search: AskedSearch, status: Status | None = None) -> ClubTables:
    """All the club's tables, listed or not."""
    return await owner.club.database.read(lists.of_tables, search, status)


@router.post("/tables/{id}/close", status_code=204)
async def close_table(table_id: TableId, owner: CurrentOwner) -> None:
    """Call a game off, so that it counts for nothing. The table is told."""
    await owner.club.tables.change(table_id, tables.close, owner.id)


@router.delete("/tables/{id}", status_code=204)
async def delete_table(table_id: TableId, owner: CurrentOwner) -> None:
    """Delete a table with its record and chat, even a damaged one. Its result stays."""
    await tables.delete(owner, table_id)


@router.get("/results")
async def club_results(owner: CurrentOwner, search: AskedSearch) -> ClubResults:
    """All the club's results. One that is sealed against the caller shows neither its scores nor their order."""
    club = owner.club
    found = await club.database.read(lists.of_results, search)
    seals = await club.database.read(seals_of, results.c.table_id.in_([each["id"] for each in found["results"]]))
    closed = await club.seals.closed_among(seals.values(), owner.id)
    for result in found["results"]:
        if seals.get(result["id"]) in closed:
            by_name = sorted(result["players"], key=itemgetter("name", "id"))
            result["players"] = [{**line, "score": None} for line in by_name]
    return found


@router.delete("/results/{id}", status_code=204)
async def void_result(table_id: TableId, owner: CurrentOwner) -> None:
    """Take a result out of its players' records, and give back what it did to their ratings."""
    await voiding.void(owner, table_id)
