"""Keeps a table closed while others have yet to play its deal. The feature that set its seal says to whom it is open.

A seal's name is `kind:key`. Until it is open to a viewer, they may look at the table only from a seat of their own,
and never at its record or replay, which show more of the deal than playing does.
"""

import re
from collections.abc import Callable, Iterable

from sqlalchemy import Connection

from serai.server.storage.database import Database
from serai.server.tables.cache import TableCache
from serai.server.text import Refused

Opener = Callable[[Connection, str, str | None], bool]
"""Whether the seal with a key is open to a player, or with None to a stranger. Once open, it must stay so."""

ABOUT_A_TABLE = re.compile(r"/api/(?P<folder>tables|replays)/(?P<id>[^/]+)(?P<tail>.*)", re.DOTALL)


class Seals:
    def __init__(self, database: Database, tables: TableCache) -> None:
        self._database = database
        self._tables = tables
        self._openers: dict[str, Opener] = {}

    def add(self, kind: str, opener: Opener) -> None:
        self._openers[kind] = opener

    async def is_open(self, seal: str | None, player_id: str | None) -> bool:
        """A seal of an unknown kind stays closed."""
        if seal is None:
            return True
        kind, _, key = seal.partition(":")
        return kind in self._openers and await self._database.read(self._openers[kind], key, player_id)

    async def closed_among(self, seals: Iterable[str], player_id: str | None) -> set[str]:
        return {seal for seal in set(seals) if not await self.is_open(seal, player_id)}

    async def guard(self, path: str, player_id: str | None) -> None:
        """Refuse a request that a seal forbids. It goes by the address, so that no new route can be overlooked."""
        about = ABOUT_A_TABLE.fullmatch(path)
        if about is None or about["tail"] == "/moves":  # A move needs a seat anyway.
            return
        try:
            info = (await self._tables.get(about["id"], cached=True)).info
        except Refused as refusal:
            if refusal.code in ("server.no_table", "server.damaged"):
                return  # The route says so in its own words.
            raise
        shows_the_deal = about["folder"] == "replays" or about["tail"].startswith("/record")
        if (shows_the_deal or not info.seats_of(player_id)) and not await self.is_open(info.seal, player_id):
            raise Refused("sealed")
