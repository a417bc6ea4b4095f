"""Who is connected to each table, at this server and at those that share its database."""

import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from serai.server import keys
from serai.server.api.messages import Presence

SECONDS_BETWEEN_REPORTS = 10
SECONDS_TO_EXPIRE = 25
"""A server that has been silent for this long has died, and its sockets with it."""


class Report(NamedTuple):
    holders: set[str]
    spectators: int
    looking: set[str]
    """The holders who have the table in view."""
    heard_at: float = 0


class PresenceTracker:
    def __init__(self, wake: Callable[[str], None]) -> None:
        self._wake = wake
        self._server = keys.new_id()
        self._here: defaultdict[str, dict[object, str | None]] = defaultdict(dict)
        """By table and socket: the player, if they hold a seat."""
        self._away: set[object] = set()
        """The sockets whose pages are out of view."""
        self._elsewhere: dict[str, dict[str, Report]] = {}
        """By table and server."""
        self._messages: dict[str, tuple[list[str | None], Presence]] = {}
        """By table: the seats' holders, and the message that all its sockets here get while those stay."""
        self._unreported: set[str] = set()
        self._reported_at = 0.0

    def mark(self, table_id: str, socket: object, holder: str | None) -> None:
        sockets = self._here[table_id]
        if socket not in sockets or sockets[socket] != holder:
            sockets[socket] = holder
            self._changed(table_id)

    def set_away(self, table_id: str, socket: object, is_away: bool) -> None:
        if is_away != (socket in self._away):
            self._away ^= {socket}
            self._unreported.add(table_id)

    def looking_at(self, table_id: str) -> set[str]:
        """The seated players who have the table in view, on any device."""
        reports = [self._own_report(table_id), *self._elsewhere.get(table_id, {}).values()]
        return {player for report in reports for player in report.looking}

    def leave(self, table_id: str, socket: object) -> None:
        self._away.discard(socket)
        self._here[table_id].pop(socket, None)
        if not self._here[table_id]:
            del self._here[table_id]
        self._changed(table_id)

    def at(self, table_id: str, seats: list[str | None]) -> Presence:
        """The message for the sockets of a table whose seats have these holders."""
        known = self._messages.get(table_id)
        if known is None or (known[0] is not seats and known[0] != seats):
            reports = [self._own_report(table_id), *self._elsewhere.get(table_id, {}).values()]
            holders = {holder for report in reports for holder in report.holders}
            present = [index for index, holder in enumerate(seats) if holder in holders]
            spectators = sum(report.spectators for report in reports)
            known = self._messages[table_id] = seats, {"type": "presence", "seats": present, "spectators": spectators}
        return known[1]

    def receive(self, server: str, table_id: str, holders: list[str], spectators: int, looking: list[str]) -> None:
        if server != self._server:
            report = Report(set(holders), spectators, set(looking), time.monotonic())
            self._elsewhere.setdefault(table_id, {})[server] = report
            self._tell(table_id)

    def reports(self) -> list[list[Any]]:
        """What the other servers should `receive` now: the changes, and from time to time everything."""
        tables, self._unreported = self._unreported, set()
        if time.monotonic() - self._reported_at > SECONDS_BETWEEN_REPORTS:
            self._reported_at = time.monotonic()
            self._forget_the_silent()
            tables |= self._here.keys()
        own = {table_id: self._own_report(table_id) for table_id in tables}
        return [
            [self._server, table_id, list(report.holders), report.spectators, list(report.looking)]
            for table_id, report in own.items()
        ]

    def _own_report(self, table_id: str) -> Report:
        sockets = self._here.get(table_id, {})
        holders = list(sockets.values())
        looking = {holder for socket, holder in sockets.items() if holder and socket not in self._away}
        return Report({holder for holder in holders if holder}, holders.count(None), looking)

    def _changed(self, table_id: str) -> None:
        self._unreported.add(table_id)
        self._tell(table_id)

    def _tell(self, table_id: str) -> None:
        self._messages.pop(table_id, None)
        self._wake(table_id)

    def _forget_the_silent(self) -> None:
        oldest = time.monotonic() - SECONDS_TO_EXPIRE
        for table_id, reports in list(self._elsewhere.items()):
            for server in [server for server, report in reports.items() if report.heard_at < oldest]:
                del reports[server]
                self._tell(table_id)
            if not reports:
                del self._elsewhere[table_id]
