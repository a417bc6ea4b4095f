"""Reviewing a whole record: a first pass over every turn, then a deeper look at those that it flags."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any, Literal

from serai.bots.levels import checked_budget
from serai.bots.search import MOST_RACERS
from serai.coach.grades import player_reports
from serai.coach.outlook import outlook
from serai.coach.report import Outlook, Review, Turn, Verdict
from serai.coach.turns import PlayedTurn, positions, split_turns
from serai.coach.verdicts import BUDGET, combined, weigh
from serai.core.game import Game
from serai.core.history import Event
from serai.core.record import read_record, write_event
from serai.core.rules import Rules
from serai.core.view import View
from serai.games import checked_seed, find_game

GRAPH_SHARE = 5
"""A point of the graph gets a turn's budget divided by this."""
DEEPER = 4
"""A flagged turn gets this many times the budget."""


def review(record: Mapping[str, Any], seed: int | None = 0, *, budget: int = BUDGET) -> Review:
    """The coach's report on a record. `budget` is how many positions the first pass judges for each turn."""
    return deque(reviewing(record, seed, budget=budget), maxlen=1)[0]


def reviewing(record: Mapping[str, Any], seed: int | None = 0, *, budget: int = BUDGET) -> Iterator[Review]:
    """The report as it grows, after each turn that is judged. The last one's `stage` is `done`."""
    rules, events = read_record(record, find_game)
    share = checked_budget(budget) * MOST_RACERS // max(MOST_RACERS, rules.players)
    return _Reviewer(rules, events, checked_seed(seed), max(1, share)).reports()


class _Reviewer:
    def __init__(self, rules: Rules, events: list[Event], seed: int | None, budget: int) -> None:
        self._rules = rules
        self._events = events
        self._seed = seed
        self._budget = budget
        self._played = split_turns(rules, events)
        self._mid_turn = {at + 1 for turn in self._played for at in range(turn.parts[0][0], turn.parts[-1][-1])}
        self._turns: list[Turn] = []
        self._graph: list[Outlook] = []

    def reports(self) -> Iterator[Review]:
        for played, views in self._with_views(self._played, plotting=True):
            self._turns.append(self._judged(played, views, deep=False))
            yield self._report("first", len(self._turns) / len(self._played))
        flagged = [index for index, turn in enumerate(self._turns) if turn["grade"] != "good"]
        again = self._with_views([self._played[index] for index in flagged], plotting=False)
        for done, (index, (played, views)) in enumerate(zip(flagged, again, strict=True), start=1):
            self._turns[index] = self._judged(played, views, deep=True)
            yield self._report("deep", done / len(flagged))
        yield self._report("done", 1.0)

    def _with_views(self, turns: list[PlayedTurn], *, plotting: bool) -> Iterator[tuple[PlayedTurn, list[View]]]:
        """Each turn, with what its player saw before each of its parts."""
        seats = {part[0]: turn.seat for turn in turns for part in turn.parts}
        waiting = deque(turns)
        views: dict[int, View] = {}
        for position, game in positions(self._rules, self._events):
            if plotting and self._is_plotted(position, game):
                self._graph.append(outlook(game.view(None), position, self._seed, budget=self._budget // GRAPH_SHARE))
            if position in seats:
                views[position] = game.view(seats[position])
            while waiting and waiting[0].parts[-1][0] in views:
                turn = waiting.popleft()
                yield turn, [views.pop(part[0]) for part in turn.parts]

    def _is_plotted(self, position: int, game: Game) -> bool:
        """The graph has the first and the last position, and those between turns, or between rounds."""
        if not self._graph or position == len(self._events):
            return True
        if self._rules.simultaneous and len(game.to_act) < game.players:
            return False
        return position not in self._mid_turn

    def _judged(self, played: PlayedTurn, views: list[View], *, deep: bool) -> Turn:
        seed = None if self._seed is None else self._seed + deep
        parts: list[Verdict] = []
        for part, view in zip(played.parts, views, strict=True):
            moves = [write_event(self._rules, self._events[index])["move"] for index in part]
            budget = self._budget * (DEEPER if deep else 1)
            parts.append(weigh(view, moves, seed, budget=budget, playouts=budget if deep else 0))
        return {
            "seat": played.seat,
            "events": played.events,
            "period": played.period,
            **combined(parts),
            "forced": played.forced,
            "deep": deep,
        }

    def _report(self, stage: Literal["first", "deep", "done"], progress: float) -> Review:
        return {
            "game": self._rules.name,
            "stage": stage,
            "progress": progress,
            "moves": list(self._turns),
            "graph": list(self._graph),
            "players": player_reports(self._rules.players, self._turns, self._graph),
        }
