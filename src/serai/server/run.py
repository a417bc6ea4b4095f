"""Starting a server: its port, its database, and what it tells its owner."""

import errno
import logging
import os
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from ipaddress import ip_address, ip_network

import ifaddr
import uvicorn
from sqlalchemy import URL

import serai
from serai.core.errors import BadSetup
from serai.core.messages import quoted
from serai.games import GAMES, find_game
from serai.server import garbage
from serai.server.app import create_app
from serai.server.editions import keeping
from serai.server.http import page
from serai.server.http.links import is_local
from serai.server.live.protocol import SocketProtocol
from serai.server.owners import operator
from serai.server.settings import Settings
from serai.server.storage import engines
from serai.server.text import TEXT

BACKLOG = 2048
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
        print(*self._greeting, sep="\n", flush=True)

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
    proxies = proxy_addresses(settings.trusted_proxies)
    with _listen(settings.host, settings.port) as listener, ExitStack() as stack:
        with engines.explained(f"Cannot open the database {engines.in_words(url)}"):
            engine = stack.enter_context(engines.opened(url))
            engines.let_readers_pass_writers(engine)
            with engines.transaction(engine) as connection:
                for edition in editions:
                    keeping.adopt(connection, edition, settings.limits.official_editions)
        own, *shared = addresses(listener)
        app = create_app(engine, settings)
        app.state.club.network_url = shared[0] if shared else None
        config = uvicorn.Config(
            app,
            log_config=None,
            server_header=False,
            forwarded_allow_ips=proxies,
            backlog=BACKLOG,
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


def proxy_addresses(proxies: str) -> list[str]:
    """The addresses and networks that `--trusted-proxies` names. uvicorn would silently never match anything else."""
    names = proxies.replace(",", " ").split()
    return ["*"] if "*" in names else [address for name in names for address in _resolved(name.strip("[]"))]


def _resolved(name: str) -> list[str]:
    with suppress(ValueError):
        return [str(ip_network(name, strict=False))]
    if not name.replace(".", "").isdigit():  # The resolver would take 10.0.1 for 10.0.0.1.
        with suppress(OSError, ValueError):
            return sorted({str(address[0]) for *_, address in socket.getaddrinfo(name, None)})
    raise BadSetup(f"Bad --trusted-proxies: {quoted(name)} is not an address, a network or the name of a known host")


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address[:2], family=family, backlog=BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise BadSetup(f"The host {quoted(host)} is not an address of this machine") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadSetup(f"Port {port} is in use: stop what is using it, or choose another with --port") from None
        raise BadSetup(f"Cannot listen on {quoted(host)}, port {port}: {os.strerror(error.errno or 0)}") from None


def addresses(listener: socket.socket) -> list[str]:
    """The address to open on this machine, and then those to share on the local network, the likeliest first."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if ip_address(host).is_unspecified:
        wants_ipv4 = listener.family == socket.AF_INET
        own = [ip.ip if isinstance(ip.ip, str) else ip.ip[0] for adapter in ifaddr.get_adapters() for ip in adapter.ips]
        usable = [ip for ip in map(ip_address, own) if (ip.version == 4) == wants_ipv4]
        shared = [str(ip) for ip in usable if not ip.is_loopback and not ip.is_link_local]
        hosts = ["127.0.0.1" if wants_ipv4 else "::1", *sorted(shared, key=lambda ip: not ip.startswith("192.168."))]
    return [f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}" for name in hosts]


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
