"""The club's ratings, which listen for games that end."""

from collections import defaultdict
from statistics import fmean

from openskill.models import PlackettLuce
from sqlalchemy import Connection, delete, insert, select

from serai.server.api.answers import Rating
from serai.server.results.counting import Finisher, ending_of
from serai.server.storage import engines
from serai.server.storage.schema import players, ratings
from serai.server.tables.events import GameEnded

TOP_RATINGS = 200
MODEL = PlackettLuce()


def update(connection: Connection, event: GameEnded) -> None:
    ending = ending_of(event)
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
