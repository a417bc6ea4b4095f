"""Queries from the event loop. A query is a plain function whose first argument is a connection."""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, ProgrammingError

from serai.server.storage import direct, engines
from serai.server.storage.threads import Threads
from serai.server.text import Refused

P = ParamSpec("P")
T = TypeVar("T")
Query: TypeAlias = Callable[Concatenate[Connection, P], T]

PATIENCE = 15
SECONDS_BETWEEN_COMPLAINTS = 30
DISK_TROUBLE = ("SQLITE_FULL", "SQLITE_IOERR", "53100", "58030")

log = logging.getLogger(__name__)


class Database:
    """A database that fails refuses the request with a 503, and the next request tries afresh."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = not engines.is_sqlite(engine.url)
        """Whether other servers may be using it."""
        self._readers = Threads(engines.CONNECTIONS // 2)
        self._writers = Threads(engines.CONNECTIONS // 2 if self.is_shared else 1)
        self._sqlite_writer = direct.Writer(engine)
        self._own_connection: Connection | None = None
        self._quiet_until = 0.0

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._readers, partial(self._read, query, *args, **kwargs))

    async def read_one(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Read one row, or a few, by an index. SQLite does that in less time than it takes to wake a thread."""
        if self.is_shared:
            return await self.read(query, *args, **kwargs)
        try:
            self._own_connection = self._own_connection or self.engine.connect()
            return query(self._own_connection, *args, **kwargs)
        except DBAPIError as error:
            raise self._refusal_for(error) from None

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run the query in one transaction, and return once that is on disk."""
        return await self._run(self._writers, partial(self._write, query, *args, **kwargs))

    def close(self) -> None:
        self._readers.close()
        self._writers.close()
        self._sqlite_writer.close()
        if self._own_connection:
            self._own_connection.close()
        self.engine.dispose()  # SQLite then folds its log into its one file.

    def _read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            with self.engine.connect() as connection:
                return query(connection, *args, **kwargs)
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
        with self.engine.connect() as connection:  # That one died while it lay idle, and a new one may work.
            return query(connection, *args, **kwargs)

    def _write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if not self.is_shared:
            return self._sqlite_writer.transact(lambda connection: query(connection, *args, **kwargs))
        with engines.transaction(self.engine) as connection:
            return query(connection, *args, **kwargs)

    async def _run(self, threads: Threads, work: Callable[[], T]) -> T:
        try:
            return await threads.run(work, PATIENCE)
        except TimeoutError:
            self._complain(f"no answer in {PATIENCE} s")
            raise Refused("no_database") from None
        except DBAPIError as error:
            raise self._refusal_for(error) from None

    def _refusal_for(self, error: DBAPIError) -> Exception:
        """A fault of the query's own stays as it is."""
        if isinstance(error, (IntegrityError, ProgrammingError)):
            return error
        self._complain(engines.cause_of(error))
        code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None) or ""
        return Refused("disk_full" if code.startswith(DISK_TROUBLE) else "no_database")

    def _complain(self, cause: str) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + SECONDS_BETWEEN_COMPLAINTS
            log.error("The database failed: %s", cause)
