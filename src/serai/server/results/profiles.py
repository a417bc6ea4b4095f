"""A player's page: their rating over time, their games and rivals, and their averages beside the club's."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, select

from serai.games import GAMES
from serai.server import names
from serai.server.api.profiles import GameRecord, HeadToHead, LineAverage, PlayerProfile, RatingPoint, Rival
from serai.server.results import climbing, ratings, store
from serai.server.storage.schema import players, results
from serai.server.tables.erasure import NEUTRAL_NAME
from serai.server.text import Refused

GAMES_COUNTED = 500
"""The figures on the page rest on this many of the latest results."""
RIVALS_NAMED = 5
MOST_HEAD_TO_HEADS = 50


class Opponent(NamedTuple):
    """A `Rival` that can be counted."""

    player: str | None = None
    name: str | None = None
    level: str | None = None

    def view(self) -> Rival:
        return {"player": self.player, "name": self.name, "level": self.level}


Field = list[tuple[int, Opponent]]
"""The others at one table with their places, the best first."""


def of_player(connection: Connection, player_id: str, viewer_id: str | None) -> PlayerProfile:
    """Only the player sees their unrated games, and the links to their tables."""
    player = connection.execute(select(players).where(players.c.id == player_id)).first()
    if player is None:
        raise Refused("unknown_player")
    is_own = viewer_id == player_id
    theirs = select(results).where(results.c.player_id == player_id, *([] if is_own else [results.c.rated]))
    rows = connection.execute(theirs.order_by(results.c.ended_at.desc()).limit(GAMES_COUNTED)).all()
    fields = _fields(connection, player, rows)
    return {
        "id": player.id,
        "name": player.name,
        "bot": player.bot,
        "records": {
            game: _record(connection, game, player_id, [row for row in rows if row.game == game], fields)
            for game in GAMES
        },
        "games": [
            {
                "result": {**store.past_game(row), "table": row.table_id if is_own else ""},
                "rivals": [opponent.view() for _, opponent in fields[row.table_id][:RIVALS_NAMED]],
            }
            for row in rows[: store.LATEST_GAMES]
        ],
    }


def _record(
    connection: Connection, game: str, player_id: str, rows: list[Row[Any]], fields: dict[str, Field]
) -> GameRecord:
    return {
        "rating": ratings.current(connection, game, player_id),
        "history": _history(rows),
        "head_to_head": _head_to_head(rows, fields),
        "averages": _averages(connection, game, player_id),
        "beaten": climbing.highest_beaten(climbing.attempts(connection, game, player_id)),
    }


def _fields(connection: Connection, player: Row[Any], rows: Sequence[Row[Any]]) -> dict[str, Field]:
    """By table. People are named as they are now, so that a new name, or being forgotten, shows in old games."""
    columns = results.c.table_id, results.c.players, results.c.place, results.c.rank, results.c.resigned
    query = select(*columns, players.c.id, players.c.name, players.c.created_at).join_from(results, players)
    seats = connection.execute(query.where(results.c.table_id.in_([row.table_id for row in rows]))).all()
    people = sorted({(seat.created_at, seat.id, seat.name) for seat in seats if seat.id != player.id})
    shown = names.distinct([name for *_, name in people], [player.name])
    opponents = {player_id: Opponent(player_id, name) for (_, player_id, _), name in zip(people, shown, strict=True)}

    fields: dict[str, Field] = defaultdict(list)
    stored = Counter(seat.table_id for seat in seats)
    for seat in seats:
        if seat.id != player.id:
            fields[seat.table_id].append((store.place_of(seat), opponents[seat.id]))
    for table_id, row in {row.table_id: row for row in rows}.items():
        if row.others is not None:
            others = json.loads(row.others)
            fields[table_id] += [(seat["place"], Opponent(None, seat["name"], seat["level"])) for seat in others]
            forgotten = row.players - stored[table_id] - len(others)
            fields[table_id] += [(row.players, Opponent(name=NEUTRAL_NAME))] * forgotten
        fields[table_id].sort(key=lambda entry: entry[0])
    return fields


def _history(rows: list[Row[Any]]) -> list[RatingPoint]:
    rated = list({row.table_id: row for row in reversed(rows) if row.elo_after is not None}.values())
    start: list[RatingPoint] = [{"at": row.ended_at, "elo": row.elo_before} for row in rated[:1]]
    return start + [{"at": row.ended_at, "elo": row.elo_after} for row in rated]


def _head_to_head(rows: list[Row[Any]], fields: dict[str, Field]) -> list[HeadToHead]:
    """Sharing a place in a game that was cut short shows nothing. A level with several seats counts by its best."""
    records: dict[Opponent, HeadToHead] = {}
    for row in rows:
        own = store.place_of(row)
        is_whole = row.ending in ("played_out", None)
        best_places = {opponent: place for place, opponent in reversed(fields[row.table_id])} if row.rated else {}
        for opponent, place in best_places.items():
            is_decided = is_whole or (place != own if row.forfeited else place == row.players > own)
            if is_decided and (opponent.player or opponent.level):
                record = records.setdefault(opponent, {"rival": opponent.view(), "ahead": 0, "level": 0, "behind": 0})
                record["ahead" if own < place else "level" if own == place else "behind"] += 1
    by_games = sorted(records.values(), key=lambda record: -(record["ahead"] + record["level"] + record["behind"]))
    return by_games[:MOST_HEAD_TO_HEADS]


def _averages(connection: Connection, game: str, player_id: str) -> list[LineAverage]:
    def means(*conditions: ColumnElement[bool]) -> dict[str, float]:
        counted = results.c.game == game, results.c.comparable.is_(True), results.c.breakdown.is_not(None)
        latest = select(results.c.breakdown).where(*counted, *conditions).order_by(results.c.ended_at.desc())
        sheets = [json.loads(text) for text in connection.scalars(latest.limit(GAMES_COUNTED))]
        return {line: fmean(sheet.get(line, 0) for sheet in sheets) for line in (sheets[0] if sheets else ())}

    own, club = means(results.c.player_id == player_id), means()
    return [{"line": line, "own": own[line], "club": club[line]} for line in own if line in club]
