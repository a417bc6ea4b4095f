"""Finished games: each player's results, and the club's ratings."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from openskill.models import PlackettLuce
from sqlalchemy import Connection, Row, delete, insert, select

from serai.games import GAMES
from serai.server.api.answers import PastGame, PlayerResults, Rating
from serai.server.storage import engines
from serai.server.storage.schema import players, ratings, results

LATEST_GAMES = 200
TOP_RATINGS = 200
MODEL = PlackettLuce()


@dataclass(frozen=True)
class Finisher:
    seat: int
    contender: str
    """A player's id or a bot's level."""
    is_player: bool
    score: int
    rank: int
    resigned: bool


@dataclass(frozen=True)
class Ending:
    game: str
    players: int
    finishers: list[Finisher]
    comparable: bool
    """Whether its scores may stand as anyone's best."""
    rated: bool


def add(connection: Connection, table_id: str, ending: Ending, ended_at: float) -> None:
    shared = {"table_id": table_id, "game": ending.game, "players": ending.players, "ended_at": ended_at}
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
    if ending.rated:
        _rate(connection, ending.game, ending.finishers)


def _rate(connection: Connection, game: str, finishers: list[Finisher]) -> None:
    """Whoever resigned comes last. A level that played several seats gets the mean of their new ratings."""
    engines.one_at_a_time(connection)
    theirs = ratings.c.game == game, ratings.c.contender.in_({finisher.contender for finisher in finishers})
    old = {row.contender: row for row in connection.execute(select(ratings).where(*theirs))}
    teams = [
        [MODEL.rating(row.mu, row.sigma) if (row := old.get(finisher.contender)) else MODEL.rating()]
        for finisher in finishers
    ]
    ranks = [len(finishers) + 1.0 if finisher.resigned else finisher.rank for finisher in finishers]
    seats = defaultdict(list)
    for finisher, (rating,) in zip(finishers, MODEL.rate(teams, ranks), strict=True):
        seats[finisher.contender].append((rating.mu, rating.sigma, 0 if finisher.resigned else finisher.score))
    connection.execute(delete(ratings).where(*theirs))
    for contender, outcomes in seats.items():
        mus, sigmas, scores = zip(*outcomes, strict=True)
        games, best = (old[contender].games, old[contender].best) if contender in old else (0, scores[0])
        row_values = {"mu": fmean(mus), "sigma": fmean(sigmas), "games": games + 1, "best": max(best, *scores)}
        connection.execute(insert(ratings), {"game": game, "contender": contender, **row_values})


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


def ladder(connection: Connection, game: str) -> list[Rating]:
    cautious = (ratings.c.mu - 3 * ratings.c.sigma).label("rating")
    query = select(ratings, cautious, players).outerjoin(players, players.c.id == ratings.c.contender)
    return [
        {
            "player": row.id,
            "name": row.name or row.contender,
            "bot": row.id is None or row.bot,
            "rating": row.rating,
            "mu": row.mu,
            "sigma": row.sigma,
            "games": row.games,
            "best": row.best,
        }
        for row in connection.execute(query.where(ratings.c.game == game).order_by(cautious.desc()).limit(TOP_RATINGS))
    ]
