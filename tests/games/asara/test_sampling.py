import pytest

import serai
from serai.bots.sampling import sampler
from serai.core.rng import Rng
from serai.games.asara.present.notation import card_texts, tile_texts
from serai.games.asara.rules import bags
from serai.games.asara.rules.cards import cards_of
from serai.games.asara.rules.names import CARDS, LIT
from tests.games.asara.support import (
    board,
    dealt,
    edition_with,
    pile,
    play,
)
from tests.support.games import random_game, random_steps

BLUE_AND_GREEN = ["blue"] * 9 + ["green"] * 9
LIT_TOP = ["red-lit", "green-lit", "white-lit"]


def samples(game, seat, count=60):
    source, rng = sampler(game.view(seat)), Rng(0)
    return [source.sample(rng) for _ in range(count)]


def deducible(state):
    """What anyone can count: coins, tiles other than lit windows, and that nothing is lost."""
    cards = sum(player.hand for player in state.seats) + state.piles.contents(CARDS)
    return (
        [(player.coins, list(player.screen)[:LIT], bags.size(player.screen[LIT])) for player in state.seats],
        [state.piles.contents(kind) for kind in range(LIT)],
        state.piles.contents(LIT) + sum(player.screen[LIT] for player in state.seats),
        cards + sum(cards_of(worker.play) for worker in state.areas.workers()),
    )


@pytest.mark.parametrize(
    ("players", "options"), [(2, {}), (3, {"bribery": "search", "follow": "free"}), (4, {"recruit": False})]
)
def test_a_sample_fits_the_view_at_every_step(players, options):
    game = serai.new_game("asara", players, seed=players, lit_windows=True, **options)
    viewers = [*range(players), None]
    for step, _ in enumerate(random_steps(game)):
        viewer = viewers[step % len(viewers)]
        [state] = samples(game, viewer, 1)
        assert game.rules.board(state, viewer) == board(game, viewer)
        assert deducible(state) == deducible(game.state)


def test_samples_vary_in_all_that_is_hidden():
    drawn = samples(random_game("asara", 2, 6), 0)
    assert len({state.seats[1].hand for state in drawn}) > 30
    assert len({tuple(pile(state, "base")) for state in drawn}) > 30
    assert len({tuple(pile(state, "cards")) for state in drawn}) > 30


def test_a_finished_game_is_sampled_with_its_scores():
    game = random_game("asara", 3)
    [state] = samples(game, None, 1)
    assert (state.is_over(), state.breakdowns()) == (True, game.result().breakdown)


def after_a_pair_on_blue(**options):
    game = dealt(tops={"cards": ["blue", *["yellow"] * 8, *["green"] * 9]}, **options)
    return play(game, "place bank blue", "place bank green+green")


def blues_of_seat_1(game):
    return {card_texts(state.seats[1].hand).count("blue") for state in samples(game, 0, 300)}


def test_a_pair_under_strict_following_shows_that_a_colour_is_lacking():
    assert blues_of_seat_1(after_a_pair_on_blue()) == {0}
    assert blues_of_seat_1(after_a_pair_on_blue(follow="free")) > {0, 1, 2}


def test_only_recruits_can_bring_a_lacking_colour_back():
    assert blues_of_seat_1(play(after_a_pair_on_blue(), "place coin yellow", "place recruit green")) == {0, 1, 2}


def test_two_players_who_lack_different_colours_are_dealt_what_is_left_for_each():
    edition = edition_with(cards={"per_colour": 4, "hands": [9, 6, 4]}, recruit={"fees": [0], "cards": 1})
    cards = ["blue", "green", *["yellow"] * 4, *["green"] * 3, *["orange"] * 3, *["blue"] * 3, *["purple"] * 3]
    game = dealt(3, {"cards": cards}, edition=edition)
    play(game, "place bank blue", "place bank orange+orange", "place coin purple")
    play(game, "place spies green", "look base", "decline", "place coin orange", "place spies purple+purple")
    for state in samples(game, 0, 300):
        assert "blue" not in card_texts(state.seats[1].hand)
        assert "green" not in card_texts(state.seats[2].hand)
        assert deducible(state) == deducible(game.state)


def test_a_tile_that_the_own_spy_declined_is_followed_up_the_pile():
    game = play(dealt(tops={"cards": BLUE_AND_GREEN}), "place spies blue", "look base", "decline")
    declined = pile(game.state, "base")[-1]
    play(game, "place spies green+green", "look base", "decline")
    assert {pile(state, "base")[-2] for state in samples(game, 0)} == {declined}
    assert len({pile(state, "base")[-2] for state in samples(game, 1)}) > 1


def test_the_own_lit_draw_is_remembered_and_the_others_is_not_known():
    game = dealt(tops={"cards": BLUE_AND_GREEN, "lit": LIT_TOP}, lit_windows=True)
    play(game, "place lit blue", "draw 3", "keep green-lit")
    assert {tuple(pile(state, "lit")[-2:]) for state in samples(game, 0)} == {("red-lit", "white-lit")}
    assert len({state.seats[0].screen[LIT] for state in samples(game, 1)}) == 5


def test_a_tile_kept_from_a_known_few_is_one_of_them():
    counts = {f"colours__{colour}__lit": 1 for colour in ("brown", "green", "red", "black", "white")}
    lit = [*LIT_TOP, "brown-lit", "black-lit"]
    game = dealt(tops={"cards": BLUE_AND_GREEN, "lit": lit}, lit_windows=True, edition=edition_with(**counts))
    play(game, "place lit blue", "draw 3", "keep green-lit", "place lit green+green", "draw 3", "keep red-lit")
    kept = {tile_texts(LIT, state.seats[1].screen[LIT])[0] for state in samples(game, 0)}
    assert kept == {"brown-lit", "black-lit", "red-lit"}
