"""A backup is a SQLite file that holds one moment of a database of either kind."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, MetaData, Table, delete, insert, select, tuple_

from serai.server.storage import engines, files, migrations
from serai.server.storage.engines import BadDatabase
from serai.server.storage.schema import players

ROWS_AT_A_TIME = 2000


def back_up(url: URL, file: Path) -> dict[str, int]:
    """Write and check a new file, whole or not at all, and return how many rows of each table it has."""
    if file.exists():
        raise BadDatabase(f"{file} already exists: choose a new name for the backup")
    with engines.explained(f"Cannot back up {engines.in_words(url)} to {file}"), _scratch_file(file.parent) as draft:
        if engines.is_sqlite(url):
            _require_whole(Path(str(url.database)))
        counts = _export(url, draft)
        files.seal(draft)
        _require_sound(draft)
        draft.rename(file)
    return counts


def restore(file: Path, url: URL) -> dict[str, int]:
    """Fill a database that has no players yet, in one transaction. A backup from an older release is migrated."""
    with engines.explained(f"Cannot restore {file} to {engines.in_words(url)}"), _scratch_file(None) as draft:
        _require_sound(file)
        _export(engines.sqlite_url(file), draft)
        with engines.connected(engines.sqlite_url(draft)) as backup, engines.opened(url) as database:
            engines.migrate(backup)
            with engines.snapshot(backup) as source, engines.transaction(database) as target:
                engines.take_any_time(target)
                if target.execute(select(players).limit(1)).first():
                    raise BadDatabase(f"{engines.in_words(url)} is in use: restore to a new database, and serve that")
                return _copy(source, target)


def _require_whole(file: Path) -> None:
    if not file.is_file():
        raise BadDatabase(f"There is no file {file}")
    files.require_whole(file)


def _require_sound(file: Path) -> None:
    """A backup from before there were checksums can only be checked for its length and its structure."""
    _require_whole(file)
    files.require_seal_unbroken(file)
    with engines.connected(engines.sqlite_url(file)) as backup, backup.connect() as connection:
        is_sound = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one() == "ok"
    if not is_sound:
        raise files.Unusable("it is damaged: SQLite's integrity check fails")


def _export(url: URL, file: Path) -> dict[str, int]:
    """Copy a database at its own revision, so that an older server can go on using it."""
    with engines.connected(url) as database, engines.snapshot(database) as source:
        revision = migrations.revision_of(source)
        if revision is None:
            raise BadDatabase(f"{engines.in_words(url)} holds nothing of Serai's")
        with engines.connected(engines.sqlite_url(file)) as copy:
            engines.migrate(copy, revision)
            with engines.transaction(copy) as target:
                return _copy(source, target)


def _copy(source: Connection, target: Connection) -> dict[str, int]:
    schema = MetaData()
    schema.reflect(target)
    counts = {}
    for table in schema.sorted_tables:
        target.execute(delete(table))
        counts[table.name] = 0
        for rows in _batches(source, table):
            target.execute(insert(table), rows)
            counts[table.name] += len(rows)
    return counts


def _batches(source: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    """A table's rows by their key, a few at a time, so that memory does not grow with the database."""
    key = list(table.primary_key)
    first = query = select(table).order_by(*key).limit(ROWS_AT_A_TIME)
    while rows := [dict(row) for row in source.execute(query).mappings()]:
        yield rows
        query = first.where(tuple_(*key) > tuple(rows[-1][column.name] for column in key))


@contextmanager
def _scratch_file(folder: Path | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=".serai-", dir=folder) as scratch:
        yield Path(scratch) / "backup.sqlite"
