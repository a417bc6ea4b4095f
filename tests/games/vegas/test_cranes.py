from tests.games.vegas.support import legal, offer, play, refusal, standing, vegas_with


def test_a_crane_builds_any_unbuilt_lot():
    game = vegas_with("7-crane", built="A3 A9 C5 C11 D4 D8")
    play(game, "write 1 A1")
    assert legal(game, "crane") == ["crane B1", "crane B7"]
    assert refusal(game, "crane A3") == "A3 is built already"
    assert refusal(game, "crane A4") == "A4 has no crane"


def test_a_built_lot_takes_a_number_from_the_next_round_and_is_a_debt_until_then():
    game = vegas_with("7-crane")
    play(game, "write 1 A1", "crane B7")
    assert standing(game)["debts"]["cranes"] == 1
    offer(game, "7-show")
    play(game, "write 1 B7")
    assert standing(game)["debts"]["cranes"] == 0
