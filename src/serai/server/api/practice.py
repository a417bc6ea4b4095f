"""What crosses the wire for puzzles and a player's practice."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from serai.coach.lessons import Loss
from serai.core.messages import Message
from serai.core.view import Guide, View
from serai.server.api.answers import documented
from serai.server.api.replays import MOST_STEPS, Judgement
from serai.server.api.requests import Body


class PuzzleSteps(Body):
    """Steps from a puzzle's position."""

    moves: Annotated[list[str], Field(max_length=MOST_STEPS)]


class PuzzleSet(TypedDict):
    total: int
    solved: int
    next: str | None
    """The first that is neither solved nor just missed, or else the one that was missed longest ago."""


class GamePractice(TypedDict):
    game: str
    shipped: PuzzleSet
    own: PuzzleSet
    """From the player's mistakes, the latest game first."""
    reviewed: int
    """How many of the player's games `losses` comes from."""
    losses: list[Loss]
    """The largest first."""
    advice: Message | None
    """What to practise, for the first of `losses`."""


class Practice(TypedDict):
    games: list[GamePractice]


@documented
class PuzzleAnswer(TypedDict):
    id: str
    number: int | None
    """A shipped puzzle's place in its set, from 1."""
    replay: str | None
    """The id of the game that one of the player's own comes from."""
    position: int
    names: list[str | None]
    period: Message | None
    view: View
    guide: Guide


class MarkedAnswer(TypedDict):
    right: bool
    best: list[str]
    verdict: Judgement
    """Why `best` is better than a wrong answer: the one that was given, or else the most tempting."""
    solved: bool
    """A right answer does not solve a puzzle that was missed in the last ten minutes."""
    next: str | None
    """Another unsolved puzzle of the same set."""
