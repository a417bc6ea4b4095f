"""What every move needs of SQLite goes straight to its driver, because SQLAlchemy takes longer than SQLite does."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar, cast

from sqlalchemy import CompoundSelect, Connection, Engine, Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

T = TypeVar("T")
AnyStatement = Insert | Update | Select[*tuple[Any, ...]] | CompoundSelect[Any]


class Statement:
    """It is compiled once, for these columns. Its values are not converted, so they must be text, numbers or None."""

    def __init__(self, statement: AnyStatement, *columns: str) -> None:
        self._statement = statement
        self._sql = str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=list(columns)))

    def write(self, connection: Connection, rows: Sequence[Mapping[str, Any]]) -> int:
        """Run it for each row of values, and return how many rows of the database it changed."""
        if not rows:
            return 0
        if connection.dialect.name != "sqlite":
            return connection.execute(self._statement, rows).rowcount
        try:
            return _driver_of(connection).executemany(self._sql, rows).rowcount
        except sqlite3.Error as error:
            raise _as_sqlalchemy_would(error) from error

    def read(self, connection: Connection, **values: Any) -> Sequence[Sequence[Any]]:
        if connection.dialect.name != "sqlite":
            return connection.execute(self._statement, values).all()
        try:
            return _driver_of(connection).execute(self._sql, values).fetchall()
        except sqlite3.Error as error:
            raise _as_sqlalchemy_would(error) from error


class Writer:
    """Runs one thread's transactions on a connection that it keeps, until one of them fails."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None

    def transact(self, query: Callable[[Connection], T]) -> T:
        connection = self._connection = self._connection or self._engine.connect()
        try:
            driver = _driver_of(connection)
            driver.execute("BEGIN IMMEDIATE")
            result = query(connection)
            driver.commit()
        except BaseException as error:
            self.close()
            if isinstance(error, sqlite3.Error):
                raise _as_sqlalchemy_would(error) from error
            raise
        return result

    def close(self) -> None:
        """The pool rolls back what is unfinished."""
        connection, self._connection = self._connection, None
        if connection:
            connection.close()


def _driver_of(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.dbapi_connection)


def _as_sqlalchemy_would(error: sqlite3.Error) -> Exception:
    return DBAPIError.instance(None, None, error, sqlite3.Error)
