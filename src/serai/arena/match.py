"""One game of a tournament, as a worker plays it."""

import time
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, Protocol

from serai.arena.isolation import isolated
from serai.arena.tournament import Fixture, Tournament
from serai.bots.loading import BotSpec
from serai.bots.process import Forfeit
from serai.core.errors import IllegalMove
from serai.core.game import Game
from serai.core.messages import quoted
from serai.core.rng import derive_seed
from serai.core.view import View

STAND_IN = BotSpec("easy")
"""It finishes a forfeited seat, so that the others' game still counts."""


@dataclass(frozen=True)
class Outcome:
    """How one game came out. Each list is by seat."""

    number: int
    entries: list[int]
    scores: list[int]
    ranks: list[int]
    """A seat that forfeited ranks below all that did not."""
    forfeits: list[str | None]
    """Why the seat forfeited."""
    decisions: list[int]
    """Those that were not forced."""
    cpu_seconds: list[float]
    """Spent on those decisions. It is all that differs between two runs of one seed."""

    def win_share(self, seat: int) -> float:
        return 1 / self.ranks.count(1) if self.ranks[seat] == 1 and not self.forfeits[seat] else 0.0


class Player(Protocol):
    def decide(self, view: View) -> tuple[str, float]:
        """A move, and the CPU seconds that it took."""


class BuiltIn:
    def __init__(self, spec: BotSpec, seed: int) -> None:
        self._bot = spec.make(seed)

    def decide(self, view: View) -> tuple[str, float]:
        start = time.thread_time()
        return self._bot.choose(view), time.thread_time() - start


class Seat:
    def __init__(self, index: int, player: Player, seed: int) -> None:
        self._index = index
        self._player = player
        self._seed = seed
        self.forfeit: str | None = None
        self.decisions = 0
        self.cpu_seconds = 0.0

    def move(self, game: Game) -> None:
        view = game.view(self._index)
        try:
            move, seconds = self._player.decide(view)
            game.play(self._index, move)
        except Forfeit as cause:
            self._give_up(str(cause))
        except IllegalMove as refusal:
            self._give_up(f"chose {quoted(move)}, which is illegal: {refusal}")
        else:
            if len(view["legal_moves"]) > 1 and not self.forfeit:
                self.decisions += 1
                self.cpu_seconds += seconds

    def _give_up(self, reason: str) -> None:
        assert self.forfeit is None, f"The stand-in {reason}"
        self.forfeit = reason
        self._player = BuiltIn(STAND_IN, self._seed)


def play(tournament: Tournament, fixture: Fixture) -> tuple[Outcome, dict[str, Any]]:
    """The outcome and the record. They depend on the arguments alone, wherever and whenever this runs."""
    game = Game(tournament.rules, derive_seed(tournament.seed, f"deal/{fixture.deal}"))
    names = [tournament.bots[entry] for entry in fixture.entries]
    with ExitStack() as processes:
        seats = []
        for index, spec in enumerate(map(BotSpec.parse, names)):
            seed = derive_seed(tournament.seed, f"game/{fixture.number}/seat/{index}")
            if spec.is_built_in:
                seats.append(Seat(index, BuiltIn(spec, seed), seed))
            else:
                seats.append(Seat(index, processes.enter_context(isolated(spec, seed, tournament.timeout)), seed))
        while not game.is_over:
            seats[game.to_act[0]].move(game)
    outcome = _outcome(fixture, game, seats)
    return outcome, {**game.record(), "names": names, "forfeits": outcome.forfeits}


def _outcome(fixture: Fixture, game: Game, seats: list[Seat]) -> Outcome:
    result = game.result()
    places = [game.players + 1 if seat.forfeit else rank for seat, rank in zip(seats, result.ranks, strict=True)]
    return Outcome(
        number=fixture.number,
        entries=list(fixture.entries),
        scores=result.scores,
        ranks=[1 + sum(other < place for other in places) for place in places],
        forfeits=[seat.forfeit for seat in seats],
        decisions=[seat.decisions for seat in seats],
        cpu_seconds=[seat.cpu_seconds for seat in seats],
    )
