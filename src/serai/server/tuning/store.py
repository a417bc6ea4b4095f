"""Which editions are tuned, or being tuned. A server holds one for a short while at a time, so a dead one lets go."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, select, update

from serai.bots.weights import inputs_of
from serai.games import GAMES, find_game
from serai.server.editions.store import IS_OFFICIAL
from serai.server.storage.engines import insert_if_new
from serai.server.storage.schema import editions, tunings

SECONDS_HELD = 15 * 60


def claim(connection: Connection, now: float) -> Row[Any] | None:
    """An official edition that is neither tuned nor held by another server. The caller now holds it."""
    is_abandoned = tunings.c.win_share.is_(None) & (tunings.c.held_until < now)
    connection.execute(delete(tunings).where(is_abandoned | ~_fits()))
    untuned = editions.c.digest.not_in(select(tunings.c.digest))
    for row in connection.execute(select(editions).where(IS_OFFICIAL, untuned).order_by(editions.c.saved_at)).all():
        kind = find_game(row.game).edition_type
        if row.digest not in {kind.built_in(name).digest() for name in kind.files}:
            return row if _take(connection, row, now) else None
    return None


def _take(connection: Connection, edition: Row[Any], now: float) -> bool:
    row = {"game": edition.game, "digest": edition.digest, "inputs": inputs_of(edition.game)}
    return insert_if_new(connection, tunings, row | {"held_until": now + SECONDS_HELD})


def hold(connection: Connection, digest: str, now: float) -> bool:
    """Return whether the edition is still official, and so worth going on with."""
    connection.execute(update(tunings).where(tunings.c.digest == digest).values(held_until=now + SECONDS_HELD))
    return connection.execute(select(editions.c.id).where(IS_OFFICIAL, editions.c.digest == digest)).first() is not None


def release(connection: Connection, digest: str) -> None:
    connection.execute(delete(tunings).where(tunings.c.digest == digest, tunings.c.win_share.is_(None)))


def finish(connection: Connection, digest: str, win_share: float, weights: bytes | None) -> None:
    connection.execute(update(tunings).where(tunings.c.digest == digest).values(win_share=win_share, weights=weights))


def adopted(connection: Connection) -> list[tuple[str, str]]:
    """The game and the digest of each edition whose tuned weights have won, and fit this Serai."""
    query = select(tunings.c.game, tunings.c.digest).where(tunings.c.weights.is_not(None), _fits())
    return [(row.game, row.digest) for row in connection.execute(query)]


def weights(connection: Connection, digest: str) -> bytes:
    return bytes(connection.execute(select(tunings.c.weights).where(tunings.c.digest == digest)).scalar_one())


def _fits() -> ColumnElement[bool]:
    return tunings.c.inputs.in_([inputs_of(game) for game in GAMES])
