"""A real `serai serve` process for tests and benchmarks, and a small client of its API."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

PATIENCE = 90
NO_RATE_LIMITS = ("--limit", "requests_per_second=1000000", "--limit", "address_requests_per_second=1000000")


def wait_for(look, what="it"):
    """The first true value that `look` gives."""
    give_up_at, pause = time.monotonic() + PATIENCE, 0.01
    while not (seen := look()):
        assert time.monotonic() < give_up_at, f"Gave up waiting for {what}"
        time.sleep(pause := min(pause * 1.5, 0.2))
    return seen


class Server:
    """Within a `with`, it serves at its `url`."""

    def __init__(self, database, *arguments, environment=None, python=sys.executable):
        self.database = database
        self._python = python
        self.port = 0
        self._arguments = ["--bot-workers", "1", "--stand-in", "easy", *arguments]
        self._environment = {**os.environ, **(environment or {})}
        self._output = tempfile.TemporaryFile("a+")  # noqa: SIM115 - closed on leaving the `with`
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        self._output.close()

    def start(self):
        """Start it, on the same port if it has run before, and wait until it is ready."""
        earlier = len(self.output())
        command = ["-m", "serai", "serve", "--port", str(self.port), "--database", self.database, *self._arguments]
        self.process = subprocess.Popen(
            [self._python, *command], stdout=self._output, stderr=self._output, env=self._environment
        )

        def address():
            assert self.process.poll() is None, self.output()
            return re.search(r"is at (http://\S+:(\d+))\n", self.output()[earlier:])

        found = wait_for(address, "the server to start")
        self.url, self.port = found[1], int(found[2])

    def kill(self):
        """SIGKILL. Its bot workers end by themselves."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def output(self):
        """All that it has printed and logged."""
        return os.pread(self._output.fileno(), 10**8, 0).decode()

    def guest(self, name="North", **more):
        guest = Client(self).ok("POST", "/api/players", name=name, **more)
        return Client(self, guest["token"], guest["id"])


def running_server(folder, *arguments, **environment):
    """A server on a SQLite file in the folder."""
    return Server(f"sqlite:///{folder}/serai.sqlite", *arguments, environment=environment)


class Client:
    """A player, or with no token a spectator. A `table` is a table's id, and keywords make the JSON body."""

    def __init__(self, server, token=None, player_id=None):
        self.server, self.token, self.id = server, token, player_id
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def at(self, server):
        return Client(server, self.token, self.id)

    def send(self, method, path, /, **body):
        """A request of its own making, so that no cookie of another player's goes with it."""
        return self.server.http.send(
            httpx.Request(method, self.server.url + path, json=body or None, headers=self.headers)
        )

    def ok(self, method, path, /, **body):
        response = self.send(method, path, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def refused(self, method, path, /, **body):
        """The status and the code of a refusal."""
        response = self.send(method, path, **body)
        assert response.is_error, response.text[:200]
        assert response.json()["detail"]
        return response.status_code, response.json()["code"].removeprefix("server.")

    def create(self, game, seats, **more):
        return self.ok("POST", "/api/tables", game=game, seats=seats, **more)["id"]

    def look(self, table, query=""):
        return self.ok("GET", f"/api/tables/{table}{query}")

    def post(self, table, action, /, **body):
        return self.ok("POST", f"/api/tables/{table}/{action}", **body)

    def play(self, table, move=None, seat=None):
        """Play a move, by default the first legal one."""
        seen = self.look(table, "" if seat is None else f"?seat={seat}")
        move = move or seen["view"]["legal_moves"][0]
        return self.post(table, "moves", move=move, step=seen["step"], seat=seen["seat"])

    def wait_until(self, table, condition):
        """The first answer that meets the condition."""
        return wait_for(lambda: condition(seen := self.look(table)) and seen, "the table to change")

    @contextmanager
    def socket(self, table, query="", **options):
        url = f"ws{self.server.url.removeprefix('http')}/api/tables/{table}/live{query}"
        options = {"max_size": None, "max_queue": None, "open_timeout": PATIENCE, "proxy": None, **options}
        with connect(url, additional_headers=self.headers, **options) as connection:
            yield Socket(connection)


class Socket:
    """Keeps the `answer` that its messages add up to."""

    def __init__(self, connection):
        self.connection = connection
        self.answer = None

    def receive(self):
        text = self.connection.recv(PATIENCE)
        message = json.loads(text)
        if "type" not in message:
            self.answer = json.loads(text)
        elif message["type"] == "update":
            apply_update(self.answer, json.loads(text))
        return message

    def receive_until(self, condition):
        while self.answer is None or not condition(self.answer):
            assert self.receive().get("type") != "error"
        return self.answer

    def next_of(self, kind):
        while (message := self.receive()).get("type") != kind:
            pass
        return message


def apply_patch(document, patch):
    for operation in patch:
        *steps, last = (step.replace("~1", "/").replace("~0", "~") for step in operation["path"].split("/")[1:])
        parent = document
        for step in steps:
            parent = parent[int(step) if isinstance(parent, list) else step]
        if isinstance(parent, list) and last == "-":
            parent.append(operation["value"])
        elif operation["op"] == "remove":
            del parent[int(last) if isinstance(parent, list) else last]
        else:
            parent[int(last) if isinstance(parent, list) else last] = operation["value"]


def apply_update(answer, update):
    apply_patch(answer, update["patch"])
    if answer["view"]:
        answer["view"]["log"][update["log_from"] :] = update["log"]
