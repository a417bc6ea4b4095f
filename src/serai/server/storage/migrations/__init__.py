"""Bringing a database to this release's schema, with Alembic."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from serai.core.errors import SeraiError
from serai.core.messages import quoted


class UnknownSchema(SeraiError):
    """A database that this release must not touch."""


def revision_of(connection: Connection) -> str | None:
    """The database's revision, or None if it is blank. It writes nothing."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None and inspect(connection).get_table_names():
        raise UnknownSchema("it holds tables that are not Serai's")
    if revision is not None and revision not in _revisions():
        raise UnknownSchema(f"it is from a newer release of Serai (schema {quoted(revision)}): upgrade Serai")
    return revision


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Migrate within the connection's transaction."""
    command.upgrade(_config(connection), revision)


def latest() -> str:
    return _revisions()[0]


@cache
def _revisions() -> list[str]:
    """Every revision, the latest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config(None)).walk_revisions()]


def _config(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
