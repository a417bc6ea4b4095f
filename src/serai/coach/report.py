"""The shapes of all that the coach says. Each is JSON-ready."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from serai.core.messages import Message
from serai.core.view import LogEntry

Grade = Literal["good", "inaccuracy", "mistake", "blunder"]


class Continuation(TypedDict):
    """One way in which the game may go on from a plan."""

    log: list[LogEntry]
    """The plan, and all up to the end of its player's next two turns."""
    scores: list[int]
    """How that game ends, by seat."""


class Explanation(TypedDict):
    """Why one plan is better than the one that was played."""

    reasons: list[Message]
    """What is wrong with the one, what the other does, and how their playouts end. There is at least one."""
    topic: str | None
    """The part of the game that the weightiest reason is about."""
    playouts: int
    """On how many deals both plans were played to the end."""
    played: Continuation | None
    """With `better`, on one typical deal. There is none without playouts."""
    better: Continuation | None


class Verdict(TypedDict):
    """On one turn, from only what its player could know."""

    played: list[str]
    best: list[str]
    """From the start of the turn to its end, or to a step that reveals something. `played`, if none is better."""
    loss: float
    """The chance of winning given up, from 0 to 1."""
    points_lost: float
    """The expected points given up, against the best rival if there is one."""
    grade: Grade
    graded_by: Literal["chance", "points"]
    reason: Message | None
    """Why `best` is better. With an `explanation` it is the first of its reasons."""
    explanation: NotRequired[Explanation]
    """For a turn that is not `good`."""


class Turn(Verdict):
    seat: int
    events: list[int]
    """Its steps' indexes in the record."""
    period: NotRequired[Message | None]
    """The year or the round."""
    forced: bool
    """There was nothing to choose, so it does not count toward accuracy."""
    deep: bool
    """It has had the deeper look."""


class Outlook(TypedDict):
    """One point of the graph, from what a spectator could know. Each list is by seat."""

    position: int
    """How many of the record's events have happened."""
    chances: list[float]
    scores: list[float]
    """The expected final scores."""


class PlayerReport(TypedDict):
    accuracy: float
    """From 0 to 100."""
    points_lost: float
    skill: float
    """The points gained on the average rival by erring less. For a lone player, minus `points_lost`."""
    luck: float
    """The rest of the final lead over the average rival, or for a lone player over the expected score."""
    costliest: list[int]
    """Up to three indexes into `moves` of turns that are not `good`, the costliest first."""


class Review(TypedDict):
    game: str
    stage: Literal["first", "deep", "done"]
    """The first pass, the deeper look at the turns that it flagged, or neither."""
    progress: float
    """Of the stage, from 0 to 1."""
    moves: list[Turn]
    """The turns judged so far, in the order that they began."""
    graph: list[Outlook]
    players: list[PlayerReport]
    """By seat, from the turns judged so far."""
