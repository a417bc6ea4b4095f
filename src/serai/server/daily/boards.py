"""A day's boards, as one player may see them. Until a deal is open to them, they hold nothing that depends on it."""

from datetime import date, timedelta
from typing import Any

from sqlalchemy import Connection, Row, exists, func, select

from serai.games import GAMES
from serai.server import names
from serai.server.api.daily import DailyAnswer, DailyBoard, DailyLine
from serai.server.daily import deals
from serai.server.daily.deals import Deal
from serai.server.daily.text import DailyRefused
from serai.server.daily.tries import Tries, are_of
from serai.server.storage.schema import daily_tries as tries
from serai.server.storage.schema import players

MOST_LINES = 100

IS_SCORED = tries.c.status == "scored"


def of_day(connection: Connection, keeper: Tries, day: date | None, player_id: str | None) -> DailyAnswer:
    today, ends_at = deals.today(connection, keeper.now())
    day = day or today
    if day > today:
        raise DailyRefused("no_deal")
    earlier, later = deals.neighbours(connection, day, today)
    rows = {game: deals.row_of(connection, game, day) for game in GAMES}
    boards = [
        _board(connection, keeper, game, day, row, player_id, is_today=day == today)
        for game, row in rows.items()
        if row is not None or day == today
    ]
    return {"day": day, "today": today, "ends_at": ends_at, "earlier": earlier, "later": later, "boards": boards}


def _board(
    connection: Connection,
    keeper: Tries,
    game: str,
    day: date,
    row: Row[Any] | None,
    player_id: str | None,
    *,
    is_today: bool,
) -> DailyBoard:
    deal = None if row is None else Deal.of(row)
    is_open = deal is not None and keeper.is_open(connection, deal, player_id)
    lines = _lines(connection, game, day, player_id, is_open)
    own = next((line for line in lines if line["player"] == player_id), None)
    scored = [line for line in lines if line["status"] == "scored"]
    streak = own["streak"] if own else 0
    if player_id and (own["status"] == "playing" and not is_open if own else is_today):
        streak = _streaks(connection, game, day - timedelta(days=1), player_id).get(player_id, 0)
    master = row if is_open else None
    return {
        "game": game,
        "edition": (deal.rules.edition if deal else deals.default_edition(connection, game)).name,
        "rivals": deal.rivals if deal else deals.RIVALS.get(game, []),
        "can_try": is_today and own is None,
        "is_open": is_open,
        "own": own,
        "streak": streak,
        "players": len(scored),
        "lines": scored[:MOST_LINES],
        "master": {"score": master.master_score, "rank": master.master_rank} if master and master.master_rank else None,
        "master_failed": master is not None and master.master_rank is None and master.master_due is None,
    }


def _lines(connection: Connection, game: str, day: date, player_id: str | None, is_open: bool) -> list[DailyLine]:
    """Those who have scored, and the viewer however their try stands. Equal scores share a place."""
    is_shown = (IS_SCORED & players.c.banned_at.is_(None)) | (tries.c.player_id == player_id)
    query = select(tries, players.c.name, players.c.bot).join(players).where(are_of(game, day), is_shown)
    rows = list(connection.execute(query.order_by(tries.c.ended_at.nulls_last(), tries.c.player_id)))
    called = dict(zip(rows, names.distinct([row.name for row in rows], ["master", "Master bot"]), strict=True))
    places: dict[int, int] = {}
    if is_open:
        rows.sort(key=lambda row: (row.status != "scored", -(row.score or 0)))
        for place, row in enumerate(rows, 1):
            places.setdefault(row.score, place)
    streaks = _streaks(connection, game, day)
    return [
        {
            "player": row.player_id,
            "name": called[row],
            "program": row.bot,
            "status": row.status,
            "streak": streaks.get(row.player_id, 0),
            "place": places.get(row.score) if row.status == "scored" else None,
            "result": {"score": row.score, "rank": row.rank} if is_open and row.rank else None,
            "table": row.table_id if is_open or row.player_id == player_id else None,
        }
        for row in rows
    ]


def _streaks(connection: Connection, game: str, day: date, player_id: str | None = None) -> dict[str, int]:
    """For those who scored on the day, or for one of them. A streak began on the last such day with none before it."""
    other = tries.alias()
    scored = other.c.player_id == tries.c.player_id, other.c.game == game, other.c.status == "scored"
    on_the_day = select(tries.c.player_id).where(are_of(game, day), IS_SCORED).correlate(None)
    if player_id:
        on_the_day = on_the_day.where(tries.c.player_id == player_id)
    begins = tries.c.game == game, IS_SCORED, ~exists().where(*scored, other.c.day == tries.c.day - 1)
    query = select(tries.c.player_id, func.max(tries.c.day)).where(tries.c.player_id.in_(on_the_day), *begins)
    rows = connection.execute(query.where(tries.c.day <= day.toordinal()).group_by(tries.c.player_id))
    return {each: day.toordinal() - first + 1 for each, first in rows}
