import pickle
import random
import shutil

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import serai
from serai.arena import open_executor
from serai.bots.loading import load_bot
from serai.openspiel import ISMCTS
from tests.support.games import DATA, EDITIONS, random_game
from tests.support.twins import twin_of


def state_of(game):
    """A Serai game, played again through OpenSpiel."""
    spiel = pyspiel.load_game(f"serai_{game.name}", {"players": game.players, **game.rules.options})
    state = spiel.new_initial_state()
    waiting = game.events()
    while waiting:
        mover = state.current_player()
        event = waiting.pop(next(at for at, event in enumerate(waiting) if event.get("seat", -1) == mover))
        for text in [event["move"]] if "move" in event else [f"{event['shuffle']}: {item}" for item in event["order"]]:
            state.apply_action(state.string_to_action(text))
    return state


def in_seat_order(name, players, steps, **options):
    game, draws = serai.new_game(name, players, 1, **options), random.Random(1)
    for _ in range(steps):
        game.play(game.to_act[0], draws.choice(game.legal_moves(game.to_act[0])))
    return game


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("asara", {}),
        ("asara", {"players": 4, "lit_windows": True, "bribery": "search", "edition": str(EDITIONS["asara"])}),
        ("vegas", {"players": 1, "edition": str(EDITIONS["vegas"])}),
        ("vegas", {}),
    ],
)
def test_openspiels_own_random_simulation_passes(name, parameters):
    pyspiel.random_sim_test(pyspiel.load_game(f"serai_{name}", parameters), 1, serialize=True, verbose=False)


def test_a_shuffle_is_dealt_one_item_at_a_time_with_the_true_odds():
    state = pyspiel.load_game("serai_asara").new_initial_state()

    def odds():
        return {state.action_to_string(item): chance for item, chance in state.chance_outcomes()}

    assert (odds()["base: red-base"], odds()["base: red-base-gold"]) == (3 / 20, 1 / 20)
    state.apply_action(state.string_to_action("base: red-base-gold"))
    assert (odds()["base: red-base"], "base: red-base-gold" in odds()) == (3 / 19, False)


@pytest.mark.parametrize("record", ["asara-06", "vegas-02"])
def test_a_reference_game_returns_its_result(record):
    game = serai.from_record(serai.load_record(DATA / "reference" / f"{record}.json"))
    state = state_of(game)
    assert (state.is_terminal(), state.returns()) == (True, game.result().payoffs)


@pytest.mark.parametrize(("name", "steps"), [("asara", 60), ("vegas", 2), ("vegas", 31)])
def test_twins_have_one_information_state(name, steps):
    game = in_seat_order(name, 3, steps)
    seat = game.to_act[0]
    state, twin = state_of(game), state_of(twin_of(game, seat))
    assert str(state) != str(twin)
    assert state.information_state_string(seat) == twin.information_state_string(seat)
    assert state.observation_tensor(seat) == twin.observation_tensor(seat)
    assert state.information_state_tensor(seat) == twin.information_state_tensor(seat) == twin.observation_tensor(seat)


@pytest.mark.parametrize(("name", "steps"), [("asara", 60), ("vegas", 31)])
def test_resampled_states_fit_vary_and_owe_nothing_to_the_true_one(name, steps):
    game = in_seat_order(name, 3, steps)

    def ending(state):
        while not state.is_terminal():
            state.apply_action(state.legal_actions()[0])
        return state.observation_string(0)

    for seat in range(3):
        state = state_of(game)
        samples = [state.resample_from_infostate(seat, random.Random(seed).random) for seed in range(3)]
        samples.append(samples[0].resample_from_infostate(seat, random.Random(9).random))
        for sample in samples:
            assert sample.information_state_string(seat) == state.information_state_string(seat)
            assert sample.current_player() == state.current_player()
        restored = pickle.loads(pickle.dumps(samples[0]))
        of_twin = state_of(twin_of(game, seat)).resample_from_infostate(seat, random.Random(0).random)
        endings = [ending(sample) for sample in [*samples, state]]
        assert len(set(endings)) == len(endings)
        assert ending(restored) == ending(of_twin) == endings[0]


@pytest.mark.parametrize("name", serai.GAMES)
def test_openspiels_own_ismcts_plays_to_the_end(name):
    game, draws = pyspiel.load_game(f"serai_{name}"), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, draws), 1.0, 2, random_state=draws)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, draws.uniform))
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(bot.step(state) if state.current_player() == 0 else draws.choice(state.legal_actions()))
    assert sum(state.returns()) == 1


@pytest.mark.parametrize(("name", "players"), [("asara", 3), ("vegas", 1), ("vegas", 3)])
def test_ismcts_is_a_bot_that_repeats_with_its_seed(name, players):
    game = random_game(name, players, steps=25, edition=EDITIONS[name])
    view = game.view(game.to_act[-1])
    move = load_bot("serai.openspiel:ISMCTS:60", seed=1).choose(view)
    assert len(view["legal_moves"]) > 1
    assert move in view["legal_moves"]
    assert move == ISMCTS(seed=1, budget=60).choose(view)


def dealt(game):
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    return state


@pytest.mark.parametrize("file", ["a,b (c)=d.toml", "100%2C.toml"])
def test_a_game_and_its_state_pickle_whatever_the_editions_path_holds(tmp_path, file):
    path = shutil.copy(EDITIONS["vegas"], tmp_path / file)
    game = pyspiel.load_game("serai_vegas", {"players": 3, "edition": str(path)})
    state = dealt(game)
    for twin in pickle.loads(pickle.dumps(state)), state.clone(), dealt(pickle.loads(pickle.dumps(game))):
        assert (str(twin), twin.history(), str(twin.get_game())) == (str(state), state.history(), str(game))
        assert twin.information_state_tensor(0) == state.information_state_tensor(0)


def test_a_game_goes_to_a_worker_process_and_a_state_comes_back():
    game = pyspiel.load_game("serai_asara", {"players": 3, "lit_windows": True})
    with open_executor(1) as worker:
        state = worker.submit(dealt, game).result()
    assert (str(state), str(state.get_game())) == (str(dealt(game)), str(game))
