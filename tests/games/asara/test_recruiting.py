from tests.games.asara.support import asara_with, board, own, play, refusal


def test_a_recruiter_draws_the_top_two_cards_and_plays_them_this_year():
    game = play(asara_with(hand="blue", piles={"cards": ["yellow", "green", "purple"]}), "place recruit blue")
    assert (own(game, "hand"), board(game)["year"]) == (["green", "yellow"], 1)


def test_the_fees_rise():
    game = asara_with(coins=6)
    assert [own(play(game, "place recruit blue"), "coins") for _ in range(3)] == [6, 4, 0]
    assert refusal(game, "place recruit blue") == "area_full"


def test_a_recruiter_must_be_able_to_pay():
    assert refusal(play(asara_with(coins=1), "place recruit blue"), "place recruit blue") == "fee_too_dear"


def test_the_area_can_be_left_out():
    game = asara_with(recruit=False)
    assert refusal(game, "place recruit blue") == "not_in_play"
    assert "recruit" not in board(game)["areas"]
