"""Keeps a player's editions apart by name when they get those of another."""

from itertools import count

from sqlalchemy import Connection, delete, select

from serai.core.documents import fold
from serai.server.editions import store
from serai.server.storage.schema import editions

LONGEST_STEM = 55
"""It leaves room for a number in a name of 60 characters."""


def settle_names(connection: Connection, old_id: str, new_id: str) -> None:
    """An edition of `old_id` that `new_id` has too is dropped, and one that only shares a name gets a number."""
    for row in connection.execute(select(editions).where(store.kept_by(old_id))).all():
        usable = {fold(each.name): each for each in store.usable(connection, row.game, new_id)}
        namesake = usable.get(fold(row.name))
        if namesake and namesake.digest == row.digest:
            connection.execute(delete(editions).where(editions.c.id == row.id))
        elif namesake:
            taken = {*usable, *(fold(each.name) for each in store.usable(connection, row.game, old_id))}
            numbered = (f"{row.name[:LONGEST_STEM]}-{number}" for number in count(2))
            name = next(each for each in numbered if fold(each) not in taken)
            renamed = store.edition_in(row).model_copy(update={"name": name})
            store.change(connection, row.id, **store.columns_of(renamed, store.shown(row)["checked"]))
