from tests.games.vegas.support import legal, play, points, refusal, vegas_with


def test_an_improvement_moves_a_column_on_for_its_owner_alone():
    game = vegas_with("7-improve", large=[1, 2], rivals=[{"large": [1, 2]}])
    play(game, "write 1 B2", "improve large")
    play(game, "write 1 B2", "done", seat=1)
    assert points(game, "hotels") == [8, 6]


def test_a_column_at_its_last_value_cannot_be_improved():
    game = vegas_with("7-improve", steps={"par3": 1, "large": 2})
    play(game, "write 1 B2")
    assert len(legal(game, "improve")) == 9
    assert refusal(game, "improve par3") == "The par3 column is at its last value"


def test_a_show_column_cannot_be_improved():
    game = vegas_with("7-improve")
    play(game, "write 1 B2")
    assert refusal(game, "improve left").startswith("'left' is not one of ribbons, large")
