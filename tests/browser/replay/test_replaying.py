import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.replay.scenes import one_round, stands_at, wasted_turn
from tests.support.browser import call

GAME = wasted_turn()


@pytest.mark.parametrize("by", ["keyboard", "touch"])
def test_a_replay_steps_scrubs_and_plays_by_itself(visit, replay_of, by):
    me = visit(by=by)
    me.page.goto(replay_of(GAME))
    stands_at(me, 5)
    me.act("next")
    stands_at(me, 6)
    expect(me.prompt).to_contain_text("South")
    me.act("previous")
    stands_at(me, 5)
    me.act("autoplay")
    stands_at(me, 8)
    me.page.get_by_role("slider").press("Home")
    stands_at(me, 5)


def test_a_link_opens_its_position_in_its_view(visit, replay_of):
    me, path = visit(), replay_of(GAME)
    me.page.goto(f"{path}?at=6&seat=0")
    stands_at(me, 6)
    expect(me.prompt).to_contain_text("South to move")
    expect(me.prompt).to_contain_text("Previous: North")
    me.page.keyboard.press("ArrowRight")
    me.page.get_by_label("View", exact=True).select_option(label="Everything revealed")
    expect(me.page).to_have_url(f"{path}?at=7&seat=all")
    expect(me.page.locator('[data-secret="hand"]')).to_have_count(2)
    me.check_screen()
    me.check_one_screen()
    me.act("link")
    expect(me.page.get_by_role("textbox")).to_have_value(f"{me.site}{path}?at=7&seat=all")


def test_a_finished_table_leads_to_its_replay_in_the_players_own_view(visit):
    me = visit()
    table = me.sit_at(one_round(2), seat=1)
    table.call("POST", "/end")
    me.act("replay")
    stands_at(me, 5)
    me.act("next")
    stands_at(me, 8)
    with me.page.expect_download() as download:
        me.act("record")
    assert json.loads(download.value.path().read_text())["events"] == one_round(2).events()


def test_a_file_is_uploaded_and_a_bad_one_is_told_why_not(visit):
    me = visit(by="touch")
    me.excuse("422")
    me.page.goto("/replays")

    def upload(content):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        me.page.locator('input[type="file"]:not([name="position"])').set_input_files(file)
        me.act("upload")

    upload(b" " * 5_000_001)
    me.sees("over the limit")
    upload(b'{"format": 1}')
    me.sees('"game" is missing')
    upload(json.dumps(one_round(1).record()).encode("utf-16"))
    me.sees("Expected score")
    me.page.go_back()
    me.sees("Your uploads")
    me.check_screen()


def test_play_from_here_opens_a_practice_game_whose_hints_show_in_the_log(visit, replay_of):
    me = visit(by="keyboard")
    me.page.goto(f"{replay_of(GAME)}?at=7&seat=1")
    stands_at(me, 7)
    me.act("branch")
    me.press("Start the game")
    me.page.wait_for_url(re.compile("/tables/"))
    me.act("hint")
    expect(me.page.locator('.advice-line[data-kind="hint"]')).to_contain_text("Buy")
    expect(me.page.locator(".target[data-highlighted]").first).to_be_visible()
    me.check_screen()
    me.act("log")
    me.sees("Guest asked the coach for a hint")
    assert call("GET", me.page.url.replace("/tables/", "/api/tables/"))["practice"]
