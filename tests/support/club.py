"""A server's application in the test's own process, for what cannot be arranged from outside."""

import asyncio

from serai.server.api.requests import NewTable
from serai.server.app import create_app
from serai.server.players import store as players
from serai.server.settings import Settings
from serai.server.storage import engines
from serai.server.tables import creation
from tests.support.server import PATIENCE

NORTH = players.Player("north", "North", False)


def run_in_club(folder, scene):
    """The result of `await scene(app)`, while the application runs."""

    async def run(app):
        async with asyncio.timeout(PATIENCE), app.router.lifespan_context(app):
            await app.state.club.database.write(players.register, NORTH)
            return await scene(app)

    with engines.connected(engines.sqlite_url(folder / "serai.sqlite")) as engine:
        engines.migrate(engine)
        return asyncio.run(run(create_app(engine, Settings(bot_workers=1))))


async def open_table(club, **request):
    """The id of a new table of North's."""
    return (await club.tables.create(*creation.from_request(NewTable(**request), NORTH, club.settings.limits))).id
