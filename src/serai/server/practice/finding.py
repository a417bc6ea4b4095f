"""Finds a puzzle by its id, among the shipped ones or the caller's own."""

import asyncio
from typing import NamedTuple

from serai.coach.puzzles import Solution
from serai.coach.shipped import shipped
from serai.core.game import Game
from serai.games import GAMES
from serai.server.http.caller import Caller
from serai.server.practice import store
from serai.server.practice.text import PuzzleRefused


class Puzzle(NamedTuple):
    game: Game
    """At the puzzle's position, secrets included. It is the caller's to change."""
    seat: int
    solution: Solution
    names: list[str | None]
    number: int | None = None
    review_id: str | None = None


async def find(caller: Caller, puzzle_id: str) -> Puzzle:
    await caller.require_member()
    source = puzzle_id.partition("-")[0]
    if source in GAMES:
        puzzles = await asyncio.to_thread(shipped, source)
        if found := puzzles.get(puzzle_id):
            game, number = await asyncio.to_thread(found.game), list(puzzles).index(puzzle_id) + 1
            return Puzzle(game, found.seat, found.solution, [None] * found.players, number)
    elif source.isalnum():
        for lesson in await caller.club.database.read(store.lessons_from, caller.id, source):
            if own := lesson.by_id().get(puzzle_id):
                replay, _ = await caller.club.replays.get(source)
                game = await asyncio.to_thread(replay.game_at, own["position"])
                return Puzzle(game, lesson.seat, own["solution"], replay.record["names"], review_id=source)
    raise PuzzleRefused("no_puzzle")
