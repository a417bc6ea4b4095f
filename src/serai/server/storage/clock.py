"""Club time: the wall clock, stopped whenever no server is alive, so that downtime is charged to nobody."""

import time

from sqlalchemy import Connection, case, select, update

from serai.server.storage.database import Database
from serai.server.storage.schema import pulse

SECONDS_BETWEEN_BEATS = 1.0
LONGEST_SILENCE = 2.0
"""A longer gap between beats is downtime: a restart, a sleeping laptop, or a database that could not be written."""


class Clock:
    def __init__(self) -> None:
        self.downtime = 0.0
        self._beat_at = 0.0

    def now(self) -> float:
        wall = time.time()
        return (wall if wall - self._beat_at <= LONGEST_SILENCE else self._beat_at) - self.downtime

    def on_the_wall(self, moment: float) -> float:
        """When a moment of club time will come, if the servers stay up."""
        return round(moment + self.downtime, 3)

    async def load(self, database: Database) -> None:
        """Read where the clock stopped. Unlike a beat, this works on a full disk."""
        self._beat_at, self.downtime = await database.read(_last_beat)

    async def beat(self, database: Database) -> None:
        self._beat_at, self.downtime = await database.write(_beat)


def _beat(connection: Connection) -> tuple[float, float]:
    now = time.time()
    silence = now - pulse.c.beat_at
    downtime = pulse.c.downtime + case((silence > LONGEST_SILENCE, silence), else_=0.0)
    connection.execute(update(pulse).where(pulse.c.beat_at < now).values(beat_at=now, downtime=downtime))
    return _last_beat(connection)


def _last_beat(connection: Connection) -> tuple[float, float]:
    row = connection.execute(select(pulse)).one()
    return row.beat_at, row.downtime
