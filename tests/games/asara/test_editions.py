import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import serai
from serai.bots.sampling import sample
from serai.core.rng import Rng
from serai.games.asara.rules.names import TOWER_COLOURS
from tests.games.asara.support import (
    asara_with,
    board,
    edition_with,
    play,
)
from tests.support.games import EDITIONS, random_steps

KINDS = ("base", "trunk", "window", "turret")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"years": 7}, "years"),
        ({"build__plots": 13}, "build.plots"),
        ({"cards__per_colour": 6}, "4 hands of 7 and 6 cards to recruit need 34 cards"),
        ({"colours__red__base__plain": 10}, "colours.red.base.plain"),
        ({"colours__red__prizes": [4, 8]}, "second prize"),
        ({"lit__draws": [{"see": 1, "keep": 2, "cost": 0}]}, "cannot keep 2"),
        ({"lit__draws": [{"see": 2, "keep": 1, "cost": 0}] * 2}, "same number"),
        ({"bank__payout": [1]}, "bank.payout: there is no such key"),
    ],
)
def test_an_edition_outside_the_limits_is_refused(changes, cause):
    with pytest.raises(serai.BadEdition, match=cause):
        serai.new_game("asara", 2, edition=edition_with(**changes))


def test_the_rules_follow_an_editions_figures():
    game = asara_with(
        edition=EDITIONS["asara"], hand="blue blue blue", year=3, screen=["red-base-gold", "red-turret-gold"]
    )
    play(game, "place bank blue", "place coin blue", "place build blue", "start red-base-gold red-turret-gold", "done")
    lines = {key: points for key, points in game.result().breakdown[0].items() if points}
    assert lines == {"building": 4, "years": 3 + 2 * 2 + 5, "red": 13, "tallest": 11, "most_towers": 9, "money": 4}


def with_tiles(counts, lit, price, **changes):
    for colour in TOWER_COLOURS:
        changes |= {f"colours__{colour}__{kind}": {"plain": counts[0], "gold": counts[1]} for kind in KINDS}
        changes |= {f"colours__{colour}__lit": lit, f"colours__{colour}__price": price}
    return edition_with(**changes)


def plays_soundly(game, every):
    rules = game.rules
    for step, (seat, _) in enumerate(random_steps(game)):
        if step % every == 0:
            assert rules.board(sample(game.view(seat), Rng(step)), seat) == board(game, seat)
            assert list(game.guide(seat)["details"]["choices"]) == game.legal_moves(seat)
            assert rules.beginner_move(game.state, seat, Rng(step)) in game.state.moves(seat)
    assert serai.from_record(game.record()).result() == game.result()


def test_the_largest_edition_plays():
    edition = with_tiles(
        (9, 6),
        lit=6,
        price=0,
        years=6,
        cards={"per_colour": 15, "hands": [15, 15, 14]},
        markets={"size": 15, "slots": 8},
        recruit={"fees": [0] * 6, "cards": 3},
        lit__slots=4,
        build__plots=12,
        money__income=99,
    )
    plays_soundly(serai.new_game("asara", 4, seed=0, edition=edition, lit_windows=True), every=50)


@settings(max_examples=12)
@given(
    counts=st.tuples(st.integers(0, 2), st.integers(0, 1)),
    lit=st.integers(0, 2),
    price=st.sampled_from([0, 3, 99]),
    hand=st.integers(1, 5),
    players=st.integers(2, 4),
    bribery=st.sampled_from(["peek", "search"]),
)
def test_a_sparse_edition_plays(counts, lit, price, hand, players, bribery):
    edition = with_tiles(counts, lit, price, cards__hands=[hand] * 3, markets__size=2, build__plots=2)
    plays_soundly(serai.new_game("asara", players, seed=0, edition=edition, lit_windows=True, bribery=bribery), every=7)
