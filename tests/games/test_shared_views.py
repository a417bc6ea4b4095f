"""The server makes each seat's view from a spectator's."""

import copy

import pytest

import serai
from tests.support.games import random_steps


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_view_made_from_a_spectators_is_the_seats_own_and_leaves_the_spectators_as_it_was(name):
    game = serai.new_game(name, 3, seed=4)
    for _ in random_steps(game):
        public = game.view(None, game.log_length), game.guide(None)
        before = copy.deepcopy(public)
        for seat in range(3):
            assert game.seen_from(seat, *public) == (game.view(seat, game.log_length), game.guide(seat))
        assert public == before
