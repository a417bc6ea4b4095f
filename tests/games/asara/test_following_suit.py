from tests.games.asara.support import asara_with, board, legal, own, play, refusal


def after_a_blue_lead(hand, **options):
    return play(asara_with(hand=f"blue {hand}", **options), "place bank blue")


def test_an_area_is_led_by_one_card_of_any_colour():
    game = asara_with(hand="blue green green")
    assert legal(game, "place bank") == ["place bank blue", "place bank green"]
    assert refusal(game, "place bank green+green") == "pair_cannot_lead"


def test_a_player_who_holds_the_colour_must_play_it():
    game = after_a_blue_lead("blue green orange")
    assert legal(game, "place bank") == ["place bank blue"]
    assert refusal(game, "place bank green+orange") == "must_follow"


def test_a_player_without_the_colour_plays_any_two_cards():
    game = after_a_blue_lead("green orange orange")
    assert legal(game, "place bank") == ["place bank green+orange", "place bank orange+orange"]
    assert refusal(game, "place bank green") == "area_follows"
    assert refusal(game, "place bank green+green") == "pair_not_held"
    assert refusal(game, "place bank green+yellow") == "card_not_held"


def test_under_free_following_anyone_may_play_a_pair():
    game = after_a_blue_lead("blue green", follow="free")
    assert legal(game, "place bank") == ["place bank blue", "place bank blue+green"]


def test_a_pair_fills_one_slot_and_leaves_the_colour_as_it_was():
    game = play(after_a_blue_lead("green orange yellow"), "place bank green+orange")
    bank = board(game)["areas"]["bank"]
    assert (len(bank["workers"]), bank["follow"], own(game, "hand")) == (2, "blue", ["yellow"])


def test_the_coin_area_takes_one_card_of_any_colour_without_limit():
    game = play(asara_with(hand="blue " * 9 + "green green green"), *["place coin blue"] * 9)
    assert legal(game, "place coin") == ["place coin green"]
    assert refusal(game, "place coin green+green") == "coin_takes_one"
    assert own(game, "coins") == 20 + 9 * 5
