"""Reads and writes tournaments. Every change begins with `changing`."""

import json
import time
from collections import defaultdict
from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, insert, select, union, update

from serai.server import names
from serai.server.api.tournaments import Terms
from serai.server.storage import engines
from serai.server.storage.direct import Statement
from serai.server.storage.schema import entrants, players, tournaments
from serai.server.storage.schema import tournament_games as games
from serai.server.storage.schema import tournament_rounds as rounds
from serai.server.tables.erasure import NEUTRAL_NAME
from serai.server.tables.info import ORIGIN, Origin
from serai.server.tournaments.model import Entrant, Game, Outcome, Round, Tournament
from serai.server.tournaments.text import TournamentRefused

SEAL = "tournament"
WITHOUT_EDITION = [column for column in tournaments.c if column is not tournaments.c.origin]
UNFINISHED = games.c.played.is_(None), games.c.entered.is_(None)


def load(connection: Connection, tournament_id: str) -> Tournament:
    """Outside a transaction it reads again if a change came between its queries."""
    this = tournaments.c.id == tournament_id
    while row := connection.execute(select(*WITHOUT_EDITION).where(this)).first():
        found = Tournament(
            row.id,
            row.version,
            row.name,
            row.organiser_id,
            Terms.model_validate_json(row.terms),
            row.rated,
            row.status,
            row.schedule and json.loads(row.schedule),
            row.next_round_at,
            _entrants(connection, row.id),
            _rounds(connection, row.id),
        )
        if connection.scalar(select(tournaments.c.version).where(this)) == row.version:
            return found
    raise TournamentRefused("no_tournament")


def changing(connection: Connection, tournament_id: str) -> Tournament:
    """The tournament, which nobody else can change until the transaction ends. Its version has risen by one.

    It takes the ratings' lock, which a game that ends may hold already. With a second, two servers could deadlock.
    """
    engines.one_at_a_time(connection)
    set_fields(connection, tournament_id, version=tournaments.c.version + 1)
    return load(connection, tournament_id)


def set_fields(connection: Connection, tournament_id: str, **values: Any) -> None:
    connection.execute(update(tournaments).where(tournaments.c.id == tournament_id).values(values))


def origin_of(connection: Connection, tournament_id: str) -> Origin:
    """What each of its tables starts from, but for the seed."""
    text = connection.scalar(select(tournaments.c.origin).where(tournaments.c.id == tournament_id))
    if text is None:
        raise TournamentRefused("no_tournament")
    return ORIGIN.validate_json(text)


def add_round(connection: Connection, tournament_id: str, new: Round) -> None:
    seed = None if new.seed is None else str(new.seed)
    row = {"number": new.number, "final": new.is_final, "seed": seed, "byes": json.dumps(new.byes)}
    connection.execute(insert(rounds), {"tournament_id": tournament_id, **row})
    for game in new.games:
        row = {"id": game.id, "number": game.number, "seats": json.dumps(game.seats), "awaits_table": game.awaits_table}
        connection.execute(insert(games), {"tournament_id": tournament_id, "round": new.number, **row})


def set_outcome(connection: Connection, game_id: str, outcome: Outcome) -> None:
    """What the organiser enters is kept beside what was played."""
    column = "entered" if outcome.source == "entered" else "played"
    values = {column: json.dumps(asdict(outcome)), "awaits_table": False}
    connection.execute(update(games).where(games.c.id == game_id).values(values))


def mark_opened(connection: Connection, game_ids: list[str]) -> None:
    engines.one_at_a_time(connection)
    connection.execute(update(games).where(games.c.id.in_(game_ids)).values(awaits_table=False))


def tournament_at(connection: Connection, table_id: str) -> str | None:
    found: str | None = connection.scalar(select(games.c.tournament_id).where(games.c.id == table_id))
    return found


DUE = Statement(
    union(
        select(tournaments.c.id).where(tournaments.c.next_round_at <= bindparam("now")),
        select(games.c.tournament_id).where(games.c.awaits_table.is_(True)),
    )
)


def due(connection: Connection, now: float) -> list[str]:
    """Those with a round to start, or a table to open."""
    return [tournament_id for (tournament_id,) in DUE.read(connection, now=now)]


def seal_of(tournament_id: str, round_number: int) -> str:
    return f"{SEAL}:{tournament_id}/{round_number}"


def is_unsealed(connection: Connection, key: str, player_id: str | None) -> bool:
    """A duplicate round opens to everyone at once, when its last game has ended."""
    tournament_id, _, number = key.partition("/")
    its_games = games.c.tournament_id == tournament_id, games.c.round == int(number)
    return not connection.scalar(select(exists().where(*its_games, *UNFINISHED)))


def add_entrant(connection: Connection, tournament_id: str, entrant_id: str, **who: str) -> None:
    row = {"id": entrant_id, "tournament_id": tournament_id, "attendance": "in", "joined_at": time.time()}
    connection.execute(insert(entrants), row | who)


def set_attendance(connection: Connection, entrant_id: str, attendance: str) -> None:
    connection.execute(update(entrants).where(entrants.c.id == entrant_id).values(attendance=attendance))


def _entrants(connection: Connection, tournament_id: str) -> list[Entrant]:
    """A player who was forgotten, banned or merged into an earlier entrant counts as withdrawn."""
    query = select(entrants, players.c.name.label("own_name"), players.c.bot, players.c.banned_at).outerjoin(players)
    query = query.where(entrants.c.tournament_id == tournament_id).order_by(entrants.c.joined_at, entrants.c.id)
    rows, seen, found = connection.execute(query).all(), set(), []
    for row, name in zip(rows, names.distinct([row.own_name or row.name or NEUTRAL_NAME for row in rows]), strict=True):
        is_gone = row.name is None and (row.player_id is None or row.banned_at is not None or row.player_id in seen)
        found.append(Entrant(row.id, row.player_id, name, "withdrawn" if is_gone else row.attendance, bool(row.bot)))
        seen.add(row.player_id)
    return found


def _rounds(connection: Connection, tournament_id: str) -> list[Round]:
    by_round = defaultdict(list)
    for row in connection.execute(select(games).where(games.c.tournament_id == tournament_id).order_by(games.c.number)):
        by_round[row.round].append(_game(row))
    query = select(rounds).where(rounds.c.tournament_id == tournament_id).order_by(rounds.c.number)
    return [
        Round(row.number, row.final, row.seed and int(row.seed), by_round[row.number], json.loads(row.byes))
        for row in connection.execute(query)
    ]


def _game(row: Row[Any]) -> Game:
    played, entered = (text and Outcome(**json.loads(text)) for text in (row.played, row.entered))
    return Game(row.id, row.number, json.loads(row.seats), row.awaits_table, played, entered)
