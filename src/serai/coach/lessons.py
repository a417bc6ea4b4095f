"""What players can take from a review: where their points went, and puzzles from their costliest mistakes."""

from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import TypedDict

from serai.bots.search import MOST_RACERS
from serai.coach.grades import severity
from serai.coach.puzzles import Solution, confirm
from serai.coach.report import Review, Turn
from serai.coach.turns import PlayedTurn, split_turns
from serai.core.game import Game
from serai.core.record import read_record
from serai.core.rng import derive_seed
from serai.games import find_game

CONFIRMING = 12
"""A puzzle is confirmed with this many times the review's budget for a turn."""
MOST_TRIED = 5
"""Of one player's mistakes in one game. With more than four players, this and the budget shrink in proportion."""
IDEAS = 3
"""A mistake makes a puzzle only if the right plans have at most this many gists."""

Span = tuple[int, int]
"""Positions, from the first up to but not including the second."""


class Loss(TypedDict):
    topic: str
    points: float
    turns: int
    """How many lost them."""


class OwnPuzzle(TypedDict):
    position: int
    solution: Solution


class Lesson(TypedDict):
    seat: int
    losses: list[Loss]
    puzzles: list[OwnPuzzle]


def lessons(record: Mapping[str, Any], review: Review, seats: Mapping[int, Span], budget: int) -> list[Lesson]:
    """From the finished review of a record. Each seat comes with the positions in which its player sat there."""
    rules, events = read_record(record, find_game)
    turns = list(zip(split_turns(rules, events), review["moves"], strict=True))
    share = MOST_RACERS / max(MOST_RACERS, rules.players)
    found: list[Lesson] = []
    for seat, own in seats.items():
        errors = [(played, turn) for played, turn in turns if _is_error(turn, seat, own)]
        errors.sort(key=lambda error: -severity(error[1]))
        puzzles: list[OwnPuzzle] = []
        for position, moves in (_parting(*error) for error in errors[: max(1, round(MOST_TRIED * share))]):
            view, seed = Game(rules, 0, events[:position]).view(seat), derive_seed(position, "puzzle")
            if solution := confirm(view, seed, max(3, round(CONFIRMING * budget * share)), moves, ideas=IDEAS):
                puzzles.append({"position": position, "solution": solution})
        found.append({"seat": seat, "losses": summed([_loss(turn) for _, turn in errors]), "puzzles": puzzles})
    return found


def summed(losses: Sequence[Loss]) -> list[Loss]:
    """One for each topic, the largest first."""
    totals: dict[str, Loss] = {}
    for loss in losses:
        total = totals.setdefault(loss["topic"], {"topic": loss["topic"], "points": 0.0, "turns": 0})
        total["points"] = round(total["points"] + loss["points"], 2)
        total["turns"] += loss["turns"]
    return sorted(totals.values(), key=lambda loss: (-loss["points"], -loss["turns"]))


def _is_error(turn: Turn, seat: int, own: Span) -> bool:
    return turn["seat"] == seat and own[0] <= turn["events"][0] < own[1] and "explanation" in turn


def _loss(turn: Turn) -> Loss:
    return {"topic": turn["explanation"]["topic"] or "", "points": turn["points_lost"], "turns": 1}


def _parting(played: PlayedTurn, turn: Turn) -> tuple[int, list[str]]:
    """The position and the moves of the part of a turn in which the better line leaves it."""
    moves = dict(zip(turn["events"], turn["played"], strict=True))
    at = next(event for event, move in zip(turn["events"], turn["best"], strict=False) if moves[event] != move)
    part = next(part for part in played.parts if at in part)
    return part[0], [moves[event] for event in part]
