"""Many phones in one process, for the load benchmark. They do as the page does, and cost as little as they can."""

import asyncio
import json
import random
import time
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect

from tests.support.server import PATIENCE, apply_update


class Http:
    """One kept-alive connection. A full HTTP library would use more CPU than the server that it measures."""

    def __init__(self, port):
        self.port = port
        self._streams = None

    async def post(self, path, token=None, **body):
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        content = json.dumps(body).encode()
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{bearer}Content-Length: {len(content)}\r\n\r\n"
        writer.write(head.encode() + content)
        headers = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
        assert headers.startswith(b"http/1.1 200"), answer
        return json.loads(answer)

    def close(self):
        self._streams[1].close()


class Phone:
    """Follows a table by its socket."""

    def __init__(self, token):
        self.token = token
        self.answer = None
        self._awaited = None

    async def follow(self, socket):
        async for text in socket:
            apply_update(self.answer, json.loads(text))
            self._check()

    def when(self, condition):
        """A future of the moment at which the answer meets the condition."""
        self._awaited = condition, (moment := asyncio.get_running_loop().create_future())
        self._check()
        return moment

    def _check(self):
        if self._awaited and self._awaited[0](self.answer):
            if not self._awaited[1].done():
                self._awaited[1].set_result(time.perf_counter())
            self._awaited = None


class LiveTable:
    def __init__(self, http, table_id, phones):
        self._http = http
        self._path = f"/api/tables/{table_id}"
        self._draws = random.Random(table_id)
        self.phones = phones

    def movers(self):
        return [phone for phone in self.phones if phone.answer["view"]["legal_moves"]]

    async def move(self, mover):
        """Play a random move. Returns how long it took to reach each other screen, if it is one that they can see."""
        seat, view, step = mover.answer["seat"], mover.answer["view"], mover.answer["step"]
        logged, others = len(view["log"]), [phone for phone in self.phones if phone is not mover]

        def shows_it(answer):
            return (
                answer["view"]["log_from"] + len(answer["view"]["log"]) > logged or seat not in answer["view"]["to_act"]
            )

        arrivals, own = [phone.when(shows_it) for phone in others], mover.when(lambda answer: answer["step"] > step)
        move, sent_at = self._draws.choice(view["legal_moves"]), time.perf_counter()
        answer = await self._http.post(f"{self._path}/moves?log_from={logged}", mover.token, move=move, step=step)
        async with asyncio.timeout(PATIENCE):
            await own
            return [await arrival - sent_at for arrival in arrivals] if shows_it(answer) else []


@asynccontextmanager
async def live_table(port, screens, seats, **table):
    """A table with a socket for each person in a seat, and spectators to make up the number of screens."""
    http = Http(port)
    tokens = [(await http.post("/api/players", name=f"Seat {seat}"))["token"] for seat in range(seats.count("human"))]
    table_id = (await http.post("/api/tables", tokens[0], seats=seats, **table))["id"]
    for token in tokens[1:]:
        await http.post(f"/api/tables/{table_id}/join", token)
    phones = [Phone(token) for token in tokens + [None] * (screens - len(tokens))]
    sockets, readers = [], []
    for phone in phones:
        headers = {"Authorization": f"Bearer {phone.token}"} if phone.token else {}
        url = f"ws://127.0.0.1:{port}/api/tables/{table_id}/live"
        sockets.append(await connect(url, additional_headers=headers, max_size=None, ping_interval=None, proxy=None))
        phone.answer = json.loads(await sockets[-1].recv())
        readers.append(asyncio.create_task(phone.follow(sockets[-1])))
    try:
        yield LiveTable(http, table_id, phones)
    finally:
        http.close()
        for socket, reader in zip(sockets, readers, strict=True):
            reader.cancel()
            socket.transport.abort()
