"""Starts the rounds that are due, and opens their tables.

Every server does so. A round is stored with its tables' ids before any opens, so that one server can finish what
another began, and nothing happens twice.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from serai.games import find_game
from serai.server.club import Club
from serai.server.slow import holidays
from serai.server.tables import arranging
from serai.server.tables.info import Origin, Seat
from serai.server.text import Refused
from serai.server.tournaments import drawing, opening, store
from serai.server.tournaments.model import Game, Round, Tournament
from serai.server.tournaments.text import TournamentRefused

SECONDS_BETWEEN_LOOKS = 1.0

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(club: Club) -> AsyncIterator[None]:
    task = asyncio.create_task(_direct(club))
    try:
        yield
    finally:
        task.cancel()


async def start_round(club: Club, tournament_id: str, number: int) -> None:
    """Start a round now, at the organiser's wish. One that has started already is left as it is."""
    while number > len((tournament := await club.database.read(store.load, tournament_id)).rounds):
        if tournament.status == "over":
            raise TournamentRefused("over")
        if number != len(tournament.rounds) + 1 or not tournament.has_rounds_left:
            raise TournamentRefused("not_next", round=number)
        if not tournament.is_ready_for_round:
            raise TournamentRefused("unfinished")
        if len(tournament.present) < 2:
            raise TournamentRefused("too_few")
        await _begin_round(club, tournament)
    await open_tables(club, tournament_id)


async def open_tables(club: Club, tournament_id: str) -> None:
    tournament = await club.database.read(store.load, tournament_id)
    unopened = [(each, game) for each in tournament.rounds for game in each.games if game.awaits_table]
    if unopened:
        origin = await club.database.read(store.origin_of, tournament_id)
        for played, game in unopened:
            await _open_table(club, tournament, played, game, origin)
        await club.database.write(store.mark_opened, [game.id for _, game in unopened])


async def _direct(club: Club) -> None:
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        try:
            due = await club.database.read_one(store.due, club.clock.now())
        except Refused:
            continue  # The database has logged its failure.
        for failure in await asyncio.gather(*(_attend(club, each) for each in due), return_exceptions=True):
            if failure and not isinstance(failure, Refused):
                log.error("A tournament cannot go on", exc_info=failure)


async def _attend(club: Club, tournament_id: str) -> None:
    tournament = await club.database.read(store.load, tournament_id)
    if tournament.next_round_at is not None and tournament.next_round_at <= club.clock.now():
        await _begin_round(club, tournament)
    await open_tables(club, tournament_id)


async def _begin_round(club: Club, tournament: Tournament) -> None:
    has_players = len(tournament.present) > 1
    draw = await asyncio.to_thread(drawing.draw, tournament, secrets.SystemRandom()) if has_players else None
    await club.database.write(club.tournaments.begin_round, tournament, draw)


async def _open_table(club: Club, tournament: Tournament, played: Round, game: Game, origin: Origin) -> None:
    terms, kind = tournament.terms, find_game(tournament.terms.game)
    rules = kind.set_up(len(game.seats), terms.options, kind.edition_type.embedded(origin.edition))
    seal = None if played.seed is None else store.seal_of(tournament.id, played.number)
    info = arranging.arranged(rules, [_seat(tournament, each) for each in game.seats], tournament.path, seal)
    await club.tables.create(opening.on_the_clock(info, terms), replace(origin, seed=played.seed), game.id)
    for player_id in tournament.players_among(game.seats) if info.is_slow else ():
        if await holidays.is_away(club, player_id):
            await holidays.cover(club, player_id, game.id)


def _seat(tournament: Tournament, entrant_id: str | None) -> Seat:
    """A bot also takes the seat of a player who was forgotten since the draw."""
    entrant = tournament.by_id.get(entrant_id or "")
    if entrant is None or entrant.player_id is None:
        return Seat(level=tournament.terms.bot)
    return Seat(entrant.player_id, entrant.name, program=entrant.is_program)
