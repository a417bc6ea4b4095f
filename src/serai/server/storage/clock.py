"""Club time, by which turns are timed. It runs only while a server is alive, so downtime is charged to nobody.

It follows the monotonic clock, so setting the system's clock does not move it. Servers keep in step through the
database, where each beat leaves the latest club time that any of them has reached.
"""

import asyncio
import math
import time
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from serai.server.storage.database import Database
from serai.server.storage.direct import Statement
from serai.server.storage.schema import pulse

SECONDS_BETWEEN_BEATS = 1.0
LONGEST_SILENCE = 2.0
"""A longer gap between beats is downtime: a restart, a sleeping laptop, or a database that could not be written."""
TOLERANCE = 0.25
"""How far a deadline that the players were told may be from the truth before they are told another."""

LAST_BEAT = Statement(select(pulse.c.beat_at, pulse.c.downtime).with_for_update())
BEAT = Statement(update(pulse), "beat_at", "downtime")


class Beat(NamedTuple):
    """A moment of club time, the monotonic clock's reading then, and how far the system's clock was ahead."""

    moment: float
    monotonic: float
    downtime: float


class Clock:
    def __init__(self) -> None:
        self._last = Beat(0.0, -math.inf, 0.0)
        self._probe: asyncio.Task[Beat] | None = None

    @property
    def downtime(self) -> float:
        """How far this machine's clock is ahead of club time. It changes after an outage, and when that is set."""
        return self._last.downtime

    def now(self) -> float:
        silence = time.monotonic() - self._last.monotonic
        return self._last.moment + (silence if silence <= LONGEST_SILENCE else 0)

    def on_the_wall(self, moment: float) -> float:
        """When a moment of club time will come, if the servers stay up."""
        return round(moment + self.downtime, 3)

    async def load(self, database: Database) -> None:
        """Read where the clock stopped. Unlike a beat, this works on a full disk."""
        self._last = await database.read(_stopped_at)

    async def beat(self, database: Database) -> None:
        self._last = await database.write(_beat, self._last)

    async def probe(self, database: Database) -> None:
        """Write a spare beat, to learn whether writes work. Callers who come meanwhile share it."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(database.write(_beat, self._last))
        await asyncio.shield(self._probe)


def _stopped_at(connection: Connection) -> Beat:
    row = connection.execute(select(pulse)).one()
    return Beat(row.beat_at - row.downtime, -math.inf, row.downtime)


def _beat(connection: Connection, last: Beat) -> Beat:
    ((beat_at, known_downtime),) = LAST_BEAT.read(connection)
    wall, monotonic = time.time(), time.monotonic()
    moment, silence = beat_at - known_downtime, monotonic - last.monotonic
    was_restored = moment < last.moment - TOLERANCE
    if silence <= LONGEST_SILENCE and not was_restored:
        moment = max(moment, last.moment + silence)
    elif 0 <= wall - beat_at <= LONGEST_SILENCE:
        moment += wall - beat_at  # It joins servers that are running, a little after their last beat.
    ahead = wall - moment
    downtime = next((told for told in (known_downtime, last.downtime) if abs(told - ahead) <= TOLERANCE), ahead)
    BEAT.write(connection, [{"beat_at": moment + downtime, "downtime": downtime}])
    return Beat(moment, monotonic, downtime)
