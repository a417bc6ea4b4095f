import pytest

import serai
from serai.core.rng import Rng
from tests.games.asara.support import (
    asara_with,
    play,
)


def choices(game):
    rules = game.rules
    return {rules.move_texts[rules.beginner_move(game.state, 0, Rng(seed))] for seed in range(10)}


def test_it_buys_the_tile_that_completes_a_tower():
    game = asara_with(screen=["black-base"], markets={"turret": ["brown-turret-gold", "black-turret"]})
    assert choices(play(game, "place turret blue")) == {"buy black-turret"}


def test_it_builds_what_it_has_before_its_cards_run_out():
    assert choices(asara_with(hand="blue", screen=["red-base", "red-turret"])) == {"place build blue"}


def test_it_fetches_money_when_it_has_none():
    assert choices(asara_with(coins=0, recruit=False)) == {"place bank blue"}


@pytest.mark.parametrize("seed", range(6))
def test_it_builds_towers_and_beats_random_play(seed):
    state, rng, beginner = serai.new_game("asara", 2, seed).state, Rng(seed), seed % 2
    rules = asara_with().rules
    while not state.is_over():
        seat, moves = state.turn, state.moves(state.turn)
        state.apply(seat, rules.beginner_move(state, seat, rng) if seat == beginner else moves[rng.below(len(moves))])
        state.settle_chance(rng)
    assert state.seats[beginner].tower_count >= 4
    assert serai.Result.of(state).ranks[beginner] == 1
