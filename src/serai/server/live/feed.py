"""What one socket has been told of a table, and so what it must be told next."""

from typing import Any

from serai.core.patch import Differ
from serai.server.api.messages import Update
from serai.server.tables import answers
from serai.server.tables.table import Table


class Feed:
    """It keeps no queue. However far behind its client is, one update brings it up to date."""

    def __init__(self, table: Table, player: str | None, asked: int | None) -> None:
        self._player = player
        self._asked = asked
        self._told = answers.snapshot(table, player, asked)
        self._log_length = _log_length(table)
        self._rewinds = len(table.rewinds)

    def first_message(self, table: Table) -> dict[str, Any]:
        return answers.answer(table, self._told)

    def update(self, table: Table) -> Update | None:
        """None if this client's answer is as it was."""
        if self._asked not in table.info.seats_of(self._player):  # The seats were shuffled, or this one was lost.
            self._asked = None
        old, new = self._told, answers.snapshot(table, self._player, self._asked)
        patch = Differ().diff(old.whole(), new.whole())
        seat, length = new.personal["seat"], _log_length(table)
        kept = min([self._log_length, *table.rewinds[self._rewinds :]]) if seat == old.personal["seat"] else 0
        is_unchanged = not patch and kept == length == self._log_length
        self._told, self._log_length, self._rewinds = new, length, len(table.rewinds)
        if is_unchanged:
            return None
        entries = table.game.log(seat, kept) if kept < length else []
        return {"type": "update", "patch": patch, "log_from": kept, "log": entries}


def _log_length(table: Table) -> int:
    return 0 if table.info.status == "waiting" else table.game.log_length
