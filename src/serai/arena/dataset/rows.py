"""One game as training rows: one for each move, from the side of the seat that made it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from serai.bots.estimator import Estimator
from serai.bots.judge import Estimate
from serai.bots.search import Candidate, Search
from serai.bots.weights import WeightsFile
from serai.core.errors import BadRecord
from serai.core.game import Game
from serai.core.history import Event, Shuffle, advance, move_of, seat_of
from serai.core.messages import quoted
from serai.core.record import read_record
from serai.core.result import Result
from serai.core.rng import Rng, derive_seed
from serai.core.rules import Rules
from serai.core.view import View
from serai.encoding import Encoding
from serai.games import find_game, load_record

_encoding_of = lru_cache(maxsize=4)(Encoding)


@dataclass(frozen=True)
class Valuer:
    """How the column `value` is found: by a search of `budget` positions, or with none by the network alone."""

    budget: int
    seed: int
    weights: WeightsFile | None = None

    def best_plan(self, view: View, rng: Rng) -> Candidate:
        return Search(view, rng, self.weights).best(self.budget)[0]


@dataclass(frozen=True)
class Rows:
    source: str
    """The record's file, or the game's number in self-play."""
    rules: Rules
    columns: dict[str, NDArray[Any]]
    """What a game that is not over leaves unknown is NaN."""


def rows_of_file(path: Path, valuer: Valuer) -> Rows:
    try:
        rules, events = read_record(load_record(path), find_game)
    except BadRecord as cause:
        is_named = path.name in str(cause)
        raise BadRecord(str(cause) if is_named else f"In {quoted(str(path), 200)}: {cause}") from None
    return rows_of(str(path), rules, events, valuer)


def rows_of(source: str, rules: Rules, events: list[Event], valuer: Valuer, values: Sequence[float] = ()) -> Rows:
    """The rows of legal events. `values` are those that a search has found already, one for each move."""
    if valuer.budget and not values:
        values = _searched_values(Game(rules, 0, events), valuer)
    encoding, estimator = _encoding_of(rules), Estimator(rules, valuer.weights)
    observer, state = rules.observer(), rules.initial_state()
    count, width = sum(not isinstance(event, Shuffle) for event in events), len(encoding.moves)
    row, masks = observer.new_row(count), []
    seats, actions, estimates = [], [], []
    for event in events:
        if not isinstance(event, Shuffle):
            seat, move = seat_of(event), move_of(event)
            observer.write(state, seat, row)
            masks.append(bytearray(width))
            encoding.actions.mark_legal(state, seat, masks[-1])
            seats.append(seat)
            actions.append(encoding.actions.of_move(move))
            if not values:
                estimates.append(payoff(estimator.after_unchecked(state, seat, move), rules))
        advance(state, event)
    result, unknown = Result.of(state) if state.is_over() else None, [np.nan] * rules.players
    columns: dict[str, NDArray[Any]] = {
        "step": np.arange(count, dtype=np.int32),
        "seat": np.array(seats, np.int8),
        "observation": np.frombuffer(memoryview(row.values), np.int16).reshape(count, observer.size),
        "mask": np.frombuffer(b"".join(masks), np.int8).reshape(count, width),
        "action": np.array(actions, np.int16),
        "value": np.array(values or estimates, np.float32),
        "outcome": np.array(result.payoffs if result else unknown, np.float32)[seats],
        "score": np.array(result.scores if result else unknown, np.float32)[seats],
    }
    return Rows(source, rules, columns)


def payoff(estimate: Estimate, rules: Rules) -> float:
    """An estimate on the scale of `Result.payoffs`."""
    return estimate.score if rules.players == 1 else estimate.chance


def _searched_values(game: Game, valuer: Valuer) -> list[float]:
    rng = Rng(derive_seed(valuer.seed, "values"))
    plans = (valuer.best_plan(before.view(seat), rng) for before, seat, _ in game.positions())
    return [payoff(plan.estimate, game.rules) for plan in plans]
