"""Best scores, which are compared only within one edition."""

from typing import Any

from sqlalchemy import Connection, Row, case, func, or_, select, update

from serai.games import GAMES
from serai.server.api.editions import ClubBest, EditionBests
from serai.server.editions import store
from serai.server.storage.schema import players, results
from serai.server.tables.events import GameEnded

HIGHEST_FIRST = results.c.score.desc(), results.c.ended_at
"""Of equal scores, the first stands."""


def note(connection: Connection, event: GameEnded) -> None:
    """Mark a game's stored results with their edition."""
    seats = [index for index, seat in enumerate(event.seats) if seat.may_be_private_best]
    marks = {"edition": event.edition_digest, "edition_name": event.info.edition}
    private_best = case((results.c.seat.in_(seats), True), else_=False)
    connection.execute(
        update(results).where(results.c.table_id == event.table_id).values(**marks, private_best=private_best)
    )


def listed(connection: Connection, player_id: str | None) -> list[EditionBests]:
    """The club's best on each rated edition, and the player's own on every edition that they have played."""
    bests: dict[tuple[str, str], EditionBests] = {}
    for game in GAMES:
        for edition in store.listed(connection, game, None):
            name, digest = edition["name"], edition["digest"]
            if club := _of_club(connection, game, digest):
                line: EditionBests = {"game": game, "edition": name, "digest": digest, "own": None, "club": club}
                bests.setdefault((game, digest), line)
    for row in _of_player(connection, player_id):
        line = {"game": row.game, "edition": row.edition_name, "digest": row.edition, "own": None, "club": None}
        bests.setdefault((row.game, row.edition), line)["own"] = {"score": row.score, "table": row.table_id}
    return list(bests.values())


def _of_club(connection: Connection, game: str, digest: str) -> ClubBest | None:
    query = select(results.c.score, players.c.name).join(players, players.c.id == results.c.player_id)
    query = query.where(results.c.game == game, results.c.edition == digest, results.c.comparable.is_(True))
    row = connection.execute(query.order_by(*HIGHEST_FIRST).limit(1)).first()
    return {"score": row.score, "name": row.name} if row else None


def _of_player(connection: Connection, player_id: str | None) -> list[Row[Any]]:
    standing = func.row_number().over(partition_by=(results.c.game, results.c.edition), order_by=HIGHEST_FIRST)
    counts = or_(results.c.comparable.is_(True), results.c.private_best.is_(True))
    theirs = results.c.player_id == player_id, results.c.edition.is_not(None), counts
    ranked = select(results, standing.label("standing")).where(*theirs).subquery()
    return list(connection.execute(select(ranked).where(ranked.c.standing == 1).order_by(ranked.c.ended_at.desc())))
