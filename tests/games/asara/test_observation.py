import serai
from tests.games.asara.support import asara_with, play, tower
from tests.support.games import EDITIONS, random_steps


def features(game, seat):
    numbers = iter(game.rules.observe(game.state, seat).tolist())
    named = {feature.name: [next(numbers) for _ in range(feature.size)] for feature in game.rules.observation_layout()}
    assert not list(numbers)
    return named


def test_the_features_hold_what_their_names_say():
    game = asara_with(hand="green green", other_hands=["blue yellow"], skylines=[[tower("red", 4, lit=1)]])
    seen = features(play(game, "place bank green"), 1)
    assert (seen["turn"], seen["patronage"]) == ([1, 0], [0, 1])
    assert (seen["hand"], seen["cards_seen"]) == ([1, 0, 0, 0, 1], [0, 1, 0, 0, 0])
    assert (seen["player_0_coins"], seen["player_1_coins"]) == ([21], [28])
    assert seen["player_1_towers"][:6] == [3, 4, 0, 1, 1, 0]


def test_every_number_stays_within_its_bounds():
    game = serai.new_game("asara", 3, seed=1, edition=EDITIONS["asara"], lit_windows=True, bribery="search")
    for seat, _ in random_steps(game):
        seen = features(game, seat)
        for name, _, low, high in game.rules.observation_layout():
            assert low <= min(seen[name]) <= max(seen[name]) <= high, name
