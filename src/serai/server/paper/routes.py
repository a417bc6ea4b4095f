"""Gathers the routes of a real table."""

from fastapi import APIRouter

from serai.server.api.paper import PaperList
from serai.server.http.caller import CurrentCaller
from serai.server.http.responses import new_router
from serai.server.paper import belongings
from serai.server.paper.dealers import routes as dealers
from serai.server.paper.pads import routes as pads
from serai.server.paper.results import routes as results

own = new_router("/api", "At the real table")


@own.get("/me/paper")
async def my_real_tables(caller: CurrentCaller) -> PaperList:
    """The caller's unconfirmed results, dealers and shared pads."""
    return await caller.club.database.read(belongings.listed, caller.player.id)


router = APIRouter()
for part in own, dealers.router, pads.router, results.router:
    router.include_router(part)
