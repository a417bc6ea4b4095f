"""The club's ratings, which listen for games that end."""

from collections import defaultdict
from functools import cache
from statistics import fmean

from sqlalchemy import Connection, delete, insert, select

from serai.core.ratings import Skill, rate
from serai.server import names
from serai.server.api.answers import Rating
from serai.server.results.store import known_players
from serai.server.storage import engines
from serai.server.storage.schema import players, ratings
from serai.server.tables.counting import SeatResult
from serai.server.tables.events import GameEnded

TOP_RATINGS = 200


def update(connection: Connection, event: GameEnded) -> None:
    """A contender is a player or a bot's level. A level that played several seats gets the mean of their ratings."""
    info, result = event.info, event.info.result
    if not (result and result["rated"]):
        return
    engines.one_at_a_time(connection)
    contenders, known = [seat.counts_for or seat.level for seat in info.seats], known_players(connection, info)
    stored = select(ratings).where(ratings.c.game == info.game, ratings.c.contender.in_(contenders))
    old = {row.contender: row for row in connection.execute(stored)}
    before = [Skill(old[each].mu, old[each].sigma) if each in old else Skill() for each in contenders]
    outcomes = defaultdict(list)
    for index, skill in _rated(before, event.seats).items():
        if info.seats[index].counts_for in (None, *known):
            outcomes[contenders[index]].append(
                (*skill, result["scores"][index] if event.seats[index].may_be_best else 0)
            )
    connection.execute(delete(ratings).where(ratings.c.game == info.game, ratings.c.contender.in_(outcomes)))
    for contender, seats in outcomes.items():
        mus, sigmas, scores = zip(*seats, strict=True)
        games, best = (old[contender].games, old[contender].best) if contender in old else (0, scores[0])
        row = {"mu": fmean(mus), "sigma": fmean(sigmas), "games": games + 1, "best": max(best, *scores)}
        connection.execute(insert(ratings), {"game": info.game, "contender": contender, **row})


def _rated(skills: list[Skill], seats: list[SeatResult]) -> dict[int, Skill]:
    """The new skill of each seat that has rivals, as if only it and they had played."""

    @cache
    def among(group: tuple[int, ...]) -> dict[int, Skill]:
        after = rate([skills[index] for index in group], [seats[index].place for index in group])
        return dict(zip(group, after, strict=True))

    return {
        index: among(tuple(sorted([index, *seat.rivals])))[index] for index, seat in enumerate(seats) if seat.rivals
    }


def ladder(connection: Connection, game: str) -> list[Rating]:
    cautious = (ratings.c.mu - 3 * ratings.c.sigma).label("rating")
    query = select(ratings, cautious, players).outerjoin(players, players.c.id == ratings.c.contender)
    rows = connection.execute(query.where(ratings.c.game == game).order_by(cautious.desc()).limit(TOP_RATINGS)).all()
    by_age = sorted(rows, key=lambda row: row.created_at or 0)  # Of two namesakes, the earlier keeps the name.
    shown = names.distinct([row.name or row.contender for row in by_age])
    name_of = {row.contender: name for row, name in zip(by_age, shown, strict=True)}
    return [
        {
            "player": row.id,
            "name": name_of[row.contender],
            "bot": row.id is None or row.bot,
            "rating": row.rating,
            "mu": row.mu,
            "sigma": row.sigma,
            "games": row.games,
            "best": row.best,
        }
        for row in rows
    ]
