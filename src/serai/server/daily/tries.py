"""Each player's first try at a deal: beginning it, hearing how it ended, and to whom the deal is then open."""

from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, exists, insert, select, update

from serai.server import keys
from serai.server.daily import deals
from serai.server.daily.deals import Deal
from serai.server.daily.text import DailyRefused
from serai.server.owners.events import ResultVoided, TableDeleted
from serai.server.results.store import known_players
from serai.server.storage import engines
from serai.server.storage.clock import Clock
from serai.server.storage.schema import daily_tries as tries
from serai.server.tables.events import GameEnded, Listeners
from serai.server.tables.seals import Seals
from serai.server.text import Refused

GRACE_SECONDS = 2 * 3600
"""How long after its day a try that was begun in time may end and still count."""


def are_of(game: str, day: date) -> ColumnElement[bool]:
    return (tries.c.game == game) & (tries.c.day == day.toordinal())


def own(connection: Connection, game: str, day: date, player_id: str | None) -> Row[Any] | None:
    return connection.execute(select(tries).where(are_of(game, day), tries.c.player_id == player_id)).first()


def archived(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    rows = connection.execute(select(tries).where(tries.c.player_id == player_id).order_by(tries.c.day, tries.c.game))
    return [
        {
            "day": date.fromordinal(row.day).isoformat(),
            "game": row.game,
            "table": row.table_id,
            "status": row.status,
            "score": row.score,
        }
        for row in rows
    ]


class Tries:
    """Listens to the tables, and tells the seals whom a deal admits."""

    def __init__(self, clock: Clock, listeners: Listeners, seals: Seals) -> None:
        self._clock = clock
        listeners.add(GameEnded, self._on_end)
        listeners.add(ResultVoided, _on_voided)
        listeners.add(TableDeleted, _on_deleted)
        seals.add(deals.SEAL, self._is_unsealed)

    def now(self) -> float:
        return self._clock.on_the_wall(self._clock.now())

    def begin(self, connection: Connection, game: str, day: date | None, player_id: str) -> tuple[Deal, str]:
        """The deal, and the id of the player's table at it. Asking again gives the same id, and so the same table."""
        if not known_players(connection, [player_id]):
            raise Refused("unknown_token")
        engines.one_at_a_time(connection)
        today, ends_at = deals.today(connection, self.now())
        day = day or today
        deal = deals.find(connection, game, day)
        if deal and (begun := own(connection, game, day, player_id)):
            if begun.table_id is None:
                raise DailyRefused("used")
            return deal, begun.table_id
        if day != today:
            raise DailyRefused("day_over" if day < today else "no_deal")
        deal, table_id = deal or deals.draw(connection, game, day, ends_at), keys.new_id()
        row = {"player_id": player_id, "game": game, "day": day.toordinal()}
        connection.execute(insert(tries), {**row, "table_id": table_id, "status": "playing"})
        return deal, table_id

    def to_practise(self, connection: Connection, game: str, day: date | None, player_id: str) -> Deal:
        deal = deals.find(connection, game, day or deals.today(connection, self.now())[0])
        if deal is None:
            raise DailyRefused("no_deal")
        if not self.is_open(connection, deal, player_id):
            raise DailyRefused("closed")
        return deal

    def is_open(self, connection: Connection, deal: Deal, player_id: str | None) -> bool:
        """To one whose own try is over, and to all once no try at the deal can count any more."""
        begun, overtime = own(connection, deal.game, deal.day, player_id), self.now() - deal.ends_at
        if (begun is not None and begun.status != "playing") or overtime >= GRACE_SECONDS:
            return True
        is_played = exists().where(are_of(deal.game, deal.day), tries.c.status == "playing")
        return overtime >= 0 and not connection.scalar(select(is_played))

    def _is_unsealed(self, connection: Connection, key: str, player_id: str | None) -> bool:
        game, _, day = key.partition("/")
        deal = deals.find(connection, game, date.fromisoformat(day))
        return deal is not None and self.is_open(connection, deal, player_id)

    def _on_end(self, connection: Connection, event: GameEnded) -> None:
        info, result = event.info, event.info.result
        if result is None or info.practice or not (info.seal or "").startswith(f"{deals.SEAL}:"):
            return
        at_table = tries.c.table_id == event.table_id
        row = connection.execute(select(tries).where(at_table)).first()
        if row is None or (deal := deals.find(connection, row.game, date.fromordinal(row.day))) is None:
            return  # Its player was forgotten, or merged with one who had a try of their own.
        values: dict[str, Any] = {"status": "unscored", "ended_at": self.now()}
        if result["ending"] == "played_out" and not info.seats[0].is_given_up and not event.seats[0].forfeited:
            status = "scored" if self.now() < deal.ends_at + GRACE_SECONDS else "late"
            values |= {"status": status, "score": result["scores"][0], "rank": result["ranks"][0]}
        connection.execute(update(tries).where(at_table).values(values))


def _on_voided(connection: Connection, event: ResultVoided) -> None:
    voided = update(tries).where(tries.c.table_id == event.table_id)
    connection.execute(voided.values(status="unscored", score=None, rank=None))


def _on_deleted(connection: Connection, event: TableDeleted) -> None:
    """A score stays. An unfinished try is used up, for its player has seen a part of the deal."""
    at_table = update(tries).where(tries.c.table_id == event.table_id)
    connection.execute(at_table.where(tries.c.status == "playing").values(status="unscored"))
    connection.execute(at_table.values(table_id=None))
