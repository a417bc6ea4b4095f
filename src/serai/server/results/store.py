"""Each player's past games and best scores."""

import time
from typing import Any

from sqlalchemy import Connection, Row, insert, select

from serai.games import GAMES
from serai.server.api.answers import PastGame, PlayerResults
from serai.server.results.counting import ending_of
from serai.server.storage.schema import results
from serai.server.tables.events import GameEnded

LATEST_GAMES = 200


def add(connection: Connection, event: GameEnded) -> None:
    ending = ending_of(event)
    shared = {"table_id": event.table_id, "game": ending.game, "players": ending.players, "ended_at": time.time()}
    rows = [
        {
            **shared,
            "seat": finisher.seat,
            "player_id": finisher.contender,
            "score": finisher.score,
            "rank": finisher.rank,
            "resigned": finisher.resigned,
            "rated": ending.rated,
            "comparable": ending.comparable and not finisher.resigned,
        }
        for finisher in ending.finishers
        if finisher.is_player
    ]
    if rows:
        connection.execute(insert(results), rows)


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
        "resigned": row.resigned,
        "rated": row.rated,
        "ended_at": row.ended_at,
    }
