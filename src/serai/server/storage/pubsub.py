"""How servers that share a PostgreSQL database wake each other: NOTIFY and LISTEN."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from sqlalchemy import URL, Connection, text

from serai.server.storage import engines

CHANNEL = "serai"
SECONDS_BETWEEN_PROBES = 5
SECONDS_BETWEEN_TRIES = 0.5
NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', payload) FROM unnest(CAST(:payloads AS text[])) AS payload")

log = logging.getLogger(__name__)


def publish(connection: Connection, topic: str, items: Iterable[list[Any]]) -> None:
    """Tell every server, this one too, when the transaction commits. An item is its handler's arguments."""
    if not engines.is_sqlite(connection.engine.url):
        connection.execute(NOTIFY, {"payloads": [json.dumps([topic, *item]) for item in items]})


async def subscribe(url: URL, handlers: Mapping[str, Callable[..., None]], on_gap: Callable[[], None]) -> None:
    """Pass each message to the handler of its topic, for ever. `on_gap` is called when some may have been missed."""
    import psycopg  # noqa: PLC0415 - an extra, which SQLite does without

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    was_listening = False
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(address, autocommit=True) as connection:
                await connection.execute(f"LISTEN {CHANNEL}")
                was_listening = True
                on_gap()
                while True:
                    async for notification in connection.notifies(timeout=SECONDS_BETWEEN_PROBES):
                        topic, *item = json.loads(notification.payload)
                        if topic in handlers:  # During an upgrade, a newer server may have more to say.
                            handlers[topic](*item)
                    await asyncio.wait_for(connection.execute(f"LISTEN {CHANNEL}"), SECONDS_BETWEEN_PROBES)
        except (psycopg.Error, OSError) as error:
            if was_listening:
                log.warning("Lost the connection that listens for other servers: %s", engines.cause_of(error))
            was_listening = False
            on_gap()
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)
