import pytest

from tests.games.asara.support import (
    asara_with,
    board,
    legal,
    own,
    pile,
    play,
    refusal,
    shuffles,
)

TURRETS = ["red-turret", "white-turret", "brown-turret", "brown-turret"]
NO_PILES = {"base": [], "trunk": [], "window": [], "turret": []}


def spying(turrets=TURRETS, **position):
    return play(asara_with(piles={"turret": turrets}, **position), "place spies blue", "look turret")


def test_two_spies_pay_three_and_five():
    game = play(spying(), "decline")
    assert own(game, "coins") == 17
    play(game, "place spies blue", "look turret", "decline")
    assert own(game, "coins") == 12
    assert refusal(game, "place spies blue") == "area_full"


def test_a_spy_needs_the_fee_and_a_pile_with_a_tile():
    assert refusal(asara_with(coins=2), "place spies blue") == "fee_too_dear"
    assert refusal(asara_with(piles=NO_PILES), "place spies blue") == "piles_empty"


def test_a_spy_looks_only_at_a_pile_with_a_tile():
    game = play(asara_with(piles=NO_PILES | {"turret": TURRETS}), "place spies blue")
    assert legal(game) == ["look turret"]
    assert refusal(game, "look base") == "pile_empty"


def test_a_peeking_spy_may_buy_only_the_top_tile():
    game = spying()
    assert legal(game) == ["buy red-turret", "decline"]
    assert refusal(game, "buy white-turret") == "not_seen"
    play(game, "buy red-turret")
    assert (own(game, "coins"), own(game, "screen"), pile(game.state, "turret")) == (12, ["red-turret"], TURRETS[1:])


@pytest.mark.parametrize("size", [1, 4, 15, 16, 31])
def test_a_declined_tile_goes_to_the_bottom(size):
    turrets = (TURRETS * 8)[:size]
    assert pile(play(spying(turrets), "decline").state, "turret") == turrets[1:] + turrets[:1]


def test_a_spy_who_spent_all_on_the_fee_can_only_decline():
    assert legal(spying(coins=3)) == ["decline"]


def test_a_searching_spy_sees_the_whole_pile_but_not_its_order():
    game = spying(bribery="search")
    assert board(game)["turn"]["seen"] == ["brown-turret", "brown-turret", "red-turret", "white-turret"]
    play(game, "buy white-turret")
    assert sorted(game.events()[-1]["order"]) == ["brown-turret", "brown-turret", "red-turret"]


@pytest.mark.parametrize(("move", "order"), [("decline", ["red-turret"]), ("buy red-turret", [])])
def test_a_searched_pile_is_shuffled_even_with_one_tile_or_none(move, order):
    game = play(spying(["red-turret"], bribery="search"), move)
    assert game.events()[-1] == {"shuffle": "turret", "order": order}


def test_the_searched_pile_is_shuffled_before_it_fills_the_new_years_market():
    game = spying(hand="blue", bribery="search", markets={"turret": ["green-turret"] * 8})
    since = game.event_count
    play(game, "decline")
    assert shuffles(game, since) == ["turret", "cards"]
    assert pile(game.state, "turret") == game.events(since)[1]["order"][1:]


def test_the_games_last_search_is_shuffled_too():
    game = play(spying(hand="blue", year=4, bribery="search"), "decline")
    assert game.is_over
    assert game.events()[-1]["shuffle"] == "turret"
