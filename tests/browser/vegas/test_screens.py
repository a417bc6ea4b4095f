import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat
from playwright.sync_api import expect

from tests.browser.vegas.playing import before
from tests.support.games import random_game

ALIKE = 0.03
"""Two silhouettes that differ in less than this share of their area look the same."""


def fits_without_scrolling(visitor):
    return visitor.page.evaluate("""() => [document.documentElement, ...document.querySelectorAll(".vegas .lines")]
        .every((each) => each.scrollHeight <= each.clientHeight + 1)""")


@pytest.mark.parametrize(("by", "dark"), [("mouse", False), ("touch", True)])
def test_axe_finds_nothing_in_the_vote_or_a_round(visit, by, dark):
    player = visit(by=by, dark=dark)
    for kind, after in [("borrow", 0), ("swap .*", 90)]:
        game, seat, _ = before(kind, after)
        player.sit_at(game, seat)
        player.check_screen()
        assert fits_without_scrolling(player) == (by == "mouse")


def test_the_rooms_screen_ranks_fifty_cities_at_once(visit):
    game = random_game("vegas", 50, steps=400)
    room = visit(dark=True)
    table = room.sit_at(game, others="local")
    room.page.goto(f"{table.path}?screen")
    totals = sorted((standing["total"] for standing in game.guide(None)["details"]["standings"]), reverse=True)
    expect(room.page.locator(".wall .score")).to_have_text([str(n).replace("-", "\N{MINUS SIGN}") for n in totals])
    room.sees(f"{50 - len(game.to_act)} of 50 ready")
    assert fits_without_scrolling(room)
    room.check_screen()

    room.pick('.wall [data-sheet="49"]')
    expect(room.page.locator(".city-frame")).to_be_visible()


def silhouette(element):
    """Its bright parts, with no colour and no shades."""
    grey = ImageOps.autocontrast(Image.open(io.BytesIO(element.screenshot())).convert("L").resize((32, 32)))
    return grey.point(lambda shade: 255 * (shade > 127))


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0] / 255


def test_the_kinds_of_lot_and_of_effect_differ_in_shape_and_not_only_in_colour(visit):
    game, seat, _ = before("borrow")
    player = visit()
    player.sit_at(game, seat)
    lots = {"plain": "B4", "crane": "B7", "star": "B3", "vip": "B9", "fountain": "B2", "money": "A10", "twin": "C4"}
    shapes = {kind: silhouette(player.page.locator(f'[data-target="lot-{lot}"]')) for kind, lot in lots.items()}
    assert difference(shapes.pop("twin"), shapes["vip"]) < ALIKE
    for (kind, one), (other_kind, other) in combinations(shapes.items(), 2):
        assert difference(one, other) > ALIKE, (kind, other_kind)
