"""Finds the player whom a token belongs to."""

from serai.server import keys
from serai.server.players import store
from serai.server.players.store import Player
from serai.server.players.usage import UsageLog
from serai.server.storage.database import Database

MOST_CACHED = 10_000


class TokenCache:
    """Caches which player each token belongs to, unless another server shares the database and could revoke one."""

    def __init__(self, database: Database) -> None:
        self.usage = UsageLog(database)
        self._database = database
        self._database_id: str | None = None
        self._known: dict[str, Player] = {}

    async def database_id(self) -> str:
        """The id of the database whose tokens these are."""
        self._database_id = self._database_id or await self._database.read_one(store.id_of_database)
        return self._database_id

    async def player_of(self, token: str) -> Player | None:
        digest = keys.digest(token)
        player = self._known.get(digest) or await self._database.read_one(store.by_digest, digest)
        if player and not self._database.is_shared:
            if len(self._known) >= MOST_CACHED:
                self._known.clear()
            self._known[digest] = player
        return player

    def invalidate(self, player_id: str) -> None:
        """Call this after a change to the player or to their tokens."""
        self._known = {digest: player for digest, player in self._known.items() if player.id != player_id}
