"""How `serai admin` reaches a running server: the server leaves its address in the database, and the command a key."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Engine
from sqlalchemy.exc import DBAPIError

from serai.server.owners import invitations
from serai.server.owners.roles import OPERATOR
from serai.server.storage import engines, files, migrations
from serai.server.storage.sections import Section

KEY_SECONDS = 2 * 3600
"""A key is deleted when its command ends, so this matters only for one that is killed."""


class Address(Section):
    key = "address"

    url: str | None = None
    """Where the server that started last listens, as seen from its own machine."""


def announce(engine: Engine, url: str) -> str | None:
    """Store a starting server's address. If the club has no owner, return the path of an invitation to become one."""
    with suppress(DBAPIError), engines.transaction(engine) as connection:  # A server starts on a full disk too.
        Address(url=url).write(connection)
        path = invitations.for_first_owner(connection)
        connection.commit()
        return path
    return None


@contextmanager
def access(database: URL) -> Iterator[tuple[str | None, str]]:
    """The server's address, and a key that it takes for an owner's until the block ends."""
    failure = f"Cannot use the database {engines.in_words(database)}"
    with engines.connected(database) as engine:
        with engines.explained(failure):
            _require_served(engine)
            with engines.transaction(engine) as connection:
                url, key = Address.read(connection).url, invitations.add(connection, OPERATOR, KEY_SECONDS)
        try:
            yield url, key
        finally:
            with suppress(DBAPIError), engines.transaction(engine) as connection:
                invitations.discard(connection, key)


def _require_served(engine: Engine) -> None:
    if engines.is_sqlite(engine.url) and not Path(str(engine.url.database)).is_file():
        raise files.Unusable("there is no such file: give the server's --database")
    with engines.snapshot(engine) as connection:
        if migrations.revision_of(connection) != migrations.latest():
            raise files.Unusable("this release has not served it yet: start serai serve on it first")
