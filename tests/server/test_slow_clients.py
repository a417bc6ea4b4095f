"""The socket's own code, with a client that takes nothing until it is let go."""

import asyncio
import json

from serai.server.app import create_app
from serai.server.settings import Settings
from serai.server.storage import engines, players
from serai.server.storage.players import Player
from serai.server.tables import lobby
from serai.server.tables.sitting import Origin, Sitting
from tests.support.server import PATIENCE, apply_update

NORTH = Player("north", "North", False)


class Phone:
    def __init__(self, app, table):
        self.awake = asyncio.Event()
        self.messages = asyncio.Queue()
        said = asyncio.Queue()
        said.put_nowait({"type": "websocket.connect"})
        scope = {"type": "websocket", "path": f"/api/tables/{table}/live", "headers": [], "query_string": b""}
        self.task = asyncio.create_task(app(scope, said.get, self._take))

    async def _take(self, message):
        if message["type"] == "websocket.send":
            self.messages.put_nowait(json.loads(message["text"]))
            await self.awake.wait()


async def chat_past_a_sleeping_phone(app):
    club = app.state.club
    async with asyncio.timeout(PATIENCE), club.running():
        await club.database.write(players.register, NORTH)
        sitting = Sitting("vegas", {}, "serai-1", NORTH.id, [lobby.seat_for(NORTH)])
        table = (await club.hall.create(sitting, Origin("serai-1"))).id
        slow, quick = Phone(app, table), Phone(app, table)
        quick.awake.set()
        behind, current = await slow.messages.get(), await quick.messages.get()
        for _ in range(60):
            await club.hall.change(table, lambda table: table.add_chat(NORTH.id, NORTH.name, "Hello", 0))
            apply_update(current, await quick.messages.get())
        slow.awake.set()
        apply_update(behind, await slow.messages.get())
        return behind, current


def test_a_slow_client_holds_up_nobody_and_catches_up_in_one_update(tmp_path):
    with engines.connected(engines.sqlite_url(tmp_path / "serai.sqlite")) as engine:
        engines.migrate(engine)
        behind, current = asyncio.run(chat_past_a_sleeping_phone(create_app(engine, Settings())))
    assert [line["id"] for line in current["chat"]] == list(range(10, 60))
    assert behind["chat"] == current["chat"]
