"""Connections to SQLite and to PostgreSQL, and all that differs between the two."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import Any

import platformdirs
from sqlalchemy import URL, Connection, Engine, Table, create_engine, delete, event, false, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from serai.core.errors import SeraiError
from serai.core.extras import needs_extra
from serai.server.storage import files, migrations
from serai.server.storage.schema import pulse

CONNECTIONS = 8
POSTGRESQL_TIMEOUTS = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "10000"}
SECONDS_IDLE_IN_TRANSACTION = 3
"""PostgreSQL then ends the session, so that a stalled server does not keep its locks from the others."""
SECONDS_FOR_A_LOCK = 7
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
            query = {**POSTGRESQL_TIMEOUTS, **url.query, "client_encoding": "utf8"}
            engine = create_engine(url.set(drivername="postgresql+psycopg", query=query), **options)
        event.listen(engine, "connect", _configure_postgresql)
        # Many rows then go in one statement. In psycopg's pipeline, a client that stalls does not count as idle.
        engine.dialect.use_insertmanyvalues_wo_returning = True
    try:
        yield engine
    finally:
        engine.dispose()


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain flush stops at the drive's cache.
    connection.execute("PRAGMA secure_delete = ON")  # What a forgotten player leaves is overwritten.


def _configure_postgresql(connection: Any, _: object) -> None:
    connection.execute(f"SET idle_in_transaction_session_timeout = '{SECONDS_IDLE_IN_TRANSACTION}s'")
    connection.execute(f"SET lock_timeout = '{SECONDS_FOR_A_LOCK}s'")
    connection.commit()


@contextmanager
def opened(url: URL) -> Iterator[Engine]:
    """An engine on a database that is whole, up to date and writable. A SQLite file has one such user at a time."""
    with files.claimed(Path(str(url.database))) if is_sqlite(url) else nullcontext(), connected(url) as engine:
        migrate(engine)
        with transaction(engine) as connection:
            connection.execute(delete(pulse).where(false()))  # It needs the right to write, but no room on the disk.
        yield engine


def migrate(engine: Engine, revision: str = "head") -> None:
    """Create the database or bring it up to date. One that is not ours, or is newer, is left untouched."""
    if is_sqlite(engine.url):
        files.create(Path(str(engine.url.database)))
    with snapshot(engine) as connection:
        _require_utf8(connection)
        if migrations.revision_of(connection) == migrations.latest():
            return  # It takes no lock that running servers need.
    with transaction(engine) as connection:
        take_any_time(connection)
        one_at_a_time(connection)
        migrations.revision_of(connection)
        migrations.upgrade(connection, revision)


def _require_utf8(connection: Connection) -> None:
    if not is_sqlite(connection.engine.url):
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            raise files.Unusable(
                f"its encoding is {encoding}, and Serai needs UTF-8: "
                "make one with createdb --encoding=UTF8 --locale=C --template=template0"
            )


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
        take_any_time(connection)
        yield connection


def take_any_time(connection: Connection) -> None:
    """Free a transaction from the timeouts that are meant for a server's, as a backup or a migration needs."""
    if not is_sqlite(connection.engine.url):
        for timeout in "idle_in_transaction_session_timeout", "lock_timeout", "statement_timeout":
            connection.exec_driver_sql(f"SET LOCAL {timeout} = 0")


def one_at_a_time(connection: Connection) -> None:
    """Wait for every other transaction that has called this. In SQLite, writers take turns anyway."""
    if not is_sqlite(connection.engine.url):
        connection.execute(select(func.pg_advisory_xact_lock(SERAI_LOCK)))


def insert_if_new(connection: Connection, table: Table, row: dict[str, Any]) -> bool:
    """Insert a row unless its key is taken, and return whether it did. The transaction goes on either way."""
    statement = import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table).on_conflict_do_nothing()
    return connection.execute(statement.execution_options(preserve_rowcount=True), row).rowcount == 1


def cause_of(error: Exception) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", None) or error
    return str(cause).strip().partition("\n")[0]


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turns whatever goes wrong with a database into one sentence, which begins with `failure`."""
    try:
        yield
    except UnicodeDecodeError:  # SQLite's complaint quotes the damage.
        raise BadDatabase(f"{failure}: it is damaged, with a malformed schema") from None
    except (DBAPIError, OSError, files.Unusable, migrations.UnknownSchema) as error:
        raise BadDatabase(f"{failure}: {cause_of(error)}") from None
