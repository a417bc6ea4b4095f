"""The main things again in a stock Firefox, which Playwright drives by WebDriver BiDi."""

import os

import pytest
from playwright.sync_api import expect

import serai
from tests.browser.asara import playing as asara
from tests.browser.asara.largest import POSITIONS
from tests.browser.asara.test_moves import DEAL
from tests.browser.asara.test_one_screen import UNSEEN, depends_on
from tests.browser.scenes import before_the_last_move
from tests.browser.vegas import playing as vegas
from tests.browser.vegas.test_moves import first_round
from tests.browser.vegas.test_screens import check_board, crowded
from tests.support.browser import find_program

PREFERENCES = {
    # Playwright already turns off telemetry and updates. The server has a numeric address, so no name is looked up.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "dom.push.connection.enabled": False,
    "toolkit.telemetry.unified": False,
}
SCREENS = ["laptop", "phone"]


@pytest.fixture(scope="module")
def browser(driver):
    """Firefox takes Chromium's place for the visitors of this file."""
    program = find_program(os.environ.get("FIREFOX", "firefox-esr"), "firefox")
    if program is None:
        pytest.skip("needs Firefox: `apt install firefox-esr`, or set FIREFOX to its path")
    with driver.firefox.launch(
        channel="moz-firefox", executable_path=program, firefox_user_prefs=PREFERENCES
    ) as firefox:
        yield firefox


@pytest.mark.parametrize("name", ["the fullest hand and markets", "building with the most towers"])
def test_a_large_position_of_asara_fits(visit, name):
    player = visit()
    player.sit_at(*POSITIONS[name]())
    for size in SCREENS:
        player.resize(size)
        player.check_one_screen()
        player.check_fit()
        assert player.page.evaluate(UNSEEN, depends_on(name)) == [], size


@pytest.mark.parametrize("kind", ["improve", "limo"])
def test_a_large_position_of_vegas_fits(visit, kind):
    player = visit()
    player.sit_at(crowded()[kind])
    for size in SCREENS:
        check_board(player, size)


@pytest.mark.parametrize("size", SCREENS)
def test_a_turn_of_asara_is_played(visit, size):
    player = visit(size=size, pace="normal")
    table = player.sit_at(asara.dealt({**DEAL, "cards": "blue green"}))
    moves = ["place base green", "buy white-base"]
    for move in moves:
        asara.make(player, move)
    assert asara.moves_of(table.view()) == moves
    expect(player.page.locator('[data-anchor="seat-1"]')).to_have_attribute("aria-current", "true")


@pytest.mark.parametrize("size", SCREENS)
def test_a_turn_of_vegas_is_played(visit, size):
    game = first_round()
    for seat, move in [(0, "write 1 B5"), (0, "done"), (1, "write 1 A1"), (1, "done")]:
        game.play(seat, move)
    player = visit(size=size, pace="normal")
    table = player.sit_at(game)
    moves = ["write 1 B6", "limo ee"]
    for move in moves:
        vegas.make(player, move)
    expect(player.prompt).to_contain_text("Waiting")
    assert table.view()["board"]["turn"]["moves"] == moves


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_game_ends_with_its_scores(visit, name):
    record, seat, move = before_the_last_move(name, 3)
    player = visit(size="laptop")
    table = player.sit_at(record)
    table.play(seat, move)
    totals = [vegas.as_shown(score) for score in table.view()["result"]["scores"]]
    expect(player.page.locator(".final-score .total")).to_have_text(totals)
    expect(player.page.get_by_role("button", name="Rematch")).to_be_visible()
    for size in SCREENS:
        player.resize(size)
        player.check_one_screen()
