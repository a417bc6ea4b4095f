"""Every column that refers to a player, found from the schema, so that no feature's rows can be overlooked.

Such a column has a foreign key to `players.id`, or else `info=NAMES_A_PLAYER`.
"""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Column, Connection, PrimaryKeyConstraint, UniqueConstraint, delete, exists, update

from serai.server.storage.schema import NAMES_A_PLAYER, metadata, players


def columns() -> list[Column[Any]]:
    """Those of dependent tables come first."""
    return [
        column
        for table in reversed(metadata.sorted_tables)
        for column in table.columns
        if column.references(players.c.id) or column.info == NAMES_A_PLAYER
    ]


def remove(connection: Connection, player_id: str) -> None:
    """A row that can do without its player stays, with a null. Any other is deleted."""
    for column in columns():
        statement = update(column.table).values({column: None}) if column.nullable else delete(column.table)
        connection.execute(statement.where(column == player_id))


def transfer(connection: Connection, old_id: str, new_id: str) -> None:
    """Give one player's rows to another. Where only one of two rows can exist, that of `new_id` stays."""
    for column in columns():
        table, rival = column.table, column.table.alias()
        for others in _keys_with(column):
            clash = exists().where(rival.c[column.key] == new_id, *(rival.c[each.key] == each for each in others))
            connection.execute(delete(table).where(column == old_id, clash))
        connection.execute(update(table).where(column == old_id).values({column: new_id}))


def _keys_with(column: Column[Any]) -> Iterator[list[Column[Any]]]:
    """For each unique key that the column is part of, its other columns."""
    table = column.table
    constraints = [each for each in table.constraints if isinstance(each, PrimaryKeyConstraint | UniqueConstraint)]
    for key in [each.columns for each in constraints] + [index.columns for index in table.indexes if index.unique]:
        if key.contains_column(column):
            yield [other for other in key if other is not column]
