"""Fresh games for a dataset. Each has a deal of its own, and depends only on its number and the seed."""

from serai.arena.dataset.rows import Rows, Valuer, payoff, rows_of
from serai.arena.match import play
from serai.arena.tournament import Fixture, Tournament
from serai.core.errors import SeraiError
from serai.core.game import Game
from serai.core.record import read_record
from serai.core.rng import Rng, derive_seed
from serai.core.rules import Rules
from serai.games import find_game


def rows_of_self_play(rules: Rules, number: int, valuer: Valuer) -> Rows:
    """The search plays every seat, so each move and its value come from one search."""
    game = Game(rules, derive_seed(valuer.seed, f"deal/{number}"))
    rng, values = Rng(derive_seed(valuer.seed, f"search/{number}")), []
    while not game.is_over:
        seat = game.to_act[0]
        plan = valuer.best_plan(game.view(seat), rng)
        values.append(payoff(plan.estimate, rules))
        game.play(seat, plan.moves[0])
    return rows_of(f"game {number}", *read_record(game.record(), find_game), valuer, values)


def rows_of_match(tournament: Tournament, fixture: Fixture, valuer: Valuer) -> Rows:
    """Named bots play, seated as in the arena."""
    outcome, record = play(tournament, Fixture(fixture.number, fixture.number, fixture.entries))
    for name, forfeit in zip(record["names"], outcome.forfeits, strict=True):
        if forfeit:
            raise SeraiError(f"The bot {name} {forfeit}")
    return rows_of(f"game {fixture.number}", *read_record(record, find_game), valuer)
