import pytest

from serai.coach import outlook
from tests.support.games import random_game


@pytest.mark.parametrize(("name", "players", "exponent"), [("vegas", 2, 1.2), ("vegas", 5, 1), ("asara", 2, 1)])
def test_only_a_small_game_of_vegas_has_its_odds_sharpened(name, players, exponent, monkeypatch):
    game = random_game(name, players, 20 * players)
    shown = outlook(game.view(None), budget=2000)["chances"]
    monkeypatch.setattr(type(game.rules), "chance_exponent", 1)
    plain = outlook(game.view(None), budget=2000)["chances"]
    assert sum(shown) == pytest.approx(1, abs=0.001)
    assert plain[0] != plain[1]
    odds = [chance**exponent for chance in plain]
    assert shown == pytest.approx([each / sum(odds) for each in odds], abs=0.0002)  # Chances have four decimals.
    assert (shown == plain) == (exponent == 1)
