import random

import numpy as np
import pytest

import serai
from serai.bots import Rng, Search
from tests.support.games import EDITIONS, random_game
from tests.support.twins import twin_of

SET_UPS = [
    ("asara", 2, {}),
    ("asara", 3, {"lit_windows": True, "recruit": False, "bank": "falling"}),
    ("asara", 4, {"lit_windows": True, "follow": "free", "bribery": "search"}),
    ("asara", 3, {"edition": EDITIONS["asara"], "lit_windows": True}),
    ("vegas", 1, {}),
    ("vegas", 3, {}),
    ("vegas", 50, {}),
    ("vegas", 2, {"edition": EDITIONS["vegas"]}),
]


def chosen(game, seat, level="strong", seed=1, budget=2000):
    return serai.bot(level, seed, budget=budget).choose(game.view(seat))


@pytest.mark.parametrize(("name", "players", "options"), SET_UPS)
def test_a_searching_bot_plays_every_set_up_to_its_end_and_beats_random_play(name, players, options):
    game, bot, draws = (
        serai.new_game(name, players, 1, **options),
        serai.bot("strong", 1, budget=1500),
        random.Random(1),
    )
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, draws.choice(game.legal_moves(seat)) if seat else bot.choose(game.view(seat)))
    assert game.result().ranks[0] == 1
    assert game.result().scores[0] > random_game(name, players, seed=1, **options).result().scores[0]


@pytest.mark.parametrize("level", ["easy", "strong", "master"])
@pytest.mark.parametrize(("name", "options"), [("asara", {"lit_windows": True}), ("vegas", {})])
def test_twins_with_one_bot_seed_give_one_move(name, options, level):
    for steps, edition in [*((steps, None) for steps in range(5, 130, 25)), (20, EDITIONS[name]), (60, EDITIONS[name])]:
        game = random_game(name, 3, steps, seed=steps, edition=edition, **options)
        seat = game.to_act[0]
        twin = twin_of(game, seat)
        assert twin.record() != game.record()
        assert chosen(twin, seat, level) == chosen(game, seat, level)


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_two_bots_of_one_level_and_seed_fill_in_different_sheets(level):
    game, bot = serai.new_game("vegas", 2, 3), serai.bot(level, 3, budget=1)
    while not game.is_over:
        game.play(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    one, other = game.view(None)["board"]["sheets"]
    assert one["numbers"] != other["numbers"]


@pytest.mark.parametrize("name", serai.GAMES)
def test_plans_are_legal_and_come_best_first(name):
    game = random_game(name, 2, 40)
    seat = game.to_act[0]
    search = Search(game.view(seat), Rng(1))
    plans = search.best(8000)
    assert len({tuple(plan.moves) for plan in plans}) == len(plans) > 1
    assert plans[0].deals == max(plan.deals for plan in plans) > 0
    assert search.worth(plans[0]) >= search.worth(plans[1])
    for plan in plans:
        trial = game.copy()
        for move in plan.moves:
            trial.play(seat, move)
        assert 0 <= plan.estimate.chance <= 1


@pytest.mark.parametrize("name", serai.GAMES)
def test_rollouts_grow_longer_as_the_plans_grow_fewer(name, monkeypatch):
    game, rounds, original = random_game(name, 2, 40), [], Search._try

    def noted(search, candidates, *limits):
        rounds.append((len(candidates), search.rollouts.turns))
        original(search, candidates, *limits)

    monkeypatch.setattr(Search, "_try", noted)
    search = Search(game.view(game.to_act[0]), Rng(1))
    search.best(30_000)
    widths, depths = zip(*rounds, strict=True)
    assert (sorted(widths, reverse=True), sorted(depths)) == (list(widths), list(depths))
    assert depths[0] < search.rollouts.turns == search.shape(30_000)[1] < depths[-1]


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_budget_is_counted_in_positions_judged(name):
    game = random_game(name, 2, 40)
    search = Search(game.view(game.to_act[0]), Rng(1))
    search.best(20_000)
    assert 20_000 <= search.planner.work < 23_000


@pytest.mark.parametrize(
    ("name", "level", "own", "expected"),
    [
        ("asara", "strong", None, 10_000),
        ("asara", "master", None, 225_000),
        ("asara", "master", 300, 300),
        ("vegas", "strong", None, 14_000),
        ("vegas", "master", None, 300_000),
    ],
)
def test_a_level_has_a_budget_for_each_game_unless_its_caller_sets_one(monkeypatch, name, level, own, expected):
    asked = []

    def best(search, budget, seconds, first_step):
        asked.append(budget)
        return search.candidates(1)

    monkeypatch.setattr(Search, "best", best)
    game = serai.new_game(name, 2, 1)
    chosen(game, 0, level, budget=own)
    assert asked == [round(expected * game.rules.evaluator().effort(game.state, 0))]


@pytest.mark.parametrize(("name", "players", "options"), [each for each in SET_UPS if each[1] < 50])
def test_a_turns_first_step_gets_most_of_the_effort_and_a_game_keeps_to_the_budget(name, players, options):
    game, bot, efforts = serai.new_game(name, players, 1, **options), serai.bot("sharp", 1), {True: [], False: []}
    evaluator, is_first = game.rules.evaluator(), True
    while not game.is_over:
        seat = game.to_act[0]
        if len(game.legal_moves(seat)) > 1:
            efforts[is_first].append(evaluator.effort(game.state, seat))
        move = bot.choose(game.view(seat))
        is_first = game.state.ends_turn(seat, game.rules.move_numbers[move])
        game.play(seat, move)
    assert np.mean(efforts[True]) > 2 * np.mean(efforts[False])
    assert 0.7 < np.mean(efforts[True] + efforts[False]) < 1.15


def test_sections_that_are_built_in_another_order_are_no_other_plan():
    game, bot, longest = serai.new_game("asara", 2, 1), serai.bot("sharp", 1), 0
    while not game.is_over:
        view = game.view(game.to_act[0])
        plans = [tuple(sorted(plan.moves)) for plan in Search(view, Rng(1)).candidates(20)]
        assert len(set(plans)) == len(plans)
        longest = max(longest, *map(len, plans))
        game.play(view["seat"], bot.choose(view))
    assert longest > 4


@pytest.mark.parametrize(("name", "players", "say"), [("asara", 2, 0.3), ("asara", 3, 0), ("vegas", 2, 0)])
def test_only_in_asara_for_two_has_the_rivals_estimate_a_say(name, players, say):
    game, rng = random_game(name, players, 6), Rng(1)
    search = Search(game.view(seat := game.to_act[0]), rng)
    search.rollouts.turns = 1
    steps, planner, state = search.candidates(1)[0].steps, search.planner, search.rollouts.dealt.copy()
    outcome = search.rollouts.run(steps)
    planner.leanings = search.rollouts.leanings

    def margin_after_turn(mover):
        while not planner.play_best(state, mover, rng):
            pass
        return planner.estimate.margin

    if not planner.play(state, seat, steps, rng):
        margin_after_turn(seat)
    while not state.may_act(seat):
        rivals = margin_after_turn(state.next_seat())
    assert outcome.margin == pytest.approx((1 - say) * margin_after_turn(seat) - say * rivals)


@pytest.mark.parametrize(("name", "varies"), [("asara", True), ("vegas", False)])
def test_in_asara_each_deals_leanings_send_a_rollout_its_own_way(name, varies):
    game = random_game(name, 2, 6)
    search = Search(game.view(game.to_act[0]), Rng(1))
    steps, rollouts, margins = search.candidates(1)[0].steps, search.rollouts, set()
    rollouts.turns, dealt = 4, rollouts.dealt
    for _ in range(10):
        rollouts.deal()
        rollouts.dealt = dealt
        margins.add(margin := rollouts.run(steps).margin)
        assert rollouts.run(steps).margin == margin
    assert (len(margins) > 5) == varies
    assert len(search.planner.leanings) == 0


def test_with_no_time_the_evaluation_alone_answers():
    game = random_game("vegas", 2, 40)
    plans = Search(game.view(game.to_act[0]), Rng(1)).best(10**9, seconds=0)
    assert {plan.deals for plan in plans} == {0}
    assert plans[0].moves[0] in game.legal_moves(game.to_act[0])


@pytest.mark.parametrize("budget", [0, -1, 1.5, "many"])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(serai.BadSetup, match="A budget is a whole number from 1"):
        serai.bot("strong", budget=budget)


def test_a_bad_seed_is_refused_before_the_first_move():
    with pytest.raises(serai.BadSetup, match="A seed is a whole number or None"):
        serai.bot("easy", "7")


def test_numpys_integers_serve_as_a_seed_and_a_budget():
    game = serai.new_game("asara", 2, 1)
    assert chosen(game, 0, seed=np.int64(3), budget=np.int64(200)) == chosen(game, 0, seed=3, budget=200)


def test_a_spectator_has_nothing_to_search():
    with pytest.raises(serai.SeraiError, match="no legal move"):
        Search(serai.new_game("asara", 2, 1).view(None), Rng(1))


@pytest.mark.parametrize(("compiled", "seconds", "expected"), [(False, 0.2, 200), (False, None, 900), (True, 0.2, 900)])
def test_plain_python_on_a_clock_plans_only_for_what_it_can_judge(monkeypatch, compiled, seconds, expected):
    budgets = []
    monkeypatch.setattr("serai.bots.search.is_compiled", lambda: compiled)
    monkeypatch.setattr(Search, "shape", lambda _, budget: budgets.append(budget) or (1, 1))
    Search(serai.new_game("asara", 2, 1).view(0), Rng(1)).best(900, seconds)
    assert budgets == [expected]
