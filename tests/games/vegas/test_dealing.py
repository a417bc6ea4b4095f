import pytest

import serai
from serai.games.vegas.present.view import board
from serai.games.vegas.scorepad.dealing import dealt
from tests.support.games import random_steps
from tests.support.paper import OTHER_EDITION


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("edition", [None, OTHER_EDITION], ids=["built in", "a short deck"])
def test_the_dealer_turns_the_cards_of_a_game_with_its_seed(edition, players):
    game, rounds = serai.new_game("vegas", players, seed=5, edition=edition), set()
    for _ in random_steps(game):
        played = game.view(None)["board"]
        if played["round"] not in rounds:
            rounds.add(played["round"])
            shown = board(dealt(game.rules, 5, played["round"]), None)
            assert (shown["pairs"], shown["aside"]) == (played["pairs"], played["aside"])
            assert [each["name"] for each in shown["projects"]] == [each["name"] for each in played["projects"]]
    assert max(rounds) > 12, "The short deck is shuffled in round 12"
