import pickle
import random
from collections import Counter

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import serai
from serai.pettingzoo import env, parallel_env
from tests.support.games import EDITIONS

SET_UPS = [
    ("asara", 2, {}),
    ("asara", 3, {"lit_windows": True, "bribery": "search", "reward": "score"}),
    ("asara", 4, {"edition": EDITIONS["asara"], "recruit": False}),
    ("vegas", 1, {}),
    ("vegas", 2, {"reward": "score"}),
    ("vegas", 5, {"edition": EDITIONS["vegas"]}),
    ("vegas", 50, {}),
]


def seeded(environment):
    """PettingZoo's tests draw their actions from the spaces."""
    for seat, agent in enumerate(environment.possible_agents):
        environment.action_space(agent).seed(seat)
    return environment


def legal(observation):
    return np.flatnonzero(observation["action_mask"])


@pytest.mark.parametrize(("name", "players", "settings"), SET_UPS)
def test_pettingzoos_own_tests_pass(name, players, settings):
    cycles = 5 if players == 50 else 200
    api_test(seeded(env(name, players, **settings)), cycles)
    seed_test(lambda: env(name, players, **settings), min(cycles, 40))
    if name == "vegas":
        parallel_api_test(seeded(parallel_env(name, players, **settings)), cycles)
        parallel_seed_test(lambda: parallel_env(name, players, **settings), min(cycles, 40))


@pytest.mark.parametrize(("name", "players"), [("asara", 3), ("vegas", 1), ("vegas", 3)])
@pytest.mark.parametrize("reward", ["win", "score"])
def test_the_mask_is_the_legal_moves_and_the_rewards_add_up_to_the_result(name, players, reward):
    table, game = env(name, players, reward=reward), serai.new_game(name, players, 7)
    table.reset(seed=7)
    draws, rewards = random.Random(1), {agent: [] for agent in table.agents}
    for agent in table.agent_iter():
        observation, earned, is_over, _, _ = table.last()
        rewards[agent].append(earned)
        if is_over:
            table.step(None)
            continue
        seat, action = game.to_act[0], draws.choice(legal(observation))
        assert [table.encoding.move(action) for action in legal(observation)] == sorted(game.legal_moves(seat))
        table.step(action)
        game.play(seat, table.encoding.move(action))
    result = game.result()
    expected = result.scores if reward == "score" or players == 1 else result.win_shares
    assert [sum(earned) for earned in rewards.values()] == expected
    assert any(rewards["player_0"][1:-1]) == (reward == "score")


def test_an_illegal_action_says_why_and_changes_nothing():
    table = env("vegas", 2)
    with pytest.raises(serai.IllegalMove):
        table.step(table.encoding.action("done"))
    assert (table.agent_selection, table.game.to_act) == ("player_0", [0, 1])


def test_one_seed_fixes_the_later_episodes_which_differ():
    def deals():
        table = env("asara", 2)
        return [table.reset(seed=seed) or table.game.events() for seed in (3, None, None)]

    first, second, third = deals()
    assert deals() == [first, second, third]
    assert first != second != third


def test_in_parallel_a_seat_that_has_ended_its_turn_can_only_wait():
    table = parallel_env("vegas", 2)
    table.reset(seed=1)
    borrow, wait, write = map(table.encoding.action, ["borrow", "wait", "write 1 A1"])
    observations, *_, infos = table.step({"player_0": wait, "player_1": borrow})
    assert (list(infos["player_0"]), list(legal(observations["player_1"]))) == (["refusal"], [wait])
    *_, infos = table.step({"player_0": borrow, "player_1": write})
    assert (infos["player_0"], infos["player_1"]["refusal"]["code"]) == ({}, "game.turn_ended")
    assert table.game.view(1)["board"]["turn"]["moves"] == []


def test_a_parallel_game_ends_for_all_at_once_with_their_scores():
    table, draws, totals = parallel_env("vegas", 3, reward="score"), random.Random(1), Counter()
    observations, _ = table.reset(seed=1)
    while table.agents:
        actions = {agent: draws.choice(legal(seen)) for agent, seen in observations.items()}
        observations, rewards, ended, _, infos = table.step(actions)
        assert not any(infos.values())
        totals.update(rewards)
    assert all(ended.values())
    assert list(totals.values()) == table.game.result().scores


@pytest.mark.parametrize("name", serai.GAMES)
def test_it_renders_and_pickles(name, capsys):
    table = env(name, 2, render_mode="ansi")
    assert pickle.loads(pickle.dumps(table)).render() == table.render() != ""
    assert env(name, 2, render_mode="human").render() is None
    assert capsys.readouterr().out.count("\n") > 3


@pytest.mark.parametrize(
    ("make", "settings", "cause"),
    [(env, {"reward": "fame"}, "win or score"), (env, {"render_mode": "oil"}, "ansi"), (parallel_env, {}, "in turns")],
)
def test_a_bad_set_up_names_the_cause(make, settings, cause):
    with pytest.raises(serai.BadSetup, match=cause):
        make("asara", 2, **settings)


def test_a_masked_out_action_can_cost_its_seat_and_end_the_episode():
    table = pettingzoo.make("parallel", "serai/vegas-v1", illegal_reward=-1)
    seen, _ = table.reset(seed=1)
    actions = {"player_0": legal(seen["player_0"])[0], "player_1": table.encoding.wait}
    _, rewards, terminations, _, infos = table.step(actions)
    assert (rewards, table.agents) == ({"player_0": 0, "player_1": -1}, [])
    assert (all(terminations.values()), list(infos["player_1"])) == (True, ["refusal"])

    table, earned = pettingzoo.make("aec", "serai/asara-v1", players=3, illegal_reward=-2), []
    for _ in table.agent_iter():
        _, reward, is_over, _, _ = table.last()
        earned += [reward] * is_over
        table.step(None if is_over else table.encoding.wait)
    assert earned == [-2, 0, 0]


def test_max_cycles_truncates_an_episode():
    table = pettingzoo.make("parallel", "serai/vegas-v1", max_cycles=3)
    waits = dict.fromkeys(table.agents, table.encoding.wait)
    assert ([table.step(waits)[3]["player_0"] for _ in range(3)], table.agents) == ([False, False, True], [])

    table = env("asara", 2, max_cycles=3)
    for _ in table.agent_iter():
        seen, _, _, is_cut_short, _ = table.last()
        table.step(None if is_cut_short else legal(seen)[0])
    assert sum("move" in event for event in table.game.events()) == 6


@pytest.mark.parametrize("settings", [{"max_cycles": 0}, {"max_cycles": 1.5}, {"illegal_reward": "end"}])
def test_a_bad_limit_or_penalty_is_refused(settings):
    with pytest.raises(serai.BadSetup, match="number"):
        parallel_env("vegas", 2, **settings)


@pytest.mark.parametrize(("make", "name"), [(env, "asara"), (parallel_env, "vegas")])
def test_the_state_is_every_seats_observation(make, name):
    table = make(name, 3)
    assert table.state_space.contains(table.state())
    assert table.state().reshape(3, -1).tolist() == [
        table.observe(each)["observation"].tolist() for each in table.agents
    ]
