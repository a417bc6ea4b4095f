"""The rows of saved editions. An official one belongs to the club, and any other to the player who saved it."""

import json
import time
from collections.abc import Sequence
from typing import Any

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, Row, delete, false, insert, or_, select, update

from serai.core.edition import Edition
from serai.games import find_game
from serai.server import keys
from serai.server.api.editions import ListedEdition, PlayersEdition
from serai.server.editions.text import EditionRefused
from serai.server.storage.schema import editions, players
from serai.server.storage.sections import Section

LATEST_OF_PLAYERS = 100
IS_OFFICIAL = editions.c.official.is_(True)


class Defaults(Section):
    key = "default_editions"

    by_game: dict[str, str] = Field(default_factory=dict)
    """The id of the edition that the owners have chosen, where they have."""


def usable(connection: Connection, game: str, player_id: str | None) -> Sequence[Row[Any]]:
    """The official editions, and then the player's own."""
    query = select(editions).where(editions.c.game == game, or_(IS_OFFICIAL, kept_by(player_id)))
    return connection.execute(query.order_by(editions.c.official.desc(), editions.c.name)).all()


def kept_by(player_id: str | None) -> ColumnElement[bool]:
    return (editions.c.player_id == player_id) & ~IS_OFFICIAL if player_id else false()


def listed(connection: Connection, game: str, player_id: str | None) -> list[ListedEdition]:
    kind = find_game(game).edition_type
    return [*(_built_in(kind.built_in(name)) for name in kind.files), *map(shown, usable(connection, game, player_id))]


def of_others(connection: Connection, game: str, player_id: str | None) -> list[PlayersEdition]:
    query = select(editions, players.c.name.label("author")).join(players)
    query = query.where(editions.c.game == game, ~IS_OFFICIAL, editions.c.player_id != player_id)
    rows = connection.execute(query.order_by(editions.c.saved_at.desc()).limit(LATEST_OF_PLAYERS))
    return [{**shown(row), "author": row.author} for row in rows]


def find(connection: Connection, game: str, edition_id: str) -> Row[Any]:
    row = connection.execute(select(editions).where(editions.c.game == game, editions.c.id == edition_id)).first()
    if row is None:
        raise EditionRefused("no_edition")
    return row


def edition_in(row: Row[Any]) -> Edition:
    return find_game(row.game).edition_type.model_validate_json(row.figures)


def shown(row: Row[Any]) -> ListedEdition:
    return {
        "id": row.id,
        "name": row.name,
        "kind": "official" if row.official else "saved",
        "rated": row.official,
        "digest": row.digest,
        "figures": json.loads(row.figures),
        "checked": json.loads(row.checked),
    }


def _built_in(edition: Edition) -> ListedEdition:
    return {
        "id": edition.name,
        "name": edition.name,
        "kind": "built_in",
        "rated": True,
        "digest": edition.digest(),
        "figures": edition.model_dump(mode="json"),
        "checked": [],
    }


def add(connection: Connection, player_id: str | None, edition: Edition, checked: list[str]) -> Row[Any]:
    row = {"id": keys.new_id(), "player_id": player_id, "official": False, **columns_of(edition, checked)}
    return connection.execute(insert(editions).values(row).returning(editions)).one()


def change(connection: Connection, edition_id: str, **columns: Any) -> Row[Any]:
    query = update(editions).where(editions.c.id == edition_id).values(columns)
    return connection.execute(query.returning(editions)).one()


def columns_of(edition: Edition, checked: list[str]) -> dict[str, Any]:
    return {
        "game": edition.game,
        "name": edition.name,
        "digest": edition.digest(),
        "figures": edition.model_dump_json(),
        "checked": json.dumps(checked),
        "saved_at": time.time(),
    }


def default(connection: Connection, game: str) -> str:
    return Defaults.read(connection).by_game.get(game, find_game(game).edition_type.page_default)


def of_player(connection: Connection, player_id: str) -> list[tuple[str, Edition, list[str]]]:
    """All that a player has saved, for their archive."""
    rows = connection.execute(select(editions).where(editions.c.player_id == player_id))
    return [(row.id, edition_in(row), json.loads(row.checked)) for row in rows]


def forget(connection: Connection, player_id: str) -> None:
    """Delete a player's own editions. The club keeps its official ones."""
    connection.execute(delete(editions).where(kept_by(player_id)))
