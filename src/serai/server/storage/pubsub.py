"""How servers that share a PostgreSQL database wake each other: NOTIFY and LISTEN."""

import asyncio
import json
import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from sqlalchemy import URL, Connection, Engine, text

from serai.server.storage import engines

CHANNEL = "serai"
SECONDS_BETWEEN_PROBES = 5
SECONDS_BETWEEN_TRIES = 0.5
LISTEN = f"LISTEN {CHANNEL}"
NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', payload) FROM unnest(CAST(:payloads AS text[])) AS payload")

log = logging.getLogger(__name__)


def publish(connection: Connection, topic: str, items: Iterable[list[Any]]) -> None:
    """Tell every server, this one too, when the transaction commits. An item is its handler's arguments."""
    if connection.dialect.name != "sqlite":
        connection.execute(NOTIFY, {"payloads": [json.dumps([topic, *item]) for item in items]})


async def subscribe(url: URL, handlers: Mapping[str, Callable[..., None]], on_gap: Callable[[], None]) -> None:
    """Pass each message to the handler of its topic, for ever. `on_gap` is called when some may have been missed.

    A thread listens, because psycopg's async side refuses the event loop that Windows needs for subprocesses.
    """
    loop, cancelled = asyncio.get_running_loop(), threading.Event()

    def deliver(payload: str | None) -> None:
        if payload is None:
            on_gap()
            return
        topic, *item = json.loads(payload)
        if topic in handlers:  # During an upgrade, a newer server may have more to say.
            handlers[topic](*item)

    def listen() -> None:
        for payload in _payloads(url, cancelled):
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(deliver, payload)

    threading.Thread(target=listen, daemon=True).start()
    try:
        await loop.create_future()
    finally:
        cancelled.set()


def _payloads(url: URL, cancelled: threading.Event) -> Iterator[str | None]:
    """What is published, with None wherever something may be missing."""
    has_complained = False
    while not cancelled.is_set():
        try:
            with engines.connected(url) as engine, _own_connection(engine) as connection:
                connection.execute(LISTEN)
                if has_complained:
                    log.warning("Listening for other servers again")
                has_complained = False
                yield None
                while not cancelled.is_set():
                    yield from (notice.payload for notice in connection.notifies(timeout=SECONDS_BETWEEN_PROBES))
                    connection.execute(LISTEN)
        except Exception as error:
            if not has_complained:
                log.warning("Cannot listen for other servers, and will keep trying: %s", engines.cause_of(error))
            has_complained = True
            yield None
            cancelled.wait(SECONDS_BETWEEN_TRIES)


def _own_connection(engine: Engine) -> Any:
    """The driver's connection, made just as the engine makes all its others."""
    arguments, options = engine.dialect.create_connect_args(engine.url)
    return engine.dialect.connect(*arguments, **options, autocommit=True)
