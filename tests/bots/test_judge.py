import random
from collections import Counter

import pytest

import serai
from serai.bots import Estimator
from serai.bots.search import new_planner
from serai.core.rng import Rng
from tests.support.games import with_colours_reversed

SET_UPS = [("asara", 2, {}), ("asara", 4, {"lit_windows": True}), ("vegas", 1, {}), ("vegas", 3, {})]


def drafts_of_a_turn(planner, state, seat, draws):
    """Each first step, and then random ones for as long as the turn can be planned."""
    for first in state.moves(seat):
        draft = planner.judge.evaluator.new_draft()
        planner.judge.open(state, seat, draft)
        step, buffer = first, state.move_buffer()
        while True:
            is_last = draft.ends_turn(seat, step) or draft.reveals(seat, step)
            draft.apply(seat, step)
            if is_last or draws.random() < 0.2:
                break
            step = buffer[draws.randrange(draft.legal_moves(seat, buffer))]
        yield draft


@pytest.mark.parametrize(("name", "players", "options"), SET_UPS)
def test_a_position_is_judged_the_same_whatever_was_judged_before_it(name, players, options):
    game, draws, rng = serai.new_game(name, players, 1, **options), random.Random(1), Rng(1)
    state, planner, judge = game.state.copy(), new_planner(game.rules), new_planner(game.rules).judge
    while not state.is_over():
        seat = state.next_seat()
        drafts = list(drafts_of_a_turn(planner, state, seat, draws))
        draws.shuffle(drafts)
        judge.open(state, seat, judge.evaluator.new_draft())
        for draft in drafts[:20]:
            planner.judge.open(state, seat, judge.evaluator.new_draft())
            assert judge.margin(draft, seat) == planner.judge.margin(draft, seat)
        planner.play_best(state, seat, rng)


@pytest.mark.parametrize(("edition", "richest"), [(None, "white"), (with_colours_reversed(), "brown")])
def test_the_points_expected_of_a_colour_follow_its_prize_and_not_its_name(edition, richest):
    expected = Counter()
    for seed in range(10):
        game = serai.new_game("asara", 2, seed, edition=edition)
        lines = Estimator(game.rules).estimate(game.state, 0).lines
        expected.update(dict(zip(game.rules.evaluator().line_names, lines, strict=True)))
    assert expected[richest] > 2 * min(expected["brown"], expected["white"]) > 0
