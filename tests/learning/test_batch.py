import gc
import tracemalloc

import numpy as np
import pytest

import serai
from serai.batch import Batch
from serai.core.rng import Rng
from serai.encoding import Encoding
from serai.pettingzoo import env
from tests.support.games import EDITIONS, random_steps
from tests.support.twins import twin_of

SET_UPS = [
    ("asara", 2, {}),
    ("asara", 4, {"lit_windows": True, "bribery": "search"}),
    ("asara", 3, {"edition": EDITIONS["asara"]}),
    ("vegas", 1, {}),
    ("vegas", 3, {"edition": EDITIONS["vegas"]}),
]


def shown(batch):
    return [array.tolist() for array in (batch.observations, batch.masks, batch.seats)]


def play(batch, steps):
    return [[array.tolist() for array in batch.step(batch.random_actions())] for _ in range(steps)]


def finish_a_game(batch):
    """Play until the first game ends, and return all its rewards."""
    earned = np.zeros(batch.players)
    while True:
        rewards, ended = batch.step(batch.random_actions())
        earned += rewards[0]
        if ended[0]:
            return earned.tolist()


@pytest.mark.parametrize(("name", "players", "settings"), SET_UPS)
def test_each_step_shows_what_the_encoding_makes_of_the_movers_view(name, players, settings):
    batch, encoding = Batch(name, players, size=2, seed=1, **settings), Encoding.of(name, players, **settings)
    shown_at, games = [], 0
    while games < 2:
        actions = batch.random_actions()
        shown_at.append((batch.observations[1].copy(), batch.masks[1].copy(), batch.seats[1], actions[1]))
        rewards, ended = batch.step(actions)
        if not ended[1]:
            assert not rewards[1].any()
            continue
        record = batch.last_game(1).record()
        for (game, seat, move), (observation, mask, mover, action) in zip(
            serai.positions(record), shown_at, strict=True
        ):
            view = game.view(seat)
            assert (mover, encoding.move(action)) == (game.to_act[0], move)
            assert (observation == encoding.observation(view)).all()
            assert (mask == encoding.mask(view)).all()
        assert rewards[1].tolist() == serai.from_record(record).result().payoffs
        shown_at, games = [], games + 1


@pytest.mark.parametrize(("name", "players", "settings"), SET_UPS)
@pytest.mark.parametrize("has_bot", [False, True])
def test_nothing_stale_stays_in_a_row_when_games_end_at_any_moment(name, players, settings, has_bot):
    bots = {0: "random"} if has_bot and players > 1 else None
    batch = Batch(name, players, size=3, seed=3, bots=bots, illegal_reward=0, **settings)
    draws, encoding = np.random.default_rng(1), batch.encoding
    for _ in range(300):
        batch.step(np.where(draws.random(3) < [0.3, 0.03, 0], encoding.wait, batch.random_actions()))
        for index, seat in enumerate(batch.seats.tolist()):
            state = batch.game(index).state
            assert (batch.observations[index] == encoding.observation_of_state(state, seat)).all()
            assert (batch.masks[index] == encoding.mask_of_state(state, seat)).all()


@pytest.mark.parametrize(("name", "players", "settings"), SET_UPS)
def test_an_observer_takes_as_many_numbers_and_notes_as_it_says(name, players, settings):
    game = serai.new_game(name, players, 1, **settings)
    observer = game.rules.observer()
    row = observer.new_row(1)
    for seat, _ in random_steps(game):
        row.at = row.note_at = 0
        observer.write(game.state, seat, row)
        assert (row.at, row.note_at) == (observer.size, observer.notes)


@pytest.mark.parametrize("name", serai.GAMES)
def test_the_reward_for_a_win_follows_ties_and_tiebreaks(name):
    batch, level_games = Batch(name, 4, size=200, seed=1), 0
    for _ in range(400):
        rewards, ended = batch.step(batch.random_actions())
        for index in np.flatnonzero(ended):
            result = batch.last_game(index).result()
            assert rewards[index].tolist() == result.payoffs
            level_games += result.scores.count(max(result.scores)) > 1
    assert level_games


@pytest.mark.parametrize("name", serai.GAMES)
def test_the_rewards_for_score_are_those_of_the_pettingzoo_environment(name):
    batch, table = Batch(name, 2, size=1, seed=2, reward="score"), env(name, 2, reward="score")
    for _ in range(2):
        steps, ended = [], [False]
        while not ended[0]:
            rewards, ended = batch.step(batch.random_actions())
            steps.append(rewards[0].tolist())
        whole = batch.last_game(0)
        table.reset()
        for (game, _, move), rewards in zip(whole.positions(), steps, strict=True):
            table.game, table.agent_selection = game, f"player_{game.to_act[0]}"
            table.step(table.encoding.action(move))
            if game.events(game.event_count - 1)[0].get("move"):  # A later shuffle would be this copy's own.
                assert list(table.rewards.values()) == rewards
        assert np.sum(steps, axis=0).tolist() == whole.result().scores


@pytest.mark.parametrize("name", serai.GAMES)
def test_one_seed_repeats_and_others_do_not(name):
    first, second = (Batch(name, 3, size=3, seed=5, bots={1: "easy"}) for _ in range(2))
    start = shown(first)
    assert play(first, 200) == play(second, 200)
    assert shown(first) == shown(second)
    first.reset(5)
    assert shown(first) == start
    records = [str(Batch(name, 3, 2, seed).game(index).record()) for seed in (5, 6, None, None) for index in (0, 1)]
    assert len(set(records)) == 8


def test_the_arrays_are_reused_and_read_only():
    batch, untouched = Batch("vegas", 2, size=4, seed=1), Batch("vegas", 2, size=4, seed=1)
    observations, masks = batch.observations, batch.masks
    rewards, _ = batch.step(batch.random_actions())
    assert not any(array.flags.writeable for array in (observations, masks, batch.seats))
    assert batch.step(batch.random_actions())[0] is rewards
    play(untouched, 2)
    del batch
    gc.collect()
    assert [observations.tolist(), masks.tolist()] == shown(untouched)[:2]


@pytest.mark.parametrize("action", ["done", "wait", -1, 891, 2**63 - 1])
def test_an_action_outside_its_mask_changes_no_game(action):
    batch, untouched = Batch("vegas", 2, size=3, seed=1), Batch("vegas", 2, size=3, seed=1)
    actions, before = batch.random_actions(), shown(batch)
    wrong = [*actions[:2], batch.encoding.action(action) if isinstance(action, str) else action]
    with pytest.raises(serai.IllegalMove, match="outside the mask of game 2") as refusal:
        batch.step(wrong)
    assert refusal.value.code == ("vegas.must_vote" if action == "done" else "game.no_such_move")
    assert shown(batch) == before
    batch.step(actions)
    untouched.step(actions)
    assert shown(batch) == shown(untouched)


def test_an_illegal_reward_ends_only_the_game_that_earns_it():
    batch = Batch("asara", 2, size=2, seed=1, illegal_reward=-3)
    rewards, ended = batch.step([batch.random_actions()[0], batch.encoding.wait])
    assert (rewards.tolist(), ended.tolist()) == ([[0, 0], [-3, 0]], [False, True])
    assert not batch.last_game(1).is_over
    assert batch.last_game(1).record() != batch.game(1).record()


@pytest.mark.parametrize("actions", [[0], [[0, 0]], [0.0, 1.0], [True, True], None, "ab", [[0], 0], [2**70, 0]])
def test_a_step_takes_one_whole_number_for_each_game(actions):
    with pytest.raises(serai.SeraiError, match="takes 2 whole numbers"):
        Batch("vegas", 1, size=2).step(actions)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"size": 0}, "from 1 to 250,000 games, not 0"),
        ({"size": 10**9}, "from 1 to 250,000 games"),
        ({"size": 2.5}, "not 2.5"),
        ({"seed": "x"}, "A seed"),
        ({"reward": "fame"}, "win or score"),
        ({"bots": {2: "easy"}}, "no seat 2"),
        ({"bots": "easy"}, "a dict by seat"),
        ({"bots": ["easy", "easy"]}, "Every seat has a bot"),
        ({"bots": {1: "wizard"}}, "no bot 'wizard'"),
        ({"bots": {1: 5}}, "method choose"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(settings, cause):
    with pytest.raises(serai.BadSetup, match=cause):
        Batch("asara", 2, **{"size": 1, **settings})


@pytest.mark.parametrize("name", serai.GAMES)
@pytest.mark.parametrize("bot", ["easy", "casual"])
def test_bots_play_their_seats_and_beat_random_moves(name, bot):
    batch = Batch(name, 3, size=1, seed=1, reward="score", bots=[bot, None, "random"])
    for _ in range(2):
        assert batch.seats.tolist() == [1]
        scores = finish_a_game(batch)
        assert scores == batch.last_game(0).result().scores
        assert scores[0] == max(scores)


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_bot_of_ones_own_gets_its_seats_views_of_each_game(name):
    views = []

    class First:
        def choose(self, view):
            views.append(view)
            return view["legal_moves"][0]

    batch, expected = Batch(name, 2, size=1, seed=1, bots={1: First()}), []
    for _ in range(2):
        finish_a_game(batch)
        expected += [game.view(1) for game, seat, _ in batch.last_game(0).positions() if seat == 1]
    assert views == [{**view, "can_take_back": False} for view in expected]


@pytest.mark.parametrize(("name", "options"), [("asara", {"lit_windows": True}), ("vegas", {})])
def test_the_beginner_who_is_given_the_true_state_reads_no_secret(name, options):
    game = serai.new_game(name, 3, 1, **options)
    for step, (seat, _) in enumerate(random_steps(game)):
        if step % 4 == 0:
            twins = game, twin_of(game, seat, step)
            assert len({game.rules.beginner_move(twin.state, seat, Rng(step)) for twin in twins}) == 1


def test_a_bot_that_fails_stops_the_batch_until_it_is_reset():
    class Wrong:
        def choose(self, view):
            return "fly"

    batch = Batch("vegas", 2, size=2, seed=1, bots={1: Wrong()})
    with pytest.raises(serai.IllegalMove):
        batch.step(batch.random_actions())
    with pytest.raises(serai.SeraiError, match="call reset"):
        batch.step(batch.random_actions())


def test_a_game_that_is_not_there_is_refused():
    batch = Batch("vegas", 1, size=2)
    with pytest.raises(serai.SeraiError, match="the games are 0 to 1"):
        batch.game(2)
    with pytest.raises(serai.SeraiError, match="No game has ended yet"):
        batch.last_game(0)


def test_memory_grows_with_the_size_and_not_with_the_steps():
    def bytes_held(size, steps):
        tracemalloc.start()
        batch = Batch("vegas", 2, size, seed=1)
        for _ in range(steps):
            batch.step(batch.random_actions())
        held = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return held

    bytes_held(1, 0)
    small = bytes_held(50, 200)
    assert bytes_held(50, 800) < 1.1 * small
    assert 2 * small < bytes_held(200, 200) < 4.1 * small
