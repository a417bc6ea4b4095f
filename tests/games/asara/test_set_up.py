import pytest

import serai
from tests.games.asara.support import (
    board,
    own,
    pile,
    shuffles,
)


@pytest.mark.parametrize(("players", "hand"), [(2, 9), (3, 8), (4, 7)])
def test_each_seat_takes_its_whole_hand_from_the_top_in_turn(players, hand):
    game = serai.new_game("asara", players, seed=1)
    cards = game.events()[-1]["order"]
    for seat in range(players):
        assert own(game, "hand", seat) == sorted(cards[seat * hand : (seat + 1) * hand])
    assert pile(game.state, "cards") == cards[players * hand :]


def test_later_seats_start_with_more_coins():
    game = serai.new_game("asara", 4)
    assert [own(game, "coins", seat) for seat in range(4)] == [20, 21, 22, 23]


def test_the_top_nine_tiles_of_each_pile_make_its_market():
    game = serai.new_game("asara", 2, seed=1)
    for shuffle in game.events()[:4]:
        assert sorted(board(game)["markets"][shuffle["shuffle"]]) == sorted(shuffle["order"][:9])
    assert board(game)["piles"] == {"base": 11, "trunk": 11, "window": 16, "turret": 11, "cards": 27}


def test_the_lit_pile_is_shuffled_only_when_it_is_in_play():
    kinds = ["base", "trunk", "window", "turret"]
    assert shuffles(serai.new_game("asara", 2), 0) == [*kinds, "cards"]
    assert shuffles(serai.new_game("asara", 2, lit_windows=True), 0) == [*kinds, "lit", "cards"]
