import pytest

import serai
from tests.games.asara.support import (
    asara_with,
    board,
    dealt,
    play,
)
from tests.support.games import random_game
from tests.support.twins import twin_of

HANDS = {"cards": ["blue", *["green"] * 8, *["blue"] * 8, "yellow"]}


def last_entries(game):
    return [game.view(seat)["log"][-1]["params"] for seat in (0, 1, None)]


def test_a_view_gives_only_its_own_hand_screen_and_coins():
    other = serai.new_game("asara", 2).view(0)["board"]["players"][1]
    assert (other["hand"], other["screen"], other["coins"], other["hand_size"]) == (None, None, None, 9)


def test_face_down_cards_show_only_to_their_player():
    game = play(dealt(tops=HANDS), "place coin blue")
    assert [entry["move"] for entry in last_entries(game)] == ["place coin blue", "place coin ?", "place coin ?"]
    play(game, "place bank blue", "place bank green+green")
    assert [entry["cards"] for entry in last_entries(game)] == [["green", "green"], ["?", "?"], ["?", "?"]]
    assert board(game, 1)["areas"]["bank"]["workers"][1]["cards"] == ["?", "?"]


@pytest.mark.parametrize(
    ("moves", "secret"),
    [
        (["place recruit blue"], "drawn"),
        (["place spies blue", "look base"], "tiles"),
        (["place lit blue", "draw 3"], "tiles"),
        (["place lit blue", "draw 3", "keep red-lit"], "tile"),
    ],
)
def test_what_is_drawn_seen_or_kept_shows_only_to_the_mover(moves, secret):
    game = play(dealt(tops=HANDS | {"lit": ["red-lit"]}, lit_windows=True), *moves)
    assert [secret in entry for entry in last_entries(game)] == [True, False, False]
    assert set(board(game, 1)["turn"]["seen"]) <= {"?"}


@pytest.mark.parametrize("steps", range(10, 130, 17))
def test_twins_get_the_same_guide_observation_and_beginners_move(steps):
    game = random_game("asara", 3, steps, seed=steps, lit_windows=True)
    [seat] = game.to_act
    twin = twin_of(game, seat)
    assert twin.record() != game.record()
    assert twin.guide(seat) == game.guide(seat)
    assert twin.rules.observe(twin.state, seat) == game.rules.observe(game.state, seat)
    assert serai.bot("easy", 1).choose(twin.view(seat)) == serai.bot("easy", 1).choose(game.view(seat))


@pytest.mark.parametrize(
    ("position", "moves", "revealing"),
    [
        ({}, ["place coin blue"], False),
        ({}, ["place recruit blue"], True),
        ({}, ["place spies blue"], False),
        ({}, ["place spies blue", "look base"], True),
        ({}, ["place spies blue", "look base", "decline"], False),
        ({"bribery": "search"}, ["place spies blue", "look base", "decline"], True),
        ({"lit_windows": True}, ["place lit blue", "draw 3"], True),
        ({"hand": "blue"}, ["place coin blue"], True),
        ({"hand": "blue"}, ["place base blue"], False),
        ({"hand": "blue"}, ["place spies blue", "look base", "decline"], True),
        ({"hand": "blue", "year": 4}, ["place coin blue"], False),
    ],
)
def test_a_move_reveals_if_it_shows_something_hidden_or_causes_a_shuffle(position, moves, revealing):
    game = play(asara_with(**position), *moves[:-1])
    assert game.state.reveals(0, game.rules.move_numbers[moves[-1]]) is revealing
