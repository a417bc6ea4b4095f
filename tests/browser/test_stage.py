"""The frame around a board: its room, its lesson, and what it does in a browser that is out of date."""

import re

from playwright.sync_api import expect

from tests.browser.scenes import vegas_round, write_a_number
from tests.browser.test_home import answer_of, begin
from tests.support.browser import call
from tests.support.games import random_game

ROOM = {"laptop": [1264, 580], "phone": [390, 560], "small phone": [320, 464], "phone on its side": [740, 296]}


def test_the_board_has_the_same_room_at_every_step(visit):
    north = visit(language="ja")
    north.sit_at(vegas_round(), turn_seconds=600, hints=True)

    def room(size):
        north.resize(size)
        return north.page.locator(".board-host").evaluate("box => [box.clientWidth, box.clientHeight]")

    assert {size: room(size) for size in ROOM} == ROOM
    north.resize("laptop")
    write_a_number(north)
    assert {size: room(size) for size in ROOM} == ROOM


def test_a_lesson_goes_on_from_another_device_and_lets_go_of_a_game_that_left_it(visit):
    laptop, phone = visit().enrol("North"), visit(by="touch", size="phone")
    begin(laptop, "vegas", "Learn in 5 minutes")
    laptop.press("Start the game")
    expect(laptop.prompt).to_contain_text("Read the lesson")
    laptop.act("next")
    expect(laptop.prompt).to_contain_text("Follow the pink marks")
    table = laptop.page.url.replace("/tables/", "/api/tables/")
    laptop.page.close()

    phone.context.add_cookies(laptop.context.cookies())
    phone.page.goto("/")
    phone.pick(phone.page.get_by_text("Go on with the lesson"))
    phone.choose("borrow")
    phone.confirm()
    phone.page.wait_for_selector('[data-target="pair-1"][data-highlighted]')
    for step, move in enumerate(["write 1 B2", "done"], 1):
        call("POST", f"{table}/moves", laptop.token, json={"move": move, "seat": 0, "step": step})
    phone.sees("has left the lesson")
    phone.press("Play on")
    expect(phone.page.locator(".lesson")).to_be_hidden()
    assert [player["kind"] for player in answer_of(phone)["players"]] == ["human", "bot"]


def test_home_shows_the_time_left_and_a_rematch(visit):
    north = visit()
    table = north.sit_at(vegas_round(), turn_seconds=600)
    north.page.goto("/")
    expect(north.page.locator(".concern")).to_have_text(re.compile(r"\d+ minutes left to move"))
    table.call("POST", "/end")
    table.call("POST", "/rematch", seat=1)
    north.page.reload()
    north.sees("A rematch is on offer")


def test_a_tab_from_before_an_upgrade_loads_the_new_page(visit):
    north = visit()
    north.excuse("404", "dynamically imported")
    north.page.goto("/")
    north.sees("Play against bots")
    upgraded = []

    def serve_the_new_page(route):
        upgraded.append(True)
        route.fulfill(body="The page of a later release")

    north.page.route("**/ReplayPage-*.js", lambda route: route.continue_() if upgraded else route.fulfill(status=404))
    north.page.route(f"{north.site}/", serve_the_new_page)
    with north.page.expect_event("load"):
        north.act("replays")
    expect(north.page.locator('input[type="file"]:not([name="position"])')).to_be_attached()


def test_an_old_browser_is_told_which_ones_work(visit):
    old = visit()
    old.page.add_init_script("delete Array.prototype.toSorted")
    old.page.goto("/")
    old.sees("This browser is too old")
    expect(old.page.locator("#app")).to_have_count(0)


def test_score_lines_that_lie_hidden_behind_the_totals_have_a_sign(visit):
    north = visit(size="phone", by="touch")
    north.sit_at(random_game("vegas", 4))
    card = north.page.locator(".final-score")
    expect(card).to_have_attribute("data-more", "true")
    north.page.locator(".score-sheet").evaluate("sheet => sheet.scrollTo(0, sheet.scrollHeight)")
    expect(card).to_have_attribute("data-more", "false")
