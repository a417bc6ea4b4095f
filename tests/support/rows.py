"""Searching all that a server's database holds."""

from sqlalchemy import select

from serai.server.storage import engines
from serai.server.storage.schema import metadata


def every_row(server):
    with engines.connected(engines.database_url(server.database)) as engine, engine.connect() as connection:
        return {name: str(connection.execute(select(table)).all()) for name, table in metadata.tables.items()}


def tables_holding(server, *words):
    return {name for name, rows in every_row(server).items() if any(word in rows for word in words)}
