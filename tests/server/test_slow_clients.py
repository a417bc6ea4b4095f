"""The socket's own code, with a client that takes nothing until it is let go."""

import asyncio
import json

from tests.support.club import NORTH, open_table, run_in_club
from tests.support.server import apply_update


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
    table = await open_table(app.state.club, game="vegas", seats=["human"])
    slow, quick = Phone(app, table), Phone(app, table)
    quick.awake.set()
    behind, current = await slow.messages.get(), await quick.messages.get()
    for line in range(60):
        await app.state.club.tables.change(table, lambda table: table.add_chat(NORTH.id, NORTH.name, "Hello", 0))
        while line not in [said["id"] for said in current["chat"]]:
            apply_update(current, await quick.messages.get())
    slow.awake.set()
    apply_update(behind, await slow.messages.get())
    return behind, current


def test_a_slow_client_holds_up_nobody_and_catches_up_in_one_update(tmp_path):
    behind, current = run_in_club(tmp_path, chat_past_a_sleeping_phone)
    assert [line["id"] for line in current["chat"]] == list(range(10, 60))
    assert behind["chat"] == current["chat"]
