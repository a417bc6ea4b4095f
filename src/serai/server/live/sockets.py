"""The open sockets of each caller: how many they may have, and whose tokens must be checked again."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from serai.server.text import Refused


@dataclass(eq=False)
class Line:
    news: asyncio.Event = field(default_factory=asyncio.Event)
    is_doubted: bool = False
    """Its token may have been revoked."""


class Sockets:
    def __init__(self) -> None:
        self._lines: dict[str, set[Line]] = {}

    @contextmanager
    def open(self, caller: str, limit: int) -> Iterator[Line]:
        line, lines = Line(), self._lines.setdefault(caller, set())
        if len(lines) >= limit:
            raise Refused("too_many_sockets", limit=limit)
        lines.add(line)
        try:
            yield line
        finally:
            lines.remove(line)
            if not lines:
                del self._lines[caller]

    def doubt(self, caller: str) -> None:
        for line in self._lines.get(caller, ()):
            line.is_doubted = True
            line.news.set()

    def doubt_all(self) -> None:
        for caller in self._lines:
            self.doubt(caller)
