from tests.games.asara.support import asara_with, board, own, play, tower


def ended(**position):
    return play(asara_with(hand="blue", **position), "place coin blue")


def test_towers_ornaments_and_the_patronage_score():
    skyline = [
        "red-base-gold red-turret-gold",
        "green-base green-turret green-trunk-gold green-window-gold",
        tower("red"),
    ]
    game = ended(skylines=[[], skyline])
    assert [player["prestige"] for player in board(game)["players"]] == [1, 7]


def test_a_lit_window_scores_in_place_of_the_ornament_that_it_covers():
    game = ended(skylines=[[], ["red-base red-turret red-window-gold red-window red-lit red-lit"]])
    assert own(game, "prestige", seat=1) == 3


def test_a_new_year_brings_income_cards_and_vacant_areas():
    game = ended(screen=["red-base"], taken_plots=[2])
    assert (board(game)["year"], own(game, "coins"), own(game, "screen")) == (2, 45, ["red-base"])
    assert len(game.events()[-1]["order"]) == 45
    assert [player["hand_size"] for player in board(game)["players"]] == [9, 9]
    assert all(not area["workers"] and area["follow"] is None for area in board(game)["areas"].values())


def test_a_market_is_filled_to_nine_as_far_as_its_pile_lasts():
    game = ended(
        markets={"base": ["red-base"] * 8, "trunk": []},
        piles={"base": ["white-base", "green-base"], "trunk": ["red-trunk"]},
    )
    assert board(game)["markets"]["base"] == ["red-base"] * 8 + ["white-base"]
    assert board(game)["markets"]["trunk"] == ["red-trunk"]


def test_the_year_waits_for_the_last_turn_to_be_complete():
    game = play(asara_with(hand="blue", screen=["red-base", "red-turret"]), "place build blue")
    play(game, "start red-base red-turret")
    assert board(game)["year"] == 1
    assert own(play(game, "done"), "prestige") == 2 + 1 + 1


def test_the_fourth_year_ends_the_game_with_no_income():
    game = ended(year=4)
    assert (game.is_over, own(game, "coins")) == (True, 25)
