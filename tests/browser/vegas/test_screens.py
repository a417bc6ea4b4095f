import io
import re
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.scenes import before_the_last_move
from tests.browser.vegas.playing import as_shown, before
from tests.support.games import random_game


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
    expect(room.page.locator(".wall .score")).to_have_text([as_shown(n) for n in totals])
    room.sees(f"{50 - len(game.to_act)} of 50 ready")
    assert fits_without_scrolling(room)
    room.check_screen()

    room.pick('.wall [data-sheet="49"]')
    expect(room.page.locator(".city-frame")).to_be_visible()


def in_one_ink(page, lot):
    """A lot with no colour of its own. Each is drawn on the same spot, so that only its shape can differ."""
    target = page.locator(f'[data-target="lot-{lot}"]')
    target.evaluate("""lot => {
      for (const each of lot.closest(".lots").children) each.style.display = each.contains(lot) ? "" : "none";
      lot.parentNode.setAttribute("transform", "translate(300 132)");
      for (const part of lot.querySelectorAll("*")) part.style.setProperty("--tone", "white");
    }""")
    return Image.open(io.BytesIO(target.screenshot())).convert("L")


def difference(one, other):
    """In shades of grey out of 255, for the average pixel."""
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]


def test_each_kind_of_lot_is_told_by_its_shape_in_greyscale(visit):
    game, seat, _ = before("borrow")
    player = visit()
    player.sit_at(game, seat)
    lots = {"plain": "B4", "crane": "B7", "star": "B3", "vip": "B9", "fountain": "B2", "money": "A10"}
    pictures = {kind: in_one_ink(player.page, lot) for kind, lot in lots.items()}
    assert difference(pictures["vip"], in_one_ink(player.page, "C4")) < 1
    for one, other in combinations(lots, 2):
        assert difference(pictures[one], pictures[other]) > 3, (one, other)


def test_a_loss_of_two_digits_fits_its_line_of_the_score(visit):
    player = visit()
    player.sit_at(before_the_last_move("vegas", 2)[0])
    loss = player.page.locator(".line .points", has_text=re.compile("\N{MINUS SIGN}[0-9]{2}")).first
    assert loss.evaluate("(points) => points.scrollWidth - points.clientWidth") == 0
