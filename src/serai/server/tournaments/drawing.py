"""Draws a tournament's next round. That can take a while, so it is done in a thread, outside any transaction."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from serai.server import keys
from serai.server.tables import arranging
from serai.server.tournaments import league, pairing
from serai.server.tournaments.model import Game, Round, Tournament
from serai.server.tournaments.pairing import History, Pairing
from serai.server.tournaments.standings import standings


class Draw(NamedTuple):
    round: Round
    schedule: league.Schedule | None


def draw(tournament: Tournament, rng: Random) -> Draw:
    """It needs at least two entrants who are present."""
    terms, is_final = tournament.terms, not tournament.has_ordinary_rounds_left
    if terms.format == "league" and tournament.schedule is None:
        tournament = replace(tournament, schedule=league.schedule(tournament.present, terms.table_size, rng))
    tables, byes = _final(tournament) if is_final else _ordinary(tournament, rng)
    games = [Game(keys.new_id(), number, seats, not terms.real_tables) for number, seats in enumerate(tables, 1)]
    seed = arranging.secret_seed() if terms.duplicate and not is_final else None
    return Draw(Round(len(tournament.rounds) + 1, is_final, seed, games, byes), tournament.schedule)


def _final(tournament: Tournament) -> Pairing:
    """The leaders sit in the order of the standings."""
    leaders = [row["entrant"] for row in standings(tournament) if row["attendance"] == "in"]
    return Pairing([[*leaders[: tournament.terms.table_size]]], [])


def _ordinary(tournament: Tournament, rng: Random) -> Pairing:
    terms, present = tournament.terms, set(tournament.present)
    history = History(terms.table_size)
    for played in tournament.rounds:
        history.add(Pairing([game.seats for game in played.games], played.byes))
    if tournament.schedule is None:
        points = {row["entrant"]: row["points"] for row in standings(tournament) if row["entrant"] in present}
        return pairing.pair(points, history, terms.odd, rng)
    groups = [[each for each in group if each in present] for group in tournament.schedule[len(tournament.rounds)]]
    return pairing.seated(groups, [], history, terms.odd == "bot", rng)
