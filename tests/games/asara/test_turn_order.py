from tests.games.asara.support import asara_with, board, legal, play, refusal


def test_turns_wrap_round_and_skip_a_player_with_no_cards():
    game = asara_with(players=4, other_hands=["", "green green", "green"])
    order = []
    for _ in range(6):
        order += game.to_act
        play(game, legal(game, "place coin")[0])
    assert order == [0, 2, 3, 0, 2, 0]


def test_nobody_may_pass():
    assert refusal(asara_with(), "pass") == "no_passing"


def test_a_turn_goes_on_until_its_area_is_satisfied():
    game = play(asara_with(other_hands=["green"]), "place base blue")
    assert game.to_act == [0]
    assert refusal(game, "place coin blue") == "must_buy"


def test_the_patronage_is_taken_at_once_and_its_holder_starts_the_next_year():
    game = play(asara_with(hand="blue blue", other_hands=["green"]), "place coin blue", "place patronage green")
    assert board(game)["patronage"] == 1
    assert refusal(game, "place patronage blue") == "area_full"
    assert play(game, "place coin blue").to_act == [1]


def test_the_holder_may_take_the_patronage_too():
    assert legal(asara_with(), "place patronage") == ["place patronage blue"]
