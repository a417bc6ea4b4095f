"""The daily deal in the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.daily import board, club_at_noon, finish, masters_result, skip_to
from tests.support.server import Client
from tests.support.tables import play_to_the_end

VEGAS = '[data-daily="vegas"]'


@pytest.fixture
def club(tmp_path):
    with club_at_noon(tmp_path) as server:
        yield server


def test_a_player_tries_the_deal_sees_the_board_and_shares_a_result(club, visit):
    finish(club.guest("South"))
    visitor = visit(club.url, by="touch", double=True).enrol("North")
    page, north = visitor.page, Client(club, visitor.token)
    page.goto("/")
    visitor.act("daily")
    expect(page.locator(f"{VEGAS} tbody tr")).to_have_text(["South 1"])
    visitor.check_screen()
    visitor.pick(f'{VEGAS} [data-action="try"]')
    page.wait_for_url(re.compile("/tables/"))
    visitor.settle()
    page.goto("about:blank")  # An open table plays forced steps itself, and would race with the moves below.
    over = play_to_the_end(board(north)["own"]["table"], north)
    score, masters = over["result"]["scores"][0], masters_result(north)["score"]

    page.goto(over["part_of"])
    expect(page.locator(".masters-line")).to_contain_text(str(masters))
    visitor.check_screen()
    visitor.act("share")
    text = page.locator(".daily-share").input_value()
    assert f"Score {score} (master: {masters})" in text
    assert text.endswith(over["part_of"])
    visitor.check_screen()


def test_a_newcomer_practises_a_past_day_by_keyboard(club, visit):
    finish(club.guest("South"))
    skip_to(club, 12)
    visitor = visit(club.url, by="keyboard", language="ja")
    visitor.page.goto("/daily")
    for action in "previous-day", "practise", "start":
        visitor.act(action)
    expect(visitor.page.locator('[data-action="hint"]')).to_be_visible()
