"""Many phones in one process, for the load benchmark. They do as the page does, and cost as little as they can."""

import asyncio
import gzip
import json
import random
import time
from contextlib import asynccontextmanager

from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import PATIENCE, apply_update

AS_THE_PAGE = "Accept-Encoding: gzip\r\nPrefer: return=minimal\r\n"
"""Release 0.1.0 takes no notice of either, so a move also asks for no log, as its page did."""
NO_LOG = "log_from=1000000"


class Http:
    """One kept-alive connection. A full HTTP library would use more CPU than the server that it measures."""

    def __init__(self, port, headers=AS_THE_PAGE):
        self.port = port
        self.received = 0
        self._headers = headers
        self._streams = None

    async def post(self, path, token=None, **body):
        return await self.send("POST", path, token, json.dumps(body).encode())

    async def send(self, method, path, token, content=b""):
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{self._headers}"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        head += f"Content-Length: {len(content)}\r\n\r\n"
        writer.write(head.encode() + content)
        headers = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
        assert headers.startswith(b"http/1.1 200"), answer
        self.received += len(headers) + len(answer)
        return json.loads(gzip.decompress(answer) if b"content-encoding: gzip" in headers else answer)

    def close(self):
        self._streams[1].close()


class CountedConnection(ClientConnection):
    received = 0

    def data_received(self, data):
        self.received += len(data)
        super().data_received(data)


class Phone:
    """Follows a table by its socket."""

    def __init__(self, token, socket, answer):
        self.token, self.socket, self.answer = token, socket, answer
        self._awaited = None

    async def follow(self):
        async for text in self.socket:
            if (message := json.loads(text))["type"] == "update":
                apply_update(self.answer, message)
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
    def __init__(self, http, table_id, phones, seed):
        self.http = http
        self.path = f"/api/tables/{table_id}"
        self.phones = phones
        self.draws = random.Random(seed)

    @property
    def received(self):
        """The bytes that all its phones have been sent, with the headers of answers and frames."""
        return self.http.received + sum(phone.socket.received for phone in self.phones)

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
        move, sent_at = self.draws.choice(view["legal_moves"]), time.perf_counter()
        await self.http.post(f"{self.path}/moves?{NO_LOG}", mover.token, move=move, step=step)
        async with asyncio.timeout(PATIENCE):
            await own
            return [await arrival - sent_at for arrival in arrivals] if shows_it(mover.answer) else []


@asynccontextmanager
async def live_table(port, screens, seats, draws=0, headers=AS_THE_PAGE, **table):
    """A table with a socket for each person in a seat, and spectators to make up the number of screens."""
    http = Http(port, headers)
    tokens = [(await http.post("/api/players", name=f"Seat {seat}"))["token"] for seat in range(seats.count("human"))]
    table_id = (await http.post("/api/tables", tokens[0], seats=seats, **table))["id"]
    for token in tokens[1:]:
        await http.post(f"/api/tables/{table_id}/join", token)
    url, phones = f"ws://127.0.0.1:{port}/api/tables/{table_id}/live?presence=true", []
    options = {"max_size": None, "ping_interval": None, "proxy": None, "create_connection": CountedConnection}
    for token in tokens + [None] * (screens - len(tokens)):
        socket = await connect(url, additional_headers={"Authorization": f"Bearer {token}"} if token else {}, **options)
        phone = Phone(token, socket, json.loads(await socket.recv()))
        phones.append((phone, asyncio.create_task(phone.follow())))
    try:
        yield LiveTable(http, table_id, [phone for phone, _ in phones], draws)
    finally:
        http.close()
        for phone, reader in phones:
            reader.cancel()
            phone.socket.transport.abort()
