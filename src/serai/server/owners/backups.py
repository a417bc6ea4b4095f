"""The backups that a server makes by itself. The database lists them, so that several servers make only one."""

import asyncio
import logging
import shutil
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from serai.server.api.console import Backup
from serai.server.owners import backup_worker
from serai.server.players.store import id_of_database
from serai.server.settings import Settings
from serai.server.storage import engines
from serai.server.storage.database import Database
from serai.server.storage.schema import backups
from serai.server.text import Refused
from serai.server.workers import FAILURES, WorkerProcess

HOUR = 3600
"""How long a backup may take, and how long the schedule waits after one that failed."""
NICENESS = 10
MOST_FAILURES_LISTED = 5
CUT_OFF = "It was cut off before it was finished"

log = logging.getLogger(__name__)


class Backups:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._starting = asyncio.Lock()
        self._is_copying = False
        self._writing: asyncio.Task[None] | None = None

    @property
    def folder(self) -> Path:
        """By default it is beside a SQLite file, or else in the user's data folder."""
        url = self._database.engine.url
        beside = engines.database_url(None) if self._database.is_shared and not self._settings.backup_folder else url
        return (
            Path(self._settings.backup_folder or Path(str(beside.database)).parent / "backups").expanduser().absolute()
        )

    async def start(self, unless_within: float = 0) -> bool:
        """Begin a backup, unless this server is writing one, or the latest is no more than so many seconds old."""
        async with self._starting:
            if self._is_copying:
                return False
            if file := await self._database.write(_claim, self.folder, unless_within):
                self._is_copying, self._writing = True, asyncio.create_task(self._write(file))
            return file is not None

    async def start_if_due(self) -> None:
        if self._settings.backup_hours:
            await self.start(self._settings.backup_hours * HOUR)

    async def close(self) -> None:
        if self._writing:
            self._writing.cancel()
            await asyncio.wait([self._writing])

    async def _write(self, file: Path) -> None:
        process, size = WorkerProcess(backup_worker, NICENESS), None
        failure: str | None = CUT_OFF
        try:
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
            url = self._database.engine.url.render_as_string(hide_password=False)
            if not (failure := await process.call("back_up", url, str(file), patience=HOUR)):
                size = file.stat().st_size
                await asyncio.to_thread(_prune, file, self._settings.backups_kept)
        except FAILURES as error:
            failure = f"Cannot back up to {file}: {engines.cause_of(error) or 'it took too long'}"
        finally:
            await process.close()
            self._is_copying = False
            if failure:
                log.error("The backup failed. %s", failure)
            with suppress(Refused):
                await self._database.write(_finish, file, size, failure, self._settings.backups_kept)


def listed(connection: Connection) -> list[Backup]:
    return [_listed(row) for row in connection.execute(select(backups).order_by(backups.c.started_at.desc()))]


def _listed(row: Row[Any]) -> Backup:
    is_lost = row.size is None and row.started_at < time.time() - HOUR
    failure = row.failure or (CUT_OFF if is_lost else None)
    return {
        "file": row.file,
        "started_at": row.started_at,
        "status": "failed" if failure else "running" if row.size is None else "checked",
        "size": row.size,
        "failure": failure,
    }


def _claim(connection: Connection, folder: Path, unless_within: float) -> Path | None:
    """List a new backup, and return its file. The name has the database's id, so that clubs can share a folder."""
    engines.one_at_a_time(connection)
    now = time.time()
    for backup in listed(connection):
        if 0 <= now - backup["started_at"] < (unless_within if backup["size"] else min(unless_within, HOUR)):
            return None
    moment = datetime.fromtimestamp(now, UTC).strftime("%Y%m%d-%H%M%S-%f")
    file = folder / f"serai-{id_of_database(connection)}-{moment}.sqlite"
    connection.execute(insert(backups), {"file": str(file), "started_at": now})
    return file


def _finish(connection: Connection, file: Path, size: int | None, failure: str | None, kept: int) -> None:
    connection.execute(update(backups).where(backups.c.file == str(file)).values(size=size, failure=failure))
    known = listed(connection)
    for status, most in ("checked", kept), ("failed", MOST_FAILURES_LISTED):
        files = [backup["file"] for backup in known if backup["status"] == status]
        connection.execute(delete(backups).where(backups.c.file.in_(files[most:])))


def _prune(latest: Path, kept: int) -> None:
    """Delete this club's older backups, and the drafts that a killed server left."""
    club = "-".join(latest.name.split("-")[:2])
    for file in sorted(set(latest.parent.glob(f"{club}-*-*-*.sqlite")) - {latest}, reverse=True)[kept - 1 :]:
        file.unlink(missing_ok=True)
    for draft in latest.parent.glob(".serai-*"):
        if draft.stat().st_mtime < time.time() - HOUR:
            shutil.rmtree(draft, ignore_errors=True)
