"""The traits that only weights for many editions read."""

import pytest

import serai
from serai.bots.weights import layout_of
from serai.core.network import Description
from tests.games.asara.support import asara_with, tower
from tests.games.vegas.support import vegas_with
from tests.support.games import EDITIONS, random_game

SUPPLY = [
    *("own gold", "shared gold / 2", "gold in piles / 2", "second prizes"),
    *(
        f"{what} {place}"
        for place in ("on sale", "in pile", "gone")
        for what in ("towers / 2", "fillers", "prizes / 2")
    ),
    *("gold halves on sale", "gold halves in pile", "last halves / 2"),
]
NO_TILES = {kind: [] for kind in ("base", "trunk", "window", "turret")}


def rows_of(game, in_full, seat=0):
    evaluator, out = game.rules.evaluator(), Description(layout_of(game.rules.name, in_full=in_full).slots)
    evaluator.in_full, draft = in_full, evaluator.new_draft()
    evaluator.open(game.state, seat, draft, out)
    evaluator.describe(draft, seat, out)
    return list(out.rows)


def added(game):
    """Each as its case and its amount."""
    short, full = (layout_of(game.rules.name, in_full=in_full) for in_full in (False, True))
    ladders = full.ladders[len(short.ladders) :]
    rows = rows_of(game, True)[short.slots :]
    return [divmod(row - first, size) for row, (first, _, size) in zip(rows, ladders, strict=True)]


def supply(game, of_rival=False):
    amounts = [amount for _, amount in added(game)][len(SUPPLY) * of_rival :]
    return {name: amount for name, amount in zip(SUPPLY, amounts, strict=False) if amount}


@pytest.mark.parametrize("name", serai.GAMES)
def test_they_follow_the_other_traits_and_change_none_of_them(name):
    for steps in range(0, 60, 7):
        game = random_game(name, 3, steps, edition=EDITIONS[name])
        short, full = (rows_of(game, in_full, game.to_act[0]) for in_full in (False, True))
        assert full[: len(short)] == short
        assert min(full[len(short) :]) >= layout_of(name, in_full=False).rows


@pytest.mark.parametrize(
    ("markets", "piles", "place", "more"),
    [
        (["red-turret-gold"], ["red-turret"], "on sale", {"gold halves on sale": 4}),
        ([], ["red-turret"], "in pile", {"last halves / 2": 3}),
        ([], ["white-turret"], "gone", {}),
    ],
)
def test_half_a_tower_is_told_by_where_its_other_half_is(markets, piles, place, more):
    game = asara_with(
        screen=["red-base", "red-trunk-gold"],
        markets=NO_TILES | {"turret": markets},
        piles=NO_TILES | {"turret": piles},
    )
    assert supply(game) == {f"towers / 2 {place}": 3, f"fillers {place}": 6, f"prizes / 2 {place}": 4} | more
    assert supply(game, of_rival=True) == {}


def test_gold_and_second_prizes_count_for_whoever_has_the_colour():
    game = asara_with(
        year=2,
        skylines=[[tower("red"), tower("red"), tower("black")], [tower("black"), tower("white")]],
        markets=NO_TILES | {"trunk": ["red-trunk-gold", "black-trunk-gold", "red-trunk"]},
        piles=NO_TILES | {"window": ["white-window-gold"]},
    )
    assert supply(game) == {"own gold": 3, "shared gold / 2": 1, "second prizes": 4}
    assert supply(game, of_rival=True) == {"shared gold / 2": 1, "gold in piles / 2": 1}


@pytest.mark.parametrize(
    ("pair", "lot", "ribbons", "way_and_points"),
    [
        ("7-show", "A5", 0, (1, 4)),
        ("7-limo", "A5", 2, (2, 4)),
        ("7-limo", "A5", 1, (0, 0)),
        ("7-show", "A6", 2, (0, 0)),
    ],
)
def test_a_write_on_a_star_is_told_with_the_show_that_it_allows(pair, lot, ribbons, way_and_points):
    game = vegas_with(pair, ribbons=ribbons, steps={"right": 1})
    game.play(0, f"write 1 {lot}")
    assert added(game)[0] == way_and_points
