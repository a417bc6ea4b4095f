from tests.games.asara.support import asara_with, board, legal, own, pile, play, refusal, tower

PILE = ["red-lit", "green-lit", "red-lit", "white-lit", "black-lit", "brown-lit"]


def in_the_lit_area(lit=PILE, **position):
    return play(asara_with(lit_windows=True, piles={"lit": lit}, **position), "place lit blue")


def building(skyline, *screen):
    return play(asara_with(lit_windows=True, skylines=[skyline], screen=screen), "place build blue")


def test_the_area_needs_the_option_four_coins_and_a_tile():
    assert refusal(asara_with(), "place lit blue") == "not_in_play"
    assert refusal(asara_with(lit_windows=True, coins=3), "place lit blue") == "draw_too_dear"
    assert refusal(asara_with(lit_windows=True, piles={"lit": []}), "place lit blue") == "pile_empty"


def test_drawing_three_costs_four_and_keeps_the_upper_of_two_equal_tiles():
    game = play(in_the_lit_area(), "draw 3")
    assert legal(game) == ["keep green-lit", "keep red-lit"]
    assert refusal(game, "keep white-lit") == "not_seen"
    play(game, "keep red-lit")
    assert (own(game, "coins"), own(game, "screen")) == (16, ["red-lit"])
    assert pile(game.state, "lit") == ["white-lit", "black-lit", "brown-lit", "green-lit", "red-lit"]


def test_drawing_five_costs_ten_and_keeps_two():
    game = play(in_the_lit_area(), "draw 5", "keep white-lit")
    assert refusal(game, "keep white-lit") == "not_seen"
    play(game, "keep green-lit")
    assert (own(game, "coins"), own(game, "screen")) == (10, ["green-lit", "white-lit"])
    assert pile(game.state, "lit") == ["brown-lit", "red-lit", "red-lit", "black-lit"]


def test_drawing_five_needs_ten_coins_and_two_tiles():
    assert refusal(in_the_lit_area(coins=9), "draw 5") == "draw_too_dear"
    assert refusal(in_the_lit_area(["red-lit"]), "draw 5") == "too_few_to_keep"


def test_a_short_pile_shows_all_that_remains():
    assert board(play(in_the_lit_area(PILE[:2]), "draw 5"))["turn"]["seen"] == PILE[:2]


def test_a_lit_window_is_a_section_that_adds_no_height():
    game = play(building([tower("red", 3)], "red-lit"), "add red-lit 1", "done")
    [built] = own(game, "towers")
    assert (built["height"], built["lit"], own(game, "prestige")) == (3, 1, 1)


def test_a_plain_window_is_covered_before_a_gold_one():
    game = building(["red-base red-turret red-window-gold red-window"], "red-lit", "red-lit")
    assert [own(play(game, "add red-lit 1"), "towers")[0]["ornaments"] for _ in range(2)] == [1, 0]


def test_a_covered_ornament_stays_covered_when_a_plain_window_is_added():
    game = play(building(["red-base red-turret red-window-gold red-lit"], "red-window"), "add red-window 1")
    assert own(game, "towers")[0]["ornaments"] == 0


def test_a_window_added_in_the_same_turn_will_do():
    game = building([tower("red", 3, lit=1)], "red-window", "red-lit")
    assert refusal(game, "add red-lit 1") == "no_window"
    assert legal(play(game, "add red-window 1"), "add") == ["add red-lit 1"]


def test_a_lit_window_with_nothing_to_cover_opens_no_building_turn():
    game = asara_with(lit_windows=True, skylines=[["red-base red-turret red-trunk"]], screen=["red-lit"])
    assert refusal(game, "place build blue") == "nothing_to_build"
