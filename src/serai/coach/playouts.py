"""Playing two plans on to the end of the game, on the same deals, and telling the next turns of a typical one."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from serai.bots.search import Search
from serai.coach.report import Continuation
from serai.core.commentary import Commentator
from serai.core.result import Result
from serai.core.rng import Rng
from serai.core.rules import Rules
from serai.core.state import State
from serai.core.view import LogEntry

MOST_DEALS = 100
TURNS_TOLD = 3
"""Of the player's own, the one that is judged included."""


class Stretch(NamedTuple):
    """Steps that one seat took, with no shuffle between them."""

    before: State
    seat: int
    steps: list[int]


@dataclass
class Playout:
    ended: State
    opening: list[Stretch] = field(default_factory=list)


class Deal(NamedTuple):
    played: Playout
    better: Playout


def play_out(search: Search, played: list[int], better: list[int], budget: int, rng: Rng) -> list[Deal]:
    """As many deals as the budget of positions pays for in full. Every seat plays by the evaluation."""
    limit = search.planner.work + budget
    deals: list[Deal] = []
    while len(deals) < MOST_DEALS:
        dealt, luck = search.rollouts.deal(), rng.word()
        deal = Deal(*(_to_the_end(search, dealt, steps, Rng(luck), limit) for steps in (played, better)))
        if not all(playout.ended.is_over() for playout in deal):
            break
        deals.append(deal)
    return deals


def typical(search: Search, deals: list[Deal]) -> Deal:
    """Of the half of the deals in which the better plan gains nearest to its mean, that with the commonest turns.

    One in which it gains nothing would seem to contradict the verdict, and is taken only if they are all like that.
    """
    gist = search.planner.judge.evaluator.gist
    gains = [_margin(deal.better, search.seat) - _margin(deal.played, search.seat) for deal in deals]
    turns = [
        [
            (line, index, stretch.seat, gist(stretch.steps))
            for line, playout in enumerate(deal)
            for index, stretch in enumerate(playout.opening)
        ]
        for deal in deals
    ]
    counts, mean = Counter(turn for own in turns for turn in own), fmean(gains)
    usual = sorted(range(len(deals)), key=lambda index: abs(gains[index] - mean))[: (len(deals) + 1) // 2]
    return deals[max(usual, key=lambda index: (gains[index] > 0, fmean(counts[turn] for turn in turns[index])))]


def continuation(rules: Rules, commentator: Commentator[State], playout: Playout, viewer: int) -> Continuation:
    """A playout's opening, as the viewer would read it in the log."""
    log: list[LogEntry] = []
    for start, seat, steps in playout.opening:
        state = start.copy()
        for step in steps:
            before = state.copy()
            state.apply(seat, step)
            for public, about, private in rules.narrate_move(before, seat, step, state):
                entry = private if private and about == viewer else public
                if commentator.is_worth_telling(entry, viewer):
                    log.append({**entry, "seat": about})
    while log and log[-1]["seat"] is None:
        log.pop()  # The next round's offer, to which no move is told.
    return {"log": log, "scores": Result.of(playout.ended).scores}


def _to_the_end(search: Search, dealt: State, steps: list[int], luck: Rng, limit: int) -> Playout:
    planner, state, own = search.planner, dealt.copy(), search.seat
    playout = Playout(state, [Stretch(dealt, own, steps)])
    turns = int(planner.play(state, own, steps, luck))
    is_telling = True
    while not state.is_over() and planner.work < limit:
        seat = state.next_seat()
        if turns >= TURNS_TOLD and (state.may_act(own) or not search.rules.simultaneous):
            is_telling = False
        before = state.copy() if is_telling else None
        turns += planner.play_best(state, seat, luck) and seat == own
        if before:
            playout.opening.append(Stretch(before, seat, list(planner.played)))
    return playout


def _margin(playout: Playout, seat: int) -> int:
    scores = Result.of(playout.ended).scores
    return scores[seat] - max(scores[:seat] + scores[seat + 1 :], default=0)
