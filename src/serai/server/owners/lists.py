"""What the console lists. It reads no journal and no origin, and so cannot show a game's secrets."""

from collections import defaultdict
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError
from sqlalchemy import ColumnElement, Connection, Row, Select, func, or_, select

from serai.server.api.answers import Status
from serai.server.api.console import ClubPlayer, ClubPlayers, ClubResults, ClubTable, ClubTables
from serai.server.storage.schema import members, players, results, tables, tokens
from serai.server.tables.info import INFO
from serai.server.text import Refused

PAGE = 50

LAST_USE = select(func.max(tokens.c.used_at)).where(tokens.c.player_id == players.c.id).scalar_subquery()
SEEN_AT = func.coalesce(LAST_USE, players.c.created_at)
GAMES = select(func.count()).where(results.c.player_id == players.c.id).scalar_subquery()
TABLES = select(func.count()).where(members.c.player_id == players.c.id, members.c.ended_at.is_(None)).scalar_subquery()
PLAYERS = select(players, SEEN_AT.label("seen_at"), GAMES.label("games"), TABLES.label("tables"))


class Search(NamedTuple):
    text: str
    """A part of a player's name, or a whole id."""
    skip: int


def has_status(status: Status) -> ColumnElement[bool]:
    """JSON escapes the quotation marks in a name, so none can pass for this."""
    return tables.c.info.contains(f'"status":"{status}"')


def count_tables(connection: Connection) -> dict[str, int]:
    statuses = get_args(Status)
    counts = connection.execute(select(*(func.count().filter(has_status(status)) for status in statuses))).one()
    return dict(zip(statuses, counts, strict=True))


def player(connection: Connection, player_id: str) -> ClubPlayer:
    row = connection.execute(PLAYERS.where(players.c.id == player_id)).first()
    if row is None:
        raise Refused("unknown_player")
    return _player(row)


def of_players(connection: Connection, search: Search) -> ClubPlayers:
    query = PLAYERS.where(_is_player(search.text)).order_by(SEEN_AT.desc(), players.c.id)
    rows, total = _page(connection, query, search.skip)
    return {"players": [_player(row) for row in rows], "total": total}


def of_tables(connection: Connection, search: Search, status: Status | None) -> ClubTables:
    query = select(tables.c.id, tables.c.info, tables.c.changed_at).order_by(tables.c.changed_at.desc(), tables.c.id)
    if status:
        query = query.where(has_status(status))
    if search.text:
        theirs = select(members.c.table_id).join(players).where(_is_player(search.text))
        query = query.where(or_(tables.c.id == search.text, tables.c.id.in_(theirs)))
    rows, total = _page(connection, query, search.skip)
    return {"tables": [_table(*row) for row in rows], "total": total}


def of_results(connection: Connection, search: Search) -> ClubResults:
    ended_at, named = func.max(results.c.ended_at), results.join(players, players.c.id == results.c.player_id)
    query = select(results.c.table_id, results.c.game, ended_at).group_by(results.c.table_id, results.c.game)
    if search.text:
        query = query.select_from(named).where(or_(results.c.table_id == search.text, _is_player(search.text)))
    games, total = _page(connection, query.order_by(ended_at.desc(), results.c.table_id), search.skip)
    marks = results.c.rated, results.c.practice, results.c.ending
    seats = select(results.c.table_id, results.c.score, *marks, players.c.id, players.c.name)
    seats = seats.select_from(named).where(results.c.table_id.in_([game.table_id for game in games]))
    lines = defaultdict(list)
    for row in connection.execute(seats.order_by(results.c.place, results.c.rank, results.c.seat)):
        lines[row.table_id].append(row)
    return {
        "results": [
            {
                "id": table_id,
                "game": game,
                "ended_at": moment,
                "rated": any(line.rated for line in lines[table_id]),
                "practice": any(line.practice for line in lines[table_id]),
                "ending": next((line.ending for line in lines[table_id]), None),
                "players": [{"id": line.id, "name": line.name, "score": line.score} for line in lines[table_id]],
            }
            for table_id, game, moment in games
        ],
        "total": total,
    }


def _is_player(text: str) -> ColumnElement[bool]:
    return or_(players.c.id == text, players.c.name.icontains(text, autoescape=True))


def _page(connection: Connection, query: Select[*tuple[Any, ...]], skip: int) -> tuple[list[Any], int]:
    total = connection.execute(select(func.count()).select_from(query.order_by(None).subquery())).scalar_one()
    return list(connection.execute(query.limit(PAGE).offset(skip))), total


def _player(row: Row[Any]) -> ClubPlayer:
    return {
        "id": row.id,
        "name": row.name,
        "bot": row.bot,
        "owner": row.owner,
        "member": row.member,
        "banned": row.banned_at is not None,
        "created_at": row.created_at,
        "seen_at": row.seen_at,
        "games": row.games,
        "tables": row.tables,
    }


def _table(table_id: str, text: str, changed_at: float) -> ClubTable:
    try:
        info = INFO.validate_json(text)
    except ValidationError:
        info = None
    return {
        "id": table_id,
        "status": info.status if info else "damaged",
        "game": info.game if info else None,
        "players": [name for seat in info.seats if (name := seat.name or seat.level)] if info else [],
        "listed": bool(info and info.listed),
        "practice": bool(info and info.practice),
        "ending": info.result["ending"] if info and info.result else None,
        "changed_at": changed_at,
    }
