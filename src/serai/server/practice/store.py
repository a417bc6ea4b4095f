"""What reviews taught each seat, and how each player has fared with each puzzle.

A lesson names no player. It is theirs through the seat's result, and so follows a merger, and goes with its review.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, delete, insert, select

from serai.coach.lessons import Lesson, Loss, OwnPuzzle
from serai.server.api.practice import PuzzleSet
from serai.server.players import store as players
from serai.server.storage.schema import lessons, puzzle_tries, results

LATEST_GAMES = 50
"""Of each game: older reviews no longer count."""
REST_SECONDS = 600
"""For this long after a miss, the solution is fresh in the player's mind."""


class StoredLesson(NamedTuple):
    review_id: str
    seat: int
    losses: list[Loss]
    puzzles: list[OwnPuzzle]

    def by_id(self) -> dict[str, OwnPuzzle]:
        return {f"{self.review_id}-{puzzle['position']}": puzzle for puzzle in self.puzzles}


class Try(NamedTuple):
    solved: bool
    tried_at: float


def seats_to_teach(connection: Connection, table_id: str) -> list[int]:
    return sorted(connection.scalars(select(results.c.seat).where(results.c.table_id == table_id)))


def add_lessons(connection: Connection, review_id: str, found: Iterable[Lesson]) -> None:
    for lesson in found:
        texts = {"losses": json.dumps(lesson["losses"]), "puzzles": json.dumps(lesson["puzzles"])}
        connection.execute(insert(lessons), {"review_id": review_id, "seat": lesson["seat"], **texts})


def latest_lessons(connection: Connection, player_id: str | None, game: str) -> list[StoredLesson]:
    theirs = _lessons_of(player_id).where(results.c.game == game)
    return _read(connection, theirs.order_by(results.c.ended_at.desc(), lessons.c.seat).limit(LATEST_GAMES))


def lessons_from(connection: Connection, player_id: str | None, review_id: str) -> list[StoredLesson]:
    return _read(connection, _lessons_of(player_id).where(lessons.c.review_id == review_id))


def tries_of(connection: Connection, player_id: str | None) -> dict[str, Try]:
    rows = connection.execute(select(puzzle_tries).where(puzzle_tries.c.player_id == player_id))
    return {row.puzzle: Try(row.solved, row.tried_at) for row in rows}


def note_try(
    connection: Connection, player_id: str, puzzle: str, review_id: str | None, is_right: bool, now: float
) -> bool:
    """Return whether the puzzle is solved. Once it is, it stays so."""
    players.lock(connection, player_id)
    theirs = puzzle_tries.c.player_id == player_id, puzzle_tries.c.puzzle == puzzle
    last = connection.execute(select(puzzle_tries).where(*theirs)).first()
    if last and (last.solved or (is_right and now < last.tried_at + REST_SECONDS)):
        return bool(last.solved)
    connection.execute(delete(puzzle_tries).where(*theirs))
    row = {"player_id": player_id, "puzzle": puzzle, "review_id": review_id, "solved": is_right, "tried_at": now}
    connection.execute(insert(puzzle_tries), row)
    return is_right


def progress(puzzles: list[str], tries: Mapping[str, Try], now: float) -> PuzzleSet:
    def turn(puzzle: str) -> float:
        tried_at = tries[puzzle].tried_at if puzzle in tries else 0
        return tried_at if now < tried_at + REST_SECONDS else 0

    unsolved = [puzzle for puzzle in puzzles if puzzle not in tries or not tries[puzzle].solved]
    return {
        "total": len(puzzles),
        "solved": len(puzzles) - len(unsolved),
        "next": min(unsolved, key=turn, default=None),
    }


def archived(connection: Connection, player_id: str) -> dict[str, Any]:
    return {
        "puzzles": {puzzle: last._asdict() for puzzle, last in tries_of(connection, player_id).items()},
        "lessons": [lesson._asdict() for lesson in _read(connection, _lessons_of(player_id))],
    }


def _lessons_of(player_id: str | None) -> Select[Any]:
    same_seat = (results.c.table_id == lessons.c.review_id) & (results.c.seat == lessons.c.seat)
    return select(lessons).join(results, same_seat).where(results.c.player_id == player_id)


def _read(connection: Connection, query: Select[Any]) -> list[StoredLesson]:
    rows = connection.execute(query)
    return [StoredLesson(row.review_id, row.seat, json.loads(row.losses), json.loads(row.puzzles)) for row in rows]
