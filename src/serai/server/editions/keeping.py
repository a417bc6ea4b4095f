"""Saving, changing and deleting editions, and what an owner decides about them. Each function is one transaction."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, delete, func, select

from serai.core.documents import fold
from serai.core.edition import Edition
from serai.games import find_game
from serai.server.editions import store
from serai.server.editions.text import ACTS, EditionRefused
from serai.server.owners import log
from serai.server.owners.roles import is_owner
from serai.server.players.store import Device, lock_as
from serai.server.storage import engines
from serai.server.storage.schema import editions


@dataclass(frozen=True)
class Draft:
    """A valid edition, and which of its assumed parts were checked against a box."""

    edition: Edition
    checked: list[str]


def save(connection: Connection, device: Device, draft: Draft, limit: int) -> Row[Any]:
    """Saving the same name and figures again changes only what is checked, so a request can be repeated."""
    _take_turn(connection, device)
    edition, player_id = draft.edition, device.player_id
    namesake = _namesake(connection, edition, player_id)
    if namesake and not namesake.official and namesake.digest == edition.digest():
        return store.change(connection, namesake.id, **store.columns_of(edition, draft.checked))
    _require_free_name(connection, edition, player_id)
    if connection.execute(select(func.count()).where(store.kept_by(player_id))).scalar_one() >= limit:
        raise EditionRefused("too_many_editions", limit=limit)
    return store.add(connection, player_id, edition, draft.checked)


def revise(connection: Connection, device: Device, edition_id: str, draft: Draft, seen: str | None) -> Row[Any]:
    """A table has its own copy of its edition, so no game changes with this."""
    _take_turn(connection, device)
    row = store.find(connection, draft.edition.game, edition_id)
    _require_keeper(row, device, row.official and is_owner(connection, device.player_id))
    if seen is not None and row.digest not in (seen, draft.edition.digest()):
        raise EditionRefused("edition_changed")
    if fold(row.name) != fold(draft.edition.name):
        _require_free_name(connection, draft.edition, None if row.official else device.player_id)
    if row.official:
        log.add(connection, device.player_id, ACTS("changed_edition", name=draft.edition.name))
    return store.change(connection, row.id, **store.columns_of(draft.edition, draft.checked))


def remove(connection: Connection, device: Device, game: str, edition_id: str) -> None:
    _take_turn(connection, device)
    row = store.find(connection, game, edition_id)
    _require_keeper(row, device, is_owner(connection, device.player_id))
    _drop_as_default(connection, row.id)
    connection.execute(delete(editions).where(editions.c.id == row.id))
    if row.official:
        log.add(connection, device.player_id, ACTS("deleted_edition", name=row.name))
    elif row.player_id != device.player_id:
        log.add(connection, device.player_id, ACTS("deleted_players_edition"), row.player_id)


def make_official(
    connection: Connection, owner_id: str | None, game: str, edition_id: str, seen: str, limit: int
) -> Row[Any]:
    engines.one_at_a_time(connection)
    row = store.find(connection, game, edition_id)
    if row.digest != seen:
        raise EditionRefused("edition_changed")
    if row.official:
        return row
    _require_free_name(connection, store.edition_in(row), None)
    if len(store.usable(connection, game, None)) >= limit:
        raise EditionRefused("too_many_official", limit=limit)
    log.add(connection, owner_id, ACTS("made_edition_official", name=row.name))
    return store.change(connection, row.id, official=True)


def withdraw(connection: Connection, owner: Device, game: str, edition_id: str) -> Row[Any]:
    """The edition goes back to its author or, if it has none, to the owner who withdraws it."""
    _take_turn(connection, owner)
    row = store.find(connection, game, edition_id)
    if row.official:
        log.add(connection, owner.player_id, ACTS("withdrew_edition", name=row.name))
    _drop_as_default(connection, row.id)
    return store.change(connection, row.id, official=False, player_id=row.player_id or owner.player_id)


def make_default(connection: Connection, owner_id: str | None, game: str, edition_id: str) -> None:
    engines.one_at_a_time(connection)
    row = None if edition_id in find_game(game).edition_type.files else store.find(connection, game, edition_id)
    if row and not row.official:
        raise EditionRefused("edition_not_rated")
    if store.default(connection, game) != edition_id:
        log.add(connection, owner_id, ACTS("chose_default_edition", name=row.name if row else edition_id))
    store.Defaults(by_game={**store.Defaults.read(connection).by_game, game: edition_id}).write(connection)


def adopt(connection: Connection, draft: Draft, limit: int) -> None:
    """Make a file of `serai serve --edition` official and the default. It replaces an official one of its name."""
    engines.one_at_a_time(connection)
    edition = draft.edition
    if edition.is_built_in():
        make_default(connection, None, edition.game, edition.name)
        return
    row = _namesake(connection, edition, None)
    if row is None:
        row = store.add(connection, None, edition, draft.checked)
        make_official(connection, None, edition.game, row.id, row.digest, limit)
    elif draft.checked or row.digest != edition.digest():  # Else what was checked in the page stays so.
        store.change(connection, row.id, **store.columns_of(edition, draft.checked))
    make_default(connection, None, edition.game, row.id)


def _take_turn(connection: Connection, device: Device) -> None:
    """Limits and names are checked before the write, so two servers must not do so at once."""
    lock_as(connection, device)
    engines.one_at_a_time(connection)


def _require_keeper(row: Row[Any], device: Device, as_owner: bool) -> None:
    if row.official and not as_owner:
        raise EditionRefused("edition_official")
    if row.player_id != device.player_id and not as_owner:
        raise EditionRefused("no_edition")


def _namesake(connection: Connection, edition: Edition, player_id: str | None) -> Row[Any] | None:
    usable = store.usable(connection, edition.game, player_id)
    return next((row for row in usable if fold(row.name) == fold(edition.name)), None)


def _require_free_name(connection: Connection, edition: Edition, player_id: str | None) -> None:
    if fold(edition.name) in edition.files or _namesake(connection, edition, player_id):
        raise EditionRefused("edition_name_taken", name=edition.name)


def _drop_as_default(connection: Connection, edition_id: str) -> None:
    defaults = store.Defaults.read(connection).by_game
    store.Defaults(by_game={game: chosen for game, chosen in defaults.items() if chosen != edition_id}).write(
        connection
    )
