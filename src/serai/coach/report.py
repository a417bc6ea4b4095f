"""The shapes of all that the coach says. Each is JSON-ready."""

from typing import Literal

from typing_extensions import TypedDict

from serai.core.messages import Message

Grade = Literal["good", "inaccuracy", "mistake", "blunder"]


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
    """Why `best` is better: `coach.more_points` with `points` and a breakdown's `line`, `coach.rival_fewer` with
    `points`, or `coach.better_chance`."""


class Turn(Verdict):
    seat: int
    events: list[int]
    """Its steps' indexes in the record."""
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
    """Up to three indexes into `moves`, the costliest first."""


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
