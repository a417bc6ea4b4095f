"""How far a player has climbed the ladder of bots, and which level they might try next."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, select

from serai.bots.ladder import LADDER, levels_of
from serai.games import find_game
from serai.server.api.profiles import BotLevel, GameLadder
from serai.server.results import ratings
from serai.server.storage.schema import results

LOSSES_BEFORE_A_STEP_DOWN = 3


class Attempt(NamedTuple):
    """One rated game against bots. A rung is an index into `LADDER`."""

    highest_met: int
    highest_beaten: int
    """-1 if none was. Where a level has several seats, it takes a place ahead of them all."""


def ladder_of(connection: Connection, game: str, player_id: str | None) -> GameLadder:
    levels: list[BotLevel] = [
        {"name": name, "elo": level.rating, "on_ladder": name in LADDER, "favourite": level.style.favourite}
        for name, level in levels_of(find_game(game)).items()
    ]
    tried = attempts(connection, game, player_id) if player_id else []
    rating = ratings.current(connection, game, player_id) if player_id else None
    return {"levels": levels, "rating": rating, "beaten": highest_beaten(tried), "next": next_level(tried)}


def attempts(connection: Connection, game: str, player_id: str) -> list[Attempt]:
    """The earliest first. A game that was cut short counts only if the player forfeited it."""
    counted = results.c.rated, (results.c.ending == "played_out") | results.c.forfeited | results.c.ending.is_(None)
    query = select(results.c.others, results.c.place, results.c.rank, results.c.comparable)
    theirs = query.where(results.c.player_id == player_id, results.c.game == game, results.c.others != "[]", *counted)
    found = []
    for row in connection.execute(theirs.order_by(results.c.ended_at)):
        bots = [
            (LADDER.index(seat["level"]), seat["place"]) for seat in json.loads(row.others) if seat["level"] in LADDER
        ]
        met = {rung for rung, _ in bots}
        unbeaten = {rung for rung, place in bots if place <= (row.place or row.rank) or not row.comparable}
        if met:
            found.append(Attempt(max(met), max(met - unbeaten, default=-1)))
    return found


def highest_beaten(tried: list[Attempt]) -> str | None:
    rung = max((attempt.highest_beaten for attempt in tried), default=-1)
    return LADDER[rung] if rung >= 0 else None


def next_level(tried: list[Attempt]) -> str:
    """A step up after a win, the same level after a loss, and a step down after a few losses in a row."""
    if not tried:
        return LADDER[0]
    rung, latest = tried[-1].highest_met, tried[-LOSSES_BEFORE_A_STEP_DOWN:]
    if tried[-1].highest_beaten == rung:
        rung += 1
    elif sum(met == rung > beaten for met, beaten in latest) == LOSSES_BEFORE_A_STEP_DOWN:
        rung -= 1
    return LADDER[min(max(rung, 0), len(LADDER) - 1)]
