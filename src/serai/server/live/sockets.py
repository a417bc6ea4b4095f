"""The open sockets of each caller: how many they may have, and whose tokens must be checked again."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from serai.server.text import Refused

SEND_NOW = "serai.send_now"
"""The ASGI extension whose `send` sends a message at once, or returns False."""


@dataclass(eq=False)
class OpenSocket:
    send_now: Callable[[bytes], bool] | None = None
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    is_stale: bool = False
    """Its token may have been revoked."""


class SocketRegistry:
    def __init__(self) -> None:
        self._sockets: dict[str, set[OpenSocket]] = {}

    @property
    def count(self) -> int:
        return sum(map(len, self._sockets.values()))

    @contextmanager
    def open(self, caller: str, limit: int) -> Iterator[OpenSocket]:
        socket, sockets = OpenSocket(), self._sockets.setdefault(caller, set())
        if len(sockets) >= limit:
            raise Refused("too_many_sockets", limit=limit)
        sockets.add(socket)
        try:
            yield socket
        finally:
            sockets.remove(socket)
            if not sockets:
                del self._sockets[caller]

    def invalidate(self, caller: str) -> None:
        for socket in self._sockets.get(caller, ()):
            socket.is_stale = True
            socket.changed.set()

    def invalidate_all(self) -> None:
        for caller in self._sockets:
            self.invalidate(caller)
