"""Connections to SQLite and to PostgreSQL, and all that differs between the two."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from serai.core.errors import SeraiError
from serai.core.extras import needs_extra
from serai.server.storage import migrations

CONNECTIONS = 8
POSTGRESQL_TIMEOUTS = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "10000"}
SERAI_LOCK = 0x5E7A1


class BadDatabase(SeraiError):
    """A database that cannot be opened or used."""


def database_url(text: str | None) -> URL:
    """The URL that a user gave, or else that of the file in their data folder."""
    if text is None:
        return sqlite_url(platformdirs.user_data_path("serai", appauthor=False, ensure_exists=True) / "serai.sqlite")
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        url = URL.create("")
    backend = url.drivername.lower().partition("+")[0]
    if backend in ("postgresql", "postgres"):
        return url.set(drivername="postgresql")
    if backend == "sqlite" and url.database and url.database != ":memory:" and not url.host:
        return sqlite_url(Path(url.database).expanduser())
    raise BadDatabase("A database's URL is sqlite:///FILE or postgresql://USER@HOST/NAME")


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def in_words(url: URL) -> str:
    """Where a database is, with no password."""
    return str(url.database) if is_sqlite(url) else url.set(query={}).render_as_string(hide_password=True)


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


@contextmanager
def connected(url: URL) -> Iterator[Engine]:
    """An engine whose statements commit one by one, unless they are in a `transaction` or a `snapshot`."""
    options = {"isolation_level": "AUTOCOMMIT", "hide_parameters": True, "pool_size": CONNECTIONS}
    if is_sqlite(url):
        engine = create_engine(url, **options)
        event.listen(engine, "connect", _configure_sqlite)
    else:
        with needs_extra("postgresql"):
            engine = create_engine(with_timeouts(url).set(drivername="postgresql+psycopg"), **options)
    try:
        yield engine
    finally:
        engine.dispose()


def with_timeouts(url: URL) -> URL:
    return url.set(query={**POSTGRESQL_TIMEOUTS, **url.query})


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


def migrate(engine: Engine, revision: str = "head") -> None:
    """Create the database or bring it up to date. One that is not ours, or is newer, is left untouched."""
    if is_sqlite(engine.url):
        with suppress(FileExistsError):  # It holds every hand of cards, so only its owner may read it.
            os.close(os.open(str(engine.url.database), os.O_CREAT | os.O_EXCL, 0o600))
    with transaction(engine) as connection:
        one_at_a_time(connection)
        migrations.revision_of(connection)
        migrations.upgrade(connection, revision)


def let_readers_pass_writers(engine: Engine) -> None:
    if is_sqlite(engine.url):
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite(engine.url) else "BEGIN")
        yield connection


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """Reads that all see one moment, and that hold up no writer."""
    with engine.connect() as connection:
        connection.exec_driver_sql("BEGIN" if is_sqlite(engine.url) else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        yield connection


def one_at_a_time(connection: Connection) -> None:
    """Wait for every other transaction that has called this. In SQLite, writers take turns anyway."""
    if not is_sqlite(connection.engine.url):
        connection.execute(select(func.pg_advisory_xact_lock(SERAI_LOCK)))


def cause_of(error: Exception) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", error)
    return str(cause).strip().partition("\n")[0]


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turns whatever goes wrong with a database into one sentence, which begins with `failure`."""
    try:
        yield
    except (DBAPIError, OSError, migrations.UnknownSchema) as error:
        raise BadDatabase(f"{failure}: {cause_of(error)}") from None
