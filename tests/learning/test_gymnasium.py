import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import serai
from serai.gymnasium import SeatEnv, SeatVectorEnv


@pytest.mark.parametrize(("name", "players"), [("asara", 3), ("vegas", 2), ("vegas", 1)])
def test_the_environment_passes_gymnasiums_check(name, players):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(f"serai/{name}-v1", players=players, seat=players - 1).unwrapped)


@pytest.mark.parametrize("name", serai.GAMES)
def test_an_episode_is_one_seats_side_of_a_game(name):
    table = SeatEnv(name, 3, seat=1, opponents=["easy", "random"], reward="score", render_mode="ansi")
    (observation, info), terminated, earned = table.reset(seed=1), False, 0
    table.action_space.seed(1)
    while True:
        view = table.game.view(1)
        assert (observation == table.encoding.observation(view)).all()
        assert (info["action_mask"] == table.encoding.mask(view)).all()
        assert (table.action_masks() == info["action_mask"]).all()
        if terminated:
            break
        observation, reward, terminated, _, info = table.step(table.action_space.sample(info["action_mask"]))
        earned += reward
    assert (earned, info["illegal"]) == (table.game.result().scores[1], False)
    assert table.render().count("\n") > 10
    with pytest.raises(serai.SeraiError, match="call reset"):
        table.step(0)


def test_an_action_outside_the_mask_ends_the_episode_or_raises():
    table = SeatEnv("vegas")
    _, reward, terminated, _, info = table.step(table.encoding.action("done"))
    assert (reward, terminated, info["illegal"]) == (-1, True, True)
    with pytest.raises(serai.IllegalMove, match="you must vote"):
        SeatEnv("vegas", illegal_reward=None).step(table.encoding.action("done"))


def test_the_vector_environment_restarts_its_games_and_keeps_their_last_observations():
    tables = gymnasium.make_vec("serai/asara-v1", 3, seat=1, opponents="random", lit_windows=True)
    observations, infos = tables.reset(seed=1)
    first, episodes = observations.tolist(), 0
    assert isinstance(tables, SeatVectorEnv)
    while episodes < 4:
        assert observations in tables.observation_space
        assert (tables.action_masks() == infos["action_mask"]).all()
        observations, rewards, terminated, truncated, infos = tables.step(tables.batch.random_actions())
        assert not truncated.any()
        for index in np.flatnonzero(terminated):
            game, episodes = tables.batch.last_game(index), episodes + 1
            assert rewards[index] == game.result().win_shares[1]
            assert (infos["final_obs"][index] == tables.encoding.observation(game.view(1))).all()
            assert observations[index][tables.encoding.slices()["year"]] == 1
    assert tables.reset(seed=1)[0].tolist() == first != tables.reset()[0].tolist()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"seat": 2}, "no seat 2"),
        ({"opponents": ["easy", "easy"]}, "a list of 1"),
        ({"opponents": None}, "a list of 1"),
        ({"render_mode": "film"}, "render mode"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(settings, cause):
    with pytest.raises(serai.BadSetup, match=cause):
        SeatEnv("asara", **settings)
