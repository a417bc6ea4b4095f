"""Puzzles, and where a player's points go. Answers are marked in the coach's worker, for which no bot waits."""

import asyncio
import time
from typing import Annotated

from fastapi import Path, Response
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from serai.coach.lessons import summed
from serai.coach.shipped import shipped
from serai.core.errors import IllegalMove
from serai.games import GAMES, find_game
from serai.server.api.practice import GamePractice, MarkedAnswer, Practice, PuzzleAnswer, PuzzleSteps
from serai.server.api.replays import Attempt
from serai.server.http.caller import CurrentCaller
from serai.server.http.responses import answers_with, json_response, new_router
from serai.server.practice import store
from serai.server.practice.finding import find
from serai.server.practice.text import PuzzleRefused
from serai.server.reviews.replay import play_steps

PuzzleId = Annotated[str, Path(alias="puzzle", max_length=100)]

router = new_router("/api", "Practice")


@router.get("/practice")
async def practice(caller: CurrentCaller) -> Practice:
    """For each game, the caller's puzzles, where their points go, and one thing to practise."""
    await caller.require_member()
    return {"games": [await caller.club.database.read(_practice, caller.id, name) for name in GAMES]}


@router.get("/puzzles/{puzzle}", responses=answers_with(PuzzleAnswer))
async def puzzle(puzzle_id: PuzzleId, caller: CurrentCaller) -> Response:
    """The position, as the seat that is to move sees it."""
    game, seat, _, names, number, review_id = await find(caller, puzzle_id)
    commentator = game.rules.commentator()
    answer: PuzzleAnswer = {
        "id": puzzle_id,
        "number": number,
        "replay": review_id,
        "position": game.event_count,
        "names": names,
        "period": commentator.period(game.state) if commentator else None,
        "view": await asyncio.to_thread(game.view, seat),
        "guide": game.guide(seat),
    }
    return json_response(answer)


@router.post("/puzzles/{puzzle}/attempts", responses=answers_with(Attempt))
async def puzzle_attempt(puzzle_id: PuzzleId, body: PuzzleSteps, caller: CurrentCaller) -> Response:
    """The view after the first steps of an answer, or why one is illegal. A whole answer gets neither."""
    game, seat, *_ = await find(caller, puzzle_id)
    position, log_from = game.event_count, await asyncio.to_thread(lambda: game.log_length)
    try:
        is_whole = play_steps(game, seat, body.moves)
    except IllegalMove as refusal:
        return json_response({"scene": None, "refusal": refusal.message})
    scene = {"position": position, "view": game.view(seat, log_from), "guide": game.guide(seat), "secrets": None}
    return json_response({"scene": None if is_whole else scene, "refusal": None})


@router.post("/puzzles/{puzzle}/answers")
async def answer_puzzle(puzzle_id: PuzzleId, body: PuzzleSteps, caller: CurrentCaller) -> MarkedAnswer:
    """Mark an answer, and keep the outcome. With no moves the caller gives up, which is a miss."""
    player, database = caller.player.id, caller.club.database
    game, seat, solution, _, _, review_id = await find(caller, puzzle_id)
    view = await asyncio.to_thread(game.view, seat)
    if body.moves and not play_steps(game, seat, body.moves):
        raise PuzzleRefused("answer_unfinished")
    marking = await caller.club.hints.mark(caller.key, view, solution, body.moves)
    try:
        solved = await database.write(store.note_try, player, puzzle_id, review_id, marking["right"], time.time())
    except IntegrityError:  # Its game was deleted, or its player forgotten, while the coach thought.
        raise PuzzleRefused("no_puzzle") from None
    upcoming = await database.read(_practice, player, game.name, puzzle_id)
    return {**marking, "solved": solved, "next": upcoming["own" if review_id else "shipped"]["next"]}


def _practice(connection: Connection, player_id: str | None, name: str, without: str | None = None) -> GamePractice:
    lessons, tries = store.latest_lessons(connection, player_id, name), store.tries_of(connection, player_id)
    own = [puzzle for lesson in lessons for puzzle in lesson.by_id()]
    losses = summed([loss for lesson in lessons for loss in lesson.losses])
    kind = find_game(name)
    commentator = kind.set_up(kind.player_counts[0], {}).commentator()
    return {
        "game": name,
        "shipped": store.progress([puzzle for puzzle in shipped(name) if puzzle != without], tries, time.time()),
        "own": store.progress([puzzle for puzzle in own if puzzle != without], tries, time.time()),
        "reviewed": len(lessons),
        "losses": losses,
        "advice": commentator.advice.get(losses[0]["topic"]) if commentator and losses else None,
    }
