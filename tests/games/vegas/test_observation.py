from itertools import islice

import pytest

import serai
from tests.games.vegas.support import play, vegas_with
from tests.support.games import EDITIONS, random_steps


def observed(game, seat):
    values = iter(game.rules.observe(game.state, seat).tolist())
    parts = {feature.name: list(islice(values, feature.size)) for feature in game.rules.observation_layout()}
    assert next(values, None) is None
    return parts


def test_the_viewers_own_sheet_comes_first_with_its_turn_so_far():
    game = vegas_with("7-limo 3-show 9-crane", numbers="A1=0", limo="ee", rivals=[{"ribbons": 3}])
    play(game, "write 2 A2", seat=1)
    parts = observed(game, 1)
    assert (parts["vote"], parts["pair_numbers"], parts["turn_pair"]) == ([0, 1], [7, 3, 9], [0, 1, 0])
    assert (parts["sheet0_numbers"][:3], parts["sheet1_numbers"][:3]) == ([-1, 3, -2], [0, -1, -2])
    assert parts["sheet0_ribbons_unspent_bonuses"] == [3, 3, 0]
    assert parts["sheet1_junctions"][24:28] == [1, 1, 2, 0]
    assert sum(parts["unseen_cards"]) == 75


@pytest.mark.parametrize("edition", [None, EDITIONS["vegas"]])
def test_every_number_stays_within_its_features_bounds(edition):
    game = serai.new_game("vegas", 2, seed=1, edition=edition)
    for seat, _ in random_steps(game):
        parts = observed(game, seat)
        for name, size, low, high in game.rules.observation_layout():
            assert len(parts[name]) == size
            assert low <= min(parts[name]) <= max(parts[name]) <= high, name
