from collections import Counter

import serai
from tests.games.vegas.support import board, details, play_until


def pair_of(aside, top):
    number, next_effect = top.split("-")
    return {"number": int(number), "effect": aside.split("-")[1], "next_effect": next_effect}


def shuffles(game):
    return [event["order"] for event in game.events() if event.get("shuffle") == "cards"]


def test_a_pair_is_the_effect_set_aside_and_the_number_on_top():
    game = play_until(serai.new_game("vegas", 1, seed=1), 2)
    [order] = shuffles(game)
    assert board(game)["pairs"] == [pair_of(order[top + 1], order[top + 2]) for top in (0, 27, 54)]
    assert board(game)["aside"] == [order[place] for place in (0, 27, 54, 1, 28, 55)]


def test_before_round_27_the_other_78_cards_go_underneath():
    game = play_until(serai.new_game("vegas", 1, seed=1), 26)
    assert (len(shuffles(game)), details(game)["rounds_to_shuffle"], sum(details(game)["deck"])) == (1, 0, 0)
    first, second = shuffles(play_until(game, 27))
    last_cards = [first[26], first[53], first[80]]
    assert Counter(second) == Counter(first) - Counter(last_cards)
    assert board(game)["pairs"] == [pair_of(card, second[26 * stack]) for stack, card in enumerate(last_cards)]
    assert board(game)["aside"] == last_cards
    assert (details(game)["rounds_to_shuffle"], sum(details(game)["deck"])) == (25, 75)


def test_the_deck_counts_the_numbers_that_have_not_shown():
    game = play_until(serai.new_game("vegas", 1, seed=1), 5)
    unseen = Counter(int(card.split("-")[0]) for place, card in enumerate(shuffles(game)[0]) if place % 27 > 5)
    assert details(game)["deck"] == [unseen[number] for number in range(18)]
