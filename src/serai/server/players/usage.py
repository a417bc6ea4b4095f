"""When each device was last used."""

import asyncio
import time
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, update

from serai.server.storage.database import Database
from serai.server.storage.schema import tokens
from serai.server.text import Refused

SECONDS_BETWEEN_SAVES = 300.0
MARK_USED = update(tokens).where(tokens.c.digest == bindparam("token"))


class Use(NamedTuple):
    used_at: float
    user_agent: str


class UsageLog:
    """Notes each use in memory, and saves them together now and then, so that no request waits for it."""

    def __init__(self, database: Database) -> None:
        self.unsaved: dict[str, Use] = {}
        """By each token's digest."""
        self._database = database
        self._saving: asyncio.Task[None] | None = None

    def note(self, digest: str, user_agent: str) -> None:
        if not self.unsaved:
            self._saving = asyncio.create_task(self._save_later())
        self.unsaved[digest] = Use(time.time(), user_agent)

    async def save(self) -> None:
        uses, self.unsaved = self.unsaved, {}
        if uses:
            await self._database.write(_save, uses)

    async def _save_later(self) -> None:
        await asyncio.sleep(SECONDS_BETWEEN_SAVES)
        with suppress(Refused):  # The database has logged its failure, and a device that is in use is noted again.
            await self.save()


def _save(connection: Connection, uses: dict[str, Use]) -> None:
    connection.execute(MARK_USED, [{"token": digest, **use._asdict()} for digest, use in sorted(uses.items())])
