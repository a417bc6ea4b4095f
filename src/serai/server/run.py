"""Starting a server: opening its database, and what it tells its owner."""

import logging
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress

import uvicorn
from sqlalchemy import URL

import serai
from serai.games import GAMES, find_game
from serai.server import garbage, network
from serai.server.app import create_app
from serai.server.editions import keeping
from serai.server.http import page
from serai.server.http.links import is_local
from serai.server.live.protocol import SocketProtocol
from serai.server.owners import operator
from serai.server.settings import Settings
from serai.server.storage import engines
from serai.server.text import TEXT

OPEN_FILES = 65536
SECONDS_TO_STOP = 3
SECONDS_TO_KEEP_ALIVE = 130
"""Longer than a proxy keeps an idle connection (Caddy: 120 s), or it could send a request down one as it closes."""


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, greeting: list[str], on_stopped: Callable[[], None]) -> None:
        super().__init__(config)
        self._greeting = greeting
        self._on_stopped = on_stopped

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._garbage = garbage.take_over()
        print("\n".join(self._greeting), flush=True)  # In one write, even where output is unbuffered.

    async def on_tick(self, counter: int) -> bool:
        """uvicorn calls this ten times a second."""
        self._garbage.collect_if_due()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        self._on_stopped()  # After a SIGTERM, uvicorn ends the process without returning.


def serve(url: URL, settings: Settings, editions: Sequence[keeping.Draft] = ()) -> None:
    """Serve until interrupted."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    for name in "serai", "uvicorn":
        logging.getLogger(name).setLevel(settings.log_level.upper())
    logging.getLogger("uvicorn.error").setLevel(max(logging.INFO, logging.getLogger("serai").level))
    proxies = network.proxy_addresses(settings.trusted_proxies)
    with network.listen(settings.host, settings.port) as listener, ExitStack() as stack:
        with engines.explained(f"Cannot open the database {engines.in_words(url)}"):
            engine = stack.enter_context(engines.opened(url))
            engines.let_readers_pass_writers(engine)
            with engines.transaction(engine) as connection:
                for edition in editions:
                    keeping.adopt(connection, edition, settings.limits.official_editions)
        own, *shared = network.addresses(listener)
        app = create_app(engine, settings)
        app.state.club.network_url = shared[0] if shared else None
        config = uvicorn.Config(
            app,
            log_config=None,
            server_header=False,
            forwarded_allow_ips=proxies,
            backlog=network.BACKLOG,
            ws_max_size=settings.limits.message_bytes,
            ws=SocketProtocol,
            timeout_keep_alive=SECONDS_TO_KEEP_ALIVE,
            timeout_graceful_shutdown=SECONDS_TO_STOP,
        )
        greeting = _greeting(own, shared, url, settings)
        if path := operator.announce(engine, own):
            greeting.append(f"To become the club's owner, open this within a day: {settings.public_url or own}{path}")
        _prepare_process()
        Server(config, greeting, stack.close).run([listener])


def _greeting(own: str, shared: list[str], url: URL, settings: Settings) -> list[str]:
    lines = [f"Serai {serai.__version__} is at {own}"]
    if settings.public_url or shared:
        lines.append(f"Share this address: {settings.public_url or ' or '.join(shared)}")
    elif is_local(own):
        lines.append("Only this machine can reach it. To let friends in, start it with --host 0.0.0.0")
    lines.append(f"Games are kept in {engines.in_words(url)}")
    if serai.is_compiled():
        lines.append("The engine is compiled")
    else:
        lines.append("The engine is uncompiled, so the bots are weaker: install Serai again with a C compiler")
    if not page.is_built():
        lines.append(TEXT("no_page")["text"])
    return lines


def _prepare_process() -> None:
    """Allow thousands of sockets, and keep the pauses for threads short."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 - Windows has no such module

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    for game in GAMES:
        find_game(game)
    sys.setswitchinterval(0.001)
