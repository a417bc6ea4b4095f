"""The club's ratings, which listen for games that end."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from sqlalchemy import Connection, delete, insert, select

from serai.bots.ladder import levels_of
from serai.core.ratings import Skill, rate
from serai.games import find_game
from serai.server import names
from serai.server.api.answers import Rating
from serai.server.api.profiles import CurrentRating
from serai.server.results.store import known_players
from serai.server.storage import engines
from serai.server.storage.schema import players, ratings, results
from serai.server.tables.counting import SeatResult
from serai.server.tables.events import GameEnded

TOP_RATINGS = 200


def update(connection: Connection, event: GameEnded) -> None:
    info, result = event.info, event.info.result
    if result and result["rated"]:
        contenders = [seat.counts_for or seat.level for seat in info.seats]
        apply(connection, event.table_id, info.game, contenders, event.seats, result["scores"])


def apply(
    connection: Connection,
    table_id: str,
    game: str,
    contenders: Sequence[str | None],
    seats: list[SeatResult],
    scores: Sequence[int],
) -> None:
    """Rate a game whose results are stored, and note the changes in them.

    A contender is a player or a bot's level. One with several seats gets the mean of their ratings, and a level's
    rating stays where it was measured.
    """
    engines.one_at_a_time(connection)
    fixed = _fixed_skills(game)
    known = {*fixed, *known_players(connection, contenders)}
    stored = select(ratings).where(ratings.c.game == game, ratings.c.contender.in_(contenders))
    old = {row.contender: row for row in connection.execute(stored)}
    skills: dict[str | None, Skill] = {contender: Skill(row.mu, row.sigma) for contender, row in old.items()}
    skills.update(fixed.items())
    before = [skills.get(contender, Skill()) for contender in contenders]
    outcomes = defaultdict(list)
    for index, skill in _rated(before, seats).items():
        if (contender := contenders[index]) and contender in known:
            outcomes[contender].append((index, *skill, scores[index] if seats[index].may_be_best else 0))
    connection.execute(delete(ratings).where(ratings.c.game == game, ratings.c.contender.in_(outcomes)))
    for contender, own in outcomes.items():
        indexes, mus, sigmas, bests = zip(*own, strict=True)
        after = fixed.get(contender, Skill(fmean(mus), fmean(sigmas)))
        games, best = (old[contender].games, old[contender].best) if contender in old else (0, bests[0])
        row = {**after._asdict(), "games": games + 1, "best": max(best, *bests)}
        connection.execute(insert(ratings), {"game": game, "contender": contender, **row})
        change = {"elo_before": before[indexes[0]].elo, "elo_after": after.elo, "provisional": after.is_provisional}
        theirs = results.update().where(results.c.table_id == table_id, results.c.seat.in_(indexes))
        connection.execute(theirs.values(change))


def _fixed_skills(game: str) -> dict[str, Skill]:
    return {name: Skill.fixed_at(level.rating) for name, level in levels_of(find_game(game)).items()}


def _rated(skills: list[Skill], seats: list[SeatResult]) -> dict[int, Skill]:
    """The new skill of each seat that has rivals, as if only it and they had played."""

    @cache
    def among(group: tuple[int, ...]) -> dict[int, Skill]:
        after = rate([skills[index] for index in group], [seats[index].place for index in group])
        return dict(zip(group, after, strict=True))

    return {
        index: among(tuple(sorted([index, *seat.rivals])))[index] for index, seat in enumerate(seats) if seat.rivals
    }


def current(connection: Connection, game: str, player_id: str) -> CurrentRating | None:
    row = connection.execute(select(ratings).where(ratings.c.game == game, ratings.c.contender == player_id)).first()
    if row is None:
        return None
    skill = Skill(row.mu, row.sigma)
    return {"elo": skill.elo, "provisional": skill.is_provisional, "games": row.games}


def leaders(connection: Connection, game: str) -> list[Rating]:
    """A level shows its fixed rating, even if it has not played since a release in which its rating moved."""
    cautious = (ratings.c.mu - 3 * ratings.c.sigma).label("rating")
    query = select(ratings, cautious, players).outerjoin(players, players.c.id == ratings.c.contender)
    rows = connection.execute(query.where(ratings.c.game == game).order_by(cautious.desc()).limit(TOP_RATINGS)).all()
    by_age = sorted(rows, key=lambda row: row.created_at or 0)  # Of two namesakes, the earlier keeps the name.
    shown = names.distinct([row.name or row.contender for row in by_age])
    name_of = {row.contender: name for row, name in zip(by_age, shown, strict=True)}
    skills = {row.contender: Skill(row.mu, row.sigma) for row in rows} | _fixed_skills(game)
    return [
        {
            "player": row.id,
            "name": name_of[row.contender],
            "bot": row.id is None or row.bot,
            "rating": row.rating,
            "elo": skills[row.contender].elo,
            "provisional": skills[row.contender].is_provisional,
            "mu": row.mu,
            "sigma": row.sigma,
            "games": row.games,
            "best": row.best,
        }
        for row in rows
    ]
