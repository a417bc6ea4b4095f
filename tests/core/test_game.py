import random

import numpy as np
import pytest

import serai
from tests.support.games import cut, play_randomly, random_game


def shuffles(game, pile):
    return [event["order"] for event in game.events() if event.get("shuffle") == pile]


@pytest.mark.parametrize("seed", [0, -1, 2**80])
def test_a_shuffle_depends_only_on_the_seed_the_pile_and_how_often_it_was_shuffled(seed):
    plain = play_randomly(serai.new_game("asara", 2, seed), seed=1)
    other = play_randomly(serai.new_game("asara", 4, seed, lit_windows=True, bribery="search"), seed=2)
    assert shuffles(plain, "cards") == shuffles(other, "cards")
    assert len({tuple(order) for order in shuffles(plain, "cards")}) == 4
    assert shuffles(serai.new_game("asara", 2, seed + 1), "cards")[0] != shuffles(plain, "cards")[0]


def test_without_a_seed_deals_differ_and_the_global_generator_is_never_touched():
    before = random.getstate()
    first, second = (serai.new_game("vegas", 2) for _ in range(2))
    serai.bot("easy").choose(first.view(0))
    assert first.events() != second.events()
    assert random.getstate() == before


def test_a_record_with_its_seed_gets_the_later_shuffles_too():
    whole = random_game("asara", 2, seed=4)
    resumed = play_randomly(serai.from_record(cut(whole.record(), 9), seed=4))
    assert shuffles(resumed, "cards") == shuffles(whole, "cards")


@pytest.mark.parametrize(
    ("name", "players", "settings", "cause"),
    [
        ("chess", 2, {}, "no game 'chess'"),
        (None, 2, {}, "no game None"),
        ("asara", 5, {}, "seats 2 to 4 players, not 5"),
        ("vegas", 51, {}, "seats 1 to 50"),
        ("vegas", True, {}, "not True"),
        ("vegas", 2.0, {}, "not 2.0"),
        ("asara", 2, {"moat": True}, "no option 'moat'"),
        ("asara", 2, {"recruit": 1}, "true or false"),
        ("asara", 2, {"seed": "seven"}, "A seed is a whole number"),
    ],
)
def test_a_bad_set_up_names_the_cause(name, players, settings, cause):
    with pytest.raises(serai.BadSetup, match=cause):
        serai.new_game(name, players, **settings)


def test_numpy_integers_are_whole_numbers():
    game, seat = serai.new_game("vegas", np.int64(2), np.int64(3)), np.int32(1)
    game.play(seat, game.legal_moves(seat)[0])
    assert (game.can_take_back(seat), game.why_not(seat, "borrow")["code"]) == (True, "game.turn_ended")
    game.take_back(seat)
    plain = serai.new_game("vegas", 2, 3)
    assert (game.view(seat), game.guide(seat)) == (plain.view(1), plain.guide(1))
    assert type(game.view(seat)["seat"]) is int


@pytest.mark.parametrize("seat", [-1, 2, 2**70, True, None, "0"])
def test_a_seat_that_does_not_exist_can_do_nothing(seat):
    game = serai.new_game("vegas", 2)
    for action in (lambda: game.play(seat, "borrow"), lambda: game.take_back(seat)):
        with pytest.raises(serai.IllegalMove, match="There is no seat"):
            action()
    assert game.legal_moves(seat) == []


@pytest.mark.parametrize("name", serai.GAMES)
@pytest.mark.parametrize("move", [None, 3, ["done"], b"done", "\x1b[2J", "write " * 10**5, "\ud800"], ids=type)
def test_what_is_no_move_is_refused_in_a_short_printable_sentence(name, move):
    with pytest.raises(serai.IllegalMove) as refusal:
        serai.new_game(name, 2).play(0, move)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 400


def test_there_is_a_result_only_at_the_end_and_no_move_after_it():
    game = serai.new_game("asara", 2, 1)
    with pytest.raises(ValueError, match="not over"):
        game.result()
    with pytest.raises(serai.IllegalMove, match="not seat 1's turn"):
        game.play(1, "place coin blue")
    with pytest.raises(serai.IllegalMove, match="over"):
        play_randomly(game).play(0, "place coin blue")
    assert game.view(None)["result"]["scores"] == game.result().scores


def wreck(value):
    if isinstance(value, dict | list):
        for item in list(value.values() if isinstance(value, dict) else value):
            wreck(item)
        value.clear()


@pytest.mark.parametrize("name", serai.GAMES)
def test_nothing_that_a_game_hands_out_is_shared_with_it(name):
    game = random_game(name, 2, steps=41)

    def handed_out():
        return [game.view(game.to_act[0]), game.guide(game.to_act[0]), game.record(), game.to_act, game.legal_moves(0)]

    before = repr(handed_out())
    wreck(handed_out())
    assert repr(handed_out()) == before


@pytest.mark.parametrize("name", serai.GAMES)
def test_the_log_only_grows_and_can_be_read_from_any_entry(name):
    game = random_game(name, 2, steps=30)
    early = game.view(0)["log"]
    play_randomly(game, 30)
    assert early + game.view(0, log_from=len(early))["log"] == game.view(0)["log"]
    assert game.view(0, log_from=10**6)["log"] == []
    assert len(game.view(None)["log"]) == game.log_length > len(early)
    assert all(entry.keys() == {"code", "params", "text", "seat"} for entry in early)


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_game_draws_itself_in_a_notebook(name):
    game = random_game(name, 2, steps=20)
    before = game._repr_html_()
    assert before.startswith("<pre")
    assert "color:" in before
    assert play_randomly(game, 20)._repr_html_() != before
