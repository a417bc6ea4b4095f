"""Other designs of search, as bots for the arena: `serai arena asara --bots benchmarks.designs:Deep:2100,strong:2100`.

The evaluation with no search at all is `strong:1`.
"""

from serai.bots import Rng, Search, play_out, rules_of, sampler

STEPS_PER_POSITION = 10
"""A random step takes about a tenth of the time that judging a position does."""


class Playouts:
    """No evaluation: every legal step is followed by random moves to the end of the game."""

    def __init__(self, seed=None, budget=1400):
        self.rng, self.budget = Rng(seed), budget

    def choose(self, view):
        rules, source, seat = rules_of(view), sampler(view), view["seat"]
        margins, steps = dict.fromkeys(view["legal_moves"], 0), 0
        while steps < STEPS_PER_POSITION * self.budget and len(margins) > 1:
            deal = source.sample(self.rng)
            buffer = deal.move_buffer()
            for move in margins:
                state = deal.copy()
                state.apply(seat, rules.move_numbers[move])
                steps += 1 + play_out(state, self.rng, buffer)
                state.scores(buffer)
                margins[move] += state.players * buffer[seat] - sum(buffer[: state.players])
        return max(margins, key=margins.get)


class Deep:
    """As `strong`, but each rollout goes on to the end of the game, so there are far fewer."""

    def __init__(self, seed=None, budget=1400):
        self.rng, self.budget = Rng(seed), budget

    def choose(self, view):
        return _ToTheEnd(view, self.rng).best(self.budget, first_step=True)[0].moves[0]


class _ToTheEnd(Search):
    def shape(self, budget):
        return super().shape(budget)[0], 1000
