"""Each player's past games and best scores."""

import time
from typing import Any

from sqlalchemy import Connection, Row, insert, select

from serai.games import GAMES
from serai.server.api.answers import PastGame, PlayerResults
from serai.server.storage.schema import players, results
from serai.server.tables.events import GameEnded
from serai.server.tables.info import TableInfo

LATEST_GAMES = 200


def add(connection: Connection, event: GameEnded) -> None:
    """Keep each player's result. One who shared their device has only that of their own seat."""
    info, result = event.info, event.info.result
    assert result
    known = known_players(connection, info)
    shared = {"table_id": event.table_id, "game": info.game, "players": len(info.seats), "ending": result["ending"]}
    rows = [
        {
            **shared,
            "seat": index,
            "player_id": seat.counts_for,
            "score": result["scores"][index],
            "rank": result["ranks"][index],
            "place": counted.place,
            "resigned": seat.is_given_up,
            "forfeited": counted.forfeited,
            "rated": bool(counted.rivals),
            "comparable": counted.may_be_best,
            "ended_at": time.time(),
        }
        for index, (seat, counted) in enumerate(zip(info.seats, event.seats, strict=True))
        if seat.counts_for in known and not seat.local
    ]
    if rows:
        connection.execute(insert(results), rows)


def known_players(connection: Connection, info: TableInfo) -> set[str]:
    """The table's players who have not been forgotten. None of them can be until the transaction ends."""
    query = select(players.c.id).where(players.c.id.in_([seat.counts_for for seat in info.seats if seat.player]))
    return set(connection.scalars(query.with_for_update(read=True, key_share=True)))


def of_player(connection: Connection, player_id: str) -> PlayerResults:
    theirs = select(results).where(results.c.player_id == player_id)
    latest = connection.execute(theirs.order_by(results.c.ended_at.desc()).limit(LATEST_GAMES)).all()
    highest = theirs.where(results.c.comparable.is_(True)).order_by(results.c.score.desc()).limit(1)
    best = [row for game in GAMES for row in connection.execute(highest.where(results.c.game == game))]
    return {"games": [_past_game(row) for row in latest], "best": [_past_game(row) for row in best]}


def _past_game(row: Row[Any]) -> PastGame:
    return {
        "table": row.table_id,
        "game": row.game,
        "players": row.players,
        "score": row.score,
        "rank": row.rank,
        "place": row.place or (row.players if row.resigned else row.rank),
        "forfeited": row.resigned if row.forfeited is None else row.forfeited,
        "ending": row.ending,
        "resigned": row.resigned,
        "rated": row.rated,
        "ended_at": row.ended_at,
    }
