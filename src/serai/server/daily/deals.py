"""The deals, and the days that they belong to. Each is drawn when its first player begins, so none is foreseen."""

import json
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, insert, select

from serai.core.edition import Edition
from serai.core.rules import Rules
from serai.games import find_game
from serai.server.editions import store as editions
from serai.server.owners.profile import Profile
from serai.server.storage.schema import daily_deals as deals
from serai.server.tables import arranging

SEAL = "daily"
RIVALS = {"asara": ["clever", "clever"]}
"""The levels in the seats after the player's. Any other game is played alone."""


@dataclass(frozen=True)
class Deal:
    game: str
    day: date
    seed: int
    edition: str | dict[str, Any]
    rivals: list[str]
    ends_at: float
    """It is fixed with the deal, so that a change of time zone never opens a day again."""

    @classmethod
    def of(cls, row: Row[Any]) -> "Deal":
        day, edition, rivals = date.fromordinal(row.day), json.loads(row.edition), json.loads(row.rivals)
        return cls(row.game, day, int(row.seed), edition, rivals, row.ends_at)

    @property
    def seal(self) -> str:
        return f"{SEAL}:{self.game}/{self.day}"

    @property
    def rules(self) -> Rules:
        kind = find_game(self.game)
        return kind.set_up(1 + len(self.rivals), {}, kind.edition_type.embedded(self.edition))


def is_deal(game: str, day: date) -> ColumnElement[bool]:
    return (deals.c.game == game) & (deals.c.day == day.toordinal())


def row_of(connection: Connection, game: str, day: date) -> Row[Any] | None:
    return connection.execute(select(deals).where(is_deal(game, day))).first()


def find(connection: Connection, game: str, day: date) -> Deal | None:
    row = row_of(connection, game, day)
    return None if row is None else Deal.of(row)


def today(connection: Connection, now: float) -> tuple[date, float]:
    """The club's day, and when it ends. It never goes back to a day that has ended in an earlier time zone."""
    zone = Profile.read(connection).zone
    ended = connection.scalar(select(func.max(deals.c.day)).where(deals.c.ends_at <= now)) or 0
    day = max(datetime.fromtimestamp(now, zone).date(), date.fromordinal(ended + 1))
    fixed = connection.scalar(select(func.min(deals.c.ends_at)).where(deals.c.day == day.toordinal()))
    return day, fixed or datetime.combine(day + timedelta(days=1), time(), zone).timestamp()


def neighbours(connection: Connection, day: date, last: date) -> tuple[date | None, date | None]:
    """The nearest days before and after that have a deal. The `last` day always counts."""
    before = connection.scalar(select(func.max(deals.c.day)).where(deals.c.day < day.toordinal()))
    after = connection.scalar(select(func.min(deals.c.day)).where(deals.c.day > day.toordinal()))
    later = min(last, date.fromordinal(after or last.toordinal())) if day < last else None
    return date.fromordinal(before) if before else None, later


def default_edition(connection: Connection, game: str) -> Edition:
    kind, chosen = find_game(game).edition_type, editions.default(connection, game)
    if chosen in kind.files:
        return kind.built_in(chosen)
    row = next((row for row in editions.usable(connection, game, None) if row.id == chosen), None)
    return kind.built_in(kind.page_default) if row is None else editions.edition_in(row)


def draw(connection: Connection, game: str, day: date, ends_at: float) -> Deal:
    """A new deal, on the club's default edition as it is now."""
    edition = default_edition(connection, game)
    figures = edition.name if edition.is_built_in() else edition.model_dump(mode="json")
    deal = Deal(game, day, arranging.secret_seed(), figures, RIVALS.get(game, []), ends_at)
    row = {"game": game, "day": day.toordinal(), "seed": str(deal.seed), "ends_at": ends_at}
    texts = {"edition": json.dumps(figures), "rivals": json.dumps(deal.rivals)}
    connection.execute(insert(deals), {**row, **texts, "master_due": 0.0, "master_failures": 0})
    return deal
