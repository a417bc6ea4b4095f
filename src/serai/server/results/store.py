"""Each player's past games and best scores."""

import json
import time
from collections.abc import Iterable
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, insert, select

from serai.games import GAMES
from serai.server.api.answers import PastGame, PlayerResults, RatingChange
from serai.server.storage.schema import players, results
from serai.server.tables.events import GameEnded
from serai.server.tables.info import TableInfo

LATEST_GAMES = 200


def add(connection: Connection, event: GameEnded) -> None:
    """Keep each player's result. One who shared their device has only that of their own seat."""
    info, result = event.info, event.info.result
    assert result
    known = known_players(connection, [seat.counts_for for seat in info.seats])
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
            "practice": info.practice,
            "seal": info.seal,
            "breakdown": json.dumps(result["breakdown"][index]),
            "others": json.dumps(_seats_without_results(info, result["places"], seat.counts_for)),
        }
        for index, (seat, counted) in enumerate(zip(info.seats, event.seats, strict=True))
        if seat.counts_for in known and not seat.local
    ]
    if rows:
        connection.execute(insert(results), rows)


def _seats_without_results(info: TableInfo, places: list[int], player_id: str | None) -> list[dict[str, Any]]:
    """The bots, and the guests on a player's device. Only that player keeps a guest's name, which so goes with them."""
    return [
        {
            "level": None if seat.player else seat.level,
            "name": seat.name if seat.player == player_id else None,
            "place": place,
        }
        for seat, place in zip(info.seats, places, strict=True)
        if seat.local or not seat.player
    ]


def known_players(connection: Connection, player_ids: Iterable[str | None]) -> set[str]:
    """Those of the players who have not been forgotten. None of them can be until the transaction ends."""
    query = select(players.c.id).where(players.c.id.in_([each for each in player_ids if each]))
    return set(connection.scalars(query.with_for_update(read=True, key_share=True)))


def seals_of(connection: Connection, which: ColumnElement[bool]) -> dict[str, str]:
    """By table, the seals of those of the results that have one."""
    rows = connection.execute(select(results.c.table_id, results.c.seal).where(which, results.c.seal.is_not(None)))
    return {row.table_id: row.seal for row in rows}


def of_player(connection: Connection, player_id: str) -> PlayerResults:
    theirs = select(results).where(results.c.player_id == player_id)
    latest = connection.execute(theirs.order_by(results.c.ended_at.desc()).limit(LATEST_GAMES)).all()
    highest = theirs.where(results.c.comparable.is_(True)).order_by(results.c.score.desc()).limit(1)
    best = [row for game in GAMES for row in connection.execute(highest.where(results.c.game == game))]
    return {"games": [past_game(row) for row in latest], "best": [past_game(row) for row in best]}


def past_game(row: Row[Any]) -> PastGame:
    return {
        "table": row.table_id,
        "game": row.game,
        "players": row.players,
        "score": row.score,
        "rank": row.rank,
        "place": place_of(row),
        "forfeited": row.resigned if row.forfeited is None else row.forfeited,
        "ending": row.ending,
        "resigned": row.resigned,
        "rated": row.rated,
        "ended_at": row.ended_at,
        "real_table": row.real_table,
        "practice": row.practice,
        "rating_change": _rating_change(row),
    }


def place_of(row: Row[*tuple[Any, ...]]) -> int:
    """The place that counted, which release 0.1.0 did not store."""
    return int(row.place or (row.players if row.resigned else row.rank))


def rating_changes(connection: Connection, table_id: str) -> dict[int, RatingChange | None]:
    """By seat, for the seats that have a result."""
    rows = connection.execute(select(results).where(results.c.table_id == table_id))
    return {row.seat: _rating_change(row) for row in rows}


def _rating_change(row: Row[Any]) -> RatingChange | None:
    if row.elo_after is None:
        return None
    return {"before": row.elo_before, "after": row.elo_after, "provisional": row.provisional}
