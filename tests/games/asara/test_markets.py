from tests.games.asara.support import asara_with, board, legal, own, play, refusal


def test_a_tile_costs_its_colours_price_and_gold_costs_nothing_extra():
    game = play(asara_with(markets={"base": ["red-base-gold", "red-base"]}), "place base blue", "buy red-base-gold")
    assert (own(game, "coins"), own(game, "screen")) == (15, ["red-base-gold"])
    assert board(game)["markets"]["base"] == ["red-base"]


def test_equal_tiles_give_one_move_and_dear_ones_none():
    game = play(asara_with(coins=5, markets={"base": ["red-base", "red-base", "black-base"]}), "place base blue")
    assert legal(game) == ["buy red-base"]
    assert refusal(game, "buy black-base") == "tile_too_dear"
    assert refusal(game, "buy red-trunk") == "not_in_market"


def test_a_market_takes_only_a_player_who_can_pay_for_a_tile():
    game = asara_with(coins=4, markets={"base": ["red-base"], "trunk": []})
    assert refusal(game, "place base blue") == "market_too_dear"
    assert refusal(game, "place trunk blue") == "market_empty"


def test_a_market_has_four_slots():
    game = play(asara_with(markets={"window": ["brown-window"] * 5}), *["place window blue", "buy brown-window"] * 4)
    assert refusal(game, "place window blue") == "area_full"
