"""Who a token belongs to."""

from serai.server import keys
from serai.server.storage import players
from serai.server.storage.database import Database
from serai.server.storage.players import Player

MOST_REMEMBERED = 10_000


class Doorman:
    """It remembers faces only if this server is the database's only one, as another could revoke a token unseen."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[str, Player] = {}

    async def recognise(self, token: str) -> Player | None:
        digest = keys.digest(token)
        player = self._known.get(digest) or await self._database.glance(players.by_digest, digest)
        if player and not self._database.is_shared:
            if len(self._known) >= MOST_REMEMBERED:
                self._known.clear()
            self._known[digest] = player
        return player

    def forget(self, player_id: str) -> None:
        """After a change to the player or to their tokens."""
        self._known = {digest: player for digest, player in self._known.items() if player.id != player_id}
