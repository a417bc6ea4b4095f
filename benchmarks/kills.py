"""Kills a server with SIGKILL at random moments during many live games, and checks that nothing was lost.

    python -m benchmarks.kills [--kills 200] [--tables 12]

Half of the kills are on SQLite and half on PostgreSQL. Most of a server's start is Python's imports, so each server is
forked from a process that has made those and nothing else. It then runs `serai serve` from the beginning.
"""

import argparse
import multiprocessing
import os
import random
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from multiprocessing.reduction import DupFd

import httpx

import serai
import serai.cli
from tests.support import postgres
from tests.support.programs import free_port
from tests.support.server import NO_RATE_LIMITS, Server, wait_for

LIVES = [1.0] * 9 + [4.0]
"""The most seconds that a server gets, in turn. Only a long life lets the bots of a slow machine move."""
FORKS = multiprocessing.get_context("forkserver")
IMPORTS = ["tests.support.server", "serai.cli.serve", "serai.server.run", "psycopg", "sqlalchemy.dialects.sqlite"]
IMPORTS += [f"serai.games.{game}.game" for game in serai.GAMES]


class ForkedServer(Server):
    def start(self):
        FORKS.set_forkserver_preload(IMPORTS)
        self.port = self.port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        arguments = ["serve", "--port", str(self.port), "--database", self.database, *self._arguments]
        earlier = len(self.output())
        self.process = FORKS.Process(target=_run, args=(arguments, DupFd(self._output.fileno())))
        self.process.start()
        while "is at" not in self.output()[earlier:]:
            assert self.process.is_alive(), self.output()
            time.sleep(0.01)

    def kill(self):
        self.process.kill()
        self.process.join()


def _run(arguments, output):
    descriptor = output.detach()
    for stream in sys.stdout, sys.stderr:
        os.dup2(descriptor, stream.fileno())
    sys.exit(serai.cli.main(arguments))


@dataclass
class Tally:
    games: int = 0
    moves: int = 0
    take_backs: int = 0
    unanswered: int = 0
    """Moves and take-backs that a kill cut off, and that were sent again."""


class Device:
    """Plays two seats of one table after another, and remembers all that the server acknowledged."""

    def __init__(self, client, number, storm_is_over):
        self._client = client
        self._game = serai.GAMES[number % 2]
        self._bots = ["easy"] if number % 4 < 2 else []
        self._draws = random.Random(number)
        self._storm_is_over = storm_is_over
        self.tally = Tally()

    def play(self):
        while not self._storm_is_over.is_set():
            seen = self._insist("POST", "/api/tables", game=self._game, seats=["human", "local", *self._bots])
            path, acknowledged = f"/api/tables/{seen['id']}", {0: [], 1: []}
            while (seen := self._await_bots(path, seen))["status"] != "over" and not self._storm_is_over.is_set():
                seen = self._step(path, seen, acknowledged[seen["seat"]])
            if seen["status"] != "over":
                self._insist("POST", f"{path}/end")
            check_record(self._insist("GET", f"{path}/record"), acknowledged)
            self.tally.games += 1

    def _await_bots(self, path, seen):
        def is_ready(answer):
            return (answer["status"] == "over" or answer["view"]["legal_moves"]) and answer

        while not is_ready(seen) and not self._storm_is_over.wait(0.1):
            seen = self._insist("GET", path)
        return is_ready(seen) or wait_for(lambda: is_ready(self._insist("GET", path)), "the bots to resume")

    def _step(self, path, seen, acknowledged):
        view, turn = seen["view"], {"seat": seen["seat"], "step": seen["step"]}
        if view["can_take_back"] and self._draws.random() < 0.2:
            answer = self._insist("POST", f"{path}/take-back", **turn)
            acknowledged.pop()
            self.tally.take_backs += 1
        else:
            move = self._draws.choice(view["legal_moves"])
            answer = self._insist("POST", f"{path}/moves", move=move, **turn)
            acknowledged.append((move, view["board"]))
            self.tally.moves += 1
        assert answer["step"] == seen["step"] + 1, "A step was lost or applied twice"
        return answer

    def _insist(self, method, path, **body):
        """Send a request until a server answers it."""

        def attempt():
            try:
                return self._client.ok(method, path, **body)
            except httpx.TransportError as failure:
                self.tally.unanswered += "step" in body and not isinstance(failure, httpx.ConnectError)
                return None

        return wait_for(attempt, "the server to come back")


def check_record(record, acknowledged):
    """The record has exactly the acknowledged moves, and each was made on the board that its player was shown."""
    events = record["events"]
    for seat, moves in acknowledged.items():
        indexes = [index for index, event in enumerate(events) if event.get("seat") == seat]
        assert [events[index]["move"] for index in indexes] == [move for move, _ in moves], "A move was lost or doubled"
    game, shown = None, {seat: iter(moves) for seat, moves in acknowledged.items()}
    for index, event in enumerate(events):
        if "shuffle" in event:
            game = None
            continue
        game = game or serai.from_record({**record, "events": events[:index]})
        if event["seat"] in shown:
            assert game.view(event["seat"], game.log_length)["board"] == next(shown[event["seat"]])[1], "A deal changed"
        game.play(event["seat"], event["move"])


def survive_kills(database, kills, tables):
    draws, storm_is_over = random.Random(0), threading.Event()
    with ForkedServer(database, *NO_RATE_LIMITS) as server, ThreadPoolExecutor(tables) as threads:
        devices = [Device(server.guest(), number, storm_is_over) for number in range(tables)]
        playing = [threads.submit(device.play) for device in devices]
        try:
            for kill in range(kills):
                time.sleep(draws.uniform(0.2, 1) * LIVES[kill % len(LIVES)])
                server.restart()
            wait_for(
                lambda: any(device.tally.moves or game.done() for device, game in zip(devices, playing, strict=True))
            )
        finally:
            storm_is_over.set()
        for game in playing:
            game.result()
        assert "Traceback" not in server.output(), server.output()
    return Tally(*map(sum, zip(*(astuple(device.tally) for device in devices), strict=True)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=12)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, postgres.any_database() as postgres_url:
        for name, database in ("SQLite", f"sqlite:///{folder}/serai.sqlite"), ("PostgreSQL", postgres_url):
            tally = survive_kills(database, arguments.kills // 2, arguments.tables)
            print(
                f"{name}: {arguments.kills // 2} kills in {tally.games} games. All {tally.moves} acknowledged moves "
                f"and {tally.take_backs} take-backs were kept, once each, and {tally.unanswered} had to be sent again.",
                flush=True,
            )


if __name__ == "__main__":
    main()
