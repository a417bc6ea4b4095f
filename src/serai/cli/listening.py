"""`serai connect --listen`: a bot that stays online, and plays each of its tables in a thread and a process."""

import secrets
import signal
import threading
import time
from contextlib import suppress
from typing import Any

from serai.arena.isolation import isolated
from serai.bots.loading import BotSpec
from serai.bots.process import Forfeit, ProcessBot
from serai.cli.output import complain
from serai.cli.remote import LONGEST_PAUSE, Refused, RemoteServer, RemoteTable, Unreachable
from serai.cli.remote_play import move
from serai.core.errors import BadSetup, SeraiError
from serai.core.rng import derive_seed
from serai.server.api.answers import TableAnswer
from serai.server.api.listening import MOST_TABLES, Engagements

SECONDS_BETWEEN_CALLS = 1


class NotNeeded(Exception):
    """The table has gone quiet, or the bot has left it."""


class Listener:
    def __init__(self, server: RemoteServer, spec: BotSpec, seed: int | None, timeout: float) -> None:
        self._server = server
        self._spec = spec
        self._seed = secrets.randbits(48) if seed is None else seed
        self._timeout = timeout
        self._threads: dict[str, threading.Thread] = {}
        self._needed: list[str] = []
        self._answered_rematches: set[str] = set()
        self._stopping = threading.Event()
        self.results: list[dict[str, Any]] = []
        with isolated(spec, self._seed, timeout):
            pass  # A bot that cannot start must not come online.

    def listen(self, games: list[str], most_tables: int) -> None:
        """Until it is interrupted. Its seats stay its own, and a later run plays on in them."""
        offer = {"games": games, "tables": most_tables}
        self._attend(self._server.request("PUT", "/me/listening", offer, "tables"))
        complain(f"Online at {self._server.url}: invite the bot from the form for a new table. Ctrl-C stops it")
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            self._stay_online(offer)
        finally:
            self._stopping.set()
            with suppress(SeraiError):
                self._server.request("DELETE", "/me/listening", None, None)

    def _stay_online(self, offer: dict[str, Any]) -> None:
        is_lost = False
        while True:
            time.sleep(SECONDS_BETWEEN_CALLS)
            try:
                self._attend(self._server.request("PUT", "/me/listening", offer, "tables"))
            except Unreachable as cause:
                if not is_lost:
                    complain(f"Lost the server, and trying again: {cause}")
                is_lost = True
            else:
                if is_lost:
                    complain("Online again")
                is_lost = False

    def _attend(self, engagements: Engagements) -> None:
        self._needed = engagements["tables"]
        self._threads = {table_id: thread for table_id, thread in self._threads.items() if thread.is_alive()}
        for table_id in self._needed:
            if table_id not in self._threads and len(self._threads) < MOST_TABLES:
                self._threads[table_id] = threading.Thread(target=self._sit_at, args=[table_id], daemon=True)
                self._threads[table_id].start()
        for table_id in set(engagements["rematches"]) - self._answered_rematches:
            with suppress(Refused):
                RemoteTable(self._server, table_id).post("/join")
            self._answered_rematches.add(table_id)

    def _sit_at(self, table_id: str) -> None:
        """Whatever goes wrong at one table, the others go on."""
        table = RemoteTable(self._server, table_id)
        try:
            self._play(table, table_id)
        except NotNeeded:
            pass
        except SeraiError as cause:
            complain(f"Table {table_id}: {cause}")
            time.sleep(LONGEST_PAUSE)

    def _play(self, table: RemoteTable, table_id: str) -> None:
        def act(bot: ProcessBot, answer: TableAnswer) -> TableAnswer | None:
            if answer["status"] == "waiting" and answer["is_host"]:  # The people have all left.
                table.post("/leave")
                raise NotNeeded
            after = move(table, bot.choose, answer)
            if not after and table_id not in self._needed:
                raise NotNeeded
            return after

        try:
            with isolated(self._spec, derive_seed(self._seed, table_id), self._timeout) as bot:
                self._note_result(table.follow(lambda answer: act(bot, answer)))
        except (Forfeit, BadSetup) as cause:
            if not self._stopping.wait(SECONDS_BETWEEN_CALLS):  # Stopping ends the bot's process, through no fault.
                reason = f"it {cause}" if isinstance(cause, Forfeit) else cause
                complain(f"Table {table_id}: the bot forfeits: {reason}")
                table.post("/leave" if table.look()["status"] == "waiting" else "/resign")

    def _note_result(self, answer: TableAnswer) -> None:
        ending, seat = answer["result"], answer["seat"]
        if ending is not None and seat is not None:
            self.results.append({"table": answer["id"], "seat": seat, **ending})
            place, players = ending["places"][seat], len(ending["scores"])
            outcome = f"place {place} of {players}, with {ending['scores'][seat]} points"
            complain(f"Table {answer['id']}: {'the game ended early' if ending['ended_early'] else outcome}")
