import pickle

import pytest

import serai
from serai.bots.sampling import sample, sampler
from serai.core.rng import Rng
from serai.core.state import play_out
from tests.games.vegas.support import play, play_until
from tests.support.games import EDITIONS, random_game, random_steps


@pytest.mark.parametrize("edition", [None, EDITIONS["vegas"]])
def test_a_sample_fits_the_view_at_every_step(edition):
    game, rng = serai.new_game("vegas", 2, seed=5, edition=edition), Rng(1)
    for seat, _ in random_steps(game):
        view = game.view(seat)
        state = sample(view, rng)
        assert game.rules.board(state, seat) == view["board"]
        assert state.moves(seat) == game.state.moves(seat)
        assert state.sheets[seat].course == game.state.sheets[seat].course
        assert sorted(state.stacks.cards) == list(game.rules.setup.cards)
    assert sample(game.view(None), rng).breakdowns() == game.result().breakdown


def test_samples_vary_in_the_unseen_cards_and_in_the_others_votes_only():
    game = serai.new_game("vegas", 3, seed=1)
    for seat in range(3):
        play(game, "borrow", seat=seat)
    source, rng = sampler(game.view(1)), Rng(1)
    states = [source.sample(rng) for _ in range(40)]
    assert len({tuple(state.stacks.cards) for state in [*states, game.state]}) == 41
    assert {state.borrowers for state in states} == {0b010, 0b011, 0b110, 0b111}


def test_the_last_of_fifty_votes_varies_too():
    source, rng = sampler(random_game("vegas", 50, steps=50).view(None)), Rng(1)
    assert {source.sample(rng).borrowers >> 49 for _ in range(12)} == {0, 1}


def test_the_others_are_free_to_move_again_from_their_sheets_as_the_round_began():
    game = play_until(serai.new_game("vegas", 3, seed=1), 1)
    for seat in (0, 1):
        play(game, "write 1 A1", "done", seat=seat)
    state = sample(game.view(0), Rng(1))
    assert [(state.may_act(seat), state.sheets[seat].open) for seat in range(3)] == [(False, 1), (True, 0), (True, 0)]


def test_a_sample_and_its_pickle_play_out_alike():
    state = sample(random_game("vegas", 3, steps=70).view(0), Rng(1))
    twin = pickle.loads(pickle.dumps(state))
    steps = [play_out(each, Rng(2), each.move_buffer()) for each in (state, twin)]
    assert steps[0] == steps[1] > 0
    assert state.breakdowns() == twin.breakdowns()
