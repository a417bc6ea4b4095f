"""The largest positions fit each screen, with all that a choice depends on in view."""

import pytest
from playwright.sync_api import expect

from tests.browser.asara.largest import POSITIONS
from tests.support.browser import SIZES

BESIDE_A_NOTICE = [(1280, 584), (320, 488), (560, 340)]
"""Windows that leave the board as little room as a lesson or a notice does."""
LARGE_PHONE_ON_ITS_SIDE = (880, 390)
ALWAYS = ".asara-purse, .asara-screen .asara-ware, .asara-held, .asara-plot"
TOWERS = ".asara-estate .asara-height, .asara-plate, .asara-owner"
UNSEEN = """selector => [...document.querySelectorAll(selector)].filter((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  const spills = each.matches(".asara-plate, .asara-owner, .asara-year-end") && each.scrollWidth > each.clientWidth + 1;
  return spills || !each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((each) => each.outerHTML.slice(0, 120))"""
TRAITS = [{}, {"language": "ja", "dark": True}, {"language": "zh-TW"}]


def depends_on(name):
    if name == "a year's end":
        return f"{ALWAYS}, {TOWERS}, [data-ware], .asara-year-end, .asara-year-end > b .asara-amount"
    if name.startswith("building"):
        return f"{ALWAYS}, {TOWERS}, .asara-workshop .asara-height"
    if "spy" in name or "lit windows" in name:
        return f".asara-purse, .asara-screen .asara-ware, {TOWERS}, [data-ware]"
    return f"{ALWAYS}, {TOWERS}, [data-ware]"


@pytest.mark.parametrize("name", POSITIONS)
def test_a_large_position_fits_every_screen_and_axe_finds_nothing_serious(visit, name):
    turn = list(POSITIONS).index(name)
    visitor = visit(**TRAITS[turn % len(TRAITS)])
    visitor.sit_at(*POSITIONS[name]())
    for size in [*SIZES, *BESIDE_A_NOTICE, LARGE_PHONE_ON_ITS_SIDE]:
        visitor.resize(size)
        visitor.check_one_screen()
        visitor.check_fit()
        assert visitor.page.evaluate(UNSEEN, depends_on(name)) == [], size
        circle = visitor.page.locator(".asara-circle").bounding_box()
        assert circle["width"] == pytest.approx(circle["height"], abs=1)
    visitor.resize(list(SIZES)[turn % len(SIZES)])
    visitor.check_screen()


def test_the_score_opens_over_a_phones_board_under_names_that_differ(visit):
    first, second = visit(by="touch", size="small phone").enrol("Alexandra the First"), visit().enrol("Alexandra II")
    game, seat = POSITIONS["the most tiles"]()
    first.sit_at(game, seat, friends={0: second})
    before = first.page.locator(".asara-markets").bounding_box()
    first.act("score")
    sheet = first.page.locator(".asara-score-sheet")
    expect(sheet.locator(".asara-standings thead bdi")).to_have_text(["Ale…II", "East", "Ale…st", "West"])
    expect(sheet).to_contain_text("Includes year 4, which has not ended yet")
    expect(sheet.locator(".asara-year-table")).to_have_count(3)
    assert first.page.locator(".asara-markets").bounding_box() == before
    first.check_screen()
