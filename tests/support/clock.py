"""A server in a thread of the test's own process, whose clock the test can move."""

import asyncio
import socket
import threading

import httpx
import uvicorn

from serai.server.app import create_app
from serai.server.settings import Limits, Settings
from serai.server.storage import engines
from serai.server.storage.clock import Clock
from tests.support.server import PATIENCE, Server, wait_for


class MovableClock(Clock):
    """When a beat is late, club time falls back to the last one. Here it stands still, so that a skip stays whole."""

    skipped = 0
    _reached = 0

    def now(self):
        self._reached = max(self._reached, super().now())
        return self._reached + self.skipped


class ServerWithClock:
    """Within a `with`, it serves at its `url` as a `Server` does. `skip` makes time pass at every table."""

    guest = Server.guest

    def __init__(self, folder, **settings):
        self.database = f"sqlite:///{folder}/serai.sqlite"
        limits = Limits(requests_per_second=10**6, address_requests_per_second=10**6, **settings.pop("limits", {}))
        self._settings = Settings(**{"bot_workers": 1, "stand_in": "easy", "limits": limits, **settings})
        self._clock = MovableClock()

    def __enter__(self):
        self._connection = engines.connected(engines.database_url(self.database))
        engine = self._connection.__enter__()
        engines.migrate(engine)
        engines.let_readers_pass_writers(engine)
        app = create_app(engine, self._settings, self._clock)
        self.club = app.state.club
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False)
        self._server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(listener),), daemon=True)
        self._thread.start()
        wait_for(lambda: self._server.started, "the server to start")
        return self

    def __exit__(self, *_):
        self.http.close()
        self._server.should_exit = True
        self._thread.join()
        self._connection.__exit__(None, None, None)

    async def _serve(self, listener):
        self._loop = asyncio.get_running_loop()
        await self._server.serve([listener])

    def run(self, coroutine):
        """The result of a coroutine, which runs in the server's own loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def skip(self, seconds):
        self._clock.skipped += seconds
