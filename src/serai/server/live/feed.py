"""What one socket has been told of a table, and so what it must be told next."""

import orjson
from pydantic import BaseModel, Field

from serai.server.api.messages import Presence, Update
from serai.server.live.presence import PresenceTracker
from serai.server.live.sockets import OpenSocket
from serai.server.tables import answers
from serai.server.tables.snapshots import Public, Snapshot
from serai.server.tables.table import SCREEN, Table


class SocketOptions(BaseModel):
    seat: int | None = Field(None, ge=0, lt=2**31)
    presence: bool = False
    spectate: bool = False
    log_from: int = Field(0, ge=0, lt=2**31)


class Feed:
    """However far behind its client is, one update brings it up to date, so no queue grows."""

    def __init__(
        self, table: Table, player: str | None, options: SocketOptions, socket: OpenSocket, presence: PresenceTracker
    ) -> None:
        self.socket = socket
        self._player = SCREEN if options.spectate else player
        self._asked = options.seat
        self._wants_presence = options.presence
        self._presence = presence
        self._told = answers.snapshot(table, self._player, self._asked)
        self._told_public = self._told.public
        """It is newer than `_told` once the client has had news that was the same for all."""
        self._told_presence: Presence | None = None
        self._marked_for: list[str | None] | None = None
        self.unsent = [orjson.dumps(answers.answer(table, self._told, options.log_from))]
        """Each message stays here until it has been sent."""
        self.is_behind = True
        """The table may have changed since the last of those messages."""

    def catch_up(self, table: Table, public: Public | None = None) -> None:
        """A caller with many feeds gives the table's `public` part, so that it is looked up once."""
        public = public or answers.public_of(table)
        if public.rest is self._told_public.rest and answers.is_unmoved(table, self._told):
            message = public.update_since(self._told_public)
        else:
            message = self._own_update(table)
        self._told_public = public
        if message:
            self._send(message)
        if public.holders is not self._marked_for:
            self._presence.mark(table.id, self.socket, self._player if self._told.personal["seats"] else None)
            self._marked_for = public.holders
        if self._wants_presence and (present := self._presence.at(table.id, public.holders)) is not self._told_presence:
            if present != self._told_presence:
                self._send(orjson.dumps(present))
            self._told_presence = present
        self.is_behind = False

    def _own_update(self, table: Table) -> bytes | None:
        if self._asked is not None and self._asked not in table.info.seats_of(self._player):
            self._asked = None  # The seats were shuffled, or this one was lost.
        old = Snapshot(self._told_public, self._told.personal, self._told.position)
        new = answers.snapshot(table, self._player, self._asked)
        update = _update(table, old, new)
        message = orjson.dumps(update) if update else None
        self._told = new
        return message

    def _send(self, message: bytes) -> None:
        socket = self.socket
        if self.unsent or socket.is_stale or not (socket.send_now and socket.send_now(message)):
            self.unsent.append(message)


def _update(table: Table, old: Snapshot, new: Snapshot) -> Update | None:
    """None if the client's answer is as it was."""
    patch, seat = new.patch_since(old), new.personal["seat"]
    had, length = old.public.log_length, new.public.log_length
    kept = min([had, *table.rewinds[old.public.rewinds :]]) if seat == old.personal["seat"] else 0
    if not patch and kept == had == length:
        return None
    entries = table.game.log(seat, kept) if kept < length else []
    return {"type": "update", "patch": patch, "log_from": kept, "log": entries}
