"""From the first visit to a game."""

import gzip
import re

import pytest
from playwright.sync_api import expect

import serai
from tests.browser.scenes import vegas_round
from tests.support.browser import call
from tests.support.games import EDITIONS
from tests.support.server import running_server


def begin(visitor, game, way):
    visitor.page.goto("/")
    visitor.pick(visitor.page.locator(f'[data-game="{game}"]').get_by_role("button", name=way))


def answer_of(visitor):
    visitor.settle()
    return call("GET", visitor.page.url.replace("/tables/", "/api/tables/"))


@pytest.mark.parametrize(("name", "language"), [("asara", "zh-TW"), ("vegas", "ja")])
def test_a_newcomer_is_playing_after_two_taps_and_under_150_kb(visit, name, language):
    newcomer = visit(by="touch", language=language)
    responses = []
    newcomer.page.on("response", lambda response: responses.append(response))
    newcomer.page.goto("/")
    newcomer.pick(f'[data-game="{name}"] .button.primary')
    newcomer.pick('dialog [type="submit"]')
    newcomer.page.wait_for_selector('[data-acting="true"]')
    files = {response.url: response for response in responses if response.status == 200}
    assert all(url.startswith(newcomer.site) for url in files)
    assert 30_000 < sum(len(gzip.compress(response.body())) for response in files.values()) < 150_000


@pytest.mark.parametrize(("by", "dark", "language"), [("mouse", False, "en"), ("touch", True, "ja")])
def test_the_home_page_and_its_dialogs_suit_everyone(visit, by, dark, language):
    north = visit(by=by, dark=dark, language=language)
    north.sit_at(vegas_round())
    north.page.goto("/")
    for opener in ['[data-game="asara"] .button.primary', '[data-action="settings"]', '[data-action="profile"]']:
        north.pick(opener)
        north.page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
        north.check_screen()
        north.page.keyboard.press("Escape")
    north.check_screen()


def test_the_form_sets_the_rules_the_clock_and_the_edition(visit, tmp_path):
    edition = tmp_path / "my box.toml"
    edition.write_text(EDITIONS["asara"].read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    north = visit()
    begin(north, "asara", "Play against bots")
    north.pick(north.page.get_by_role("radio", name="3", exact=True))
    north.page.get_by_label("Their level").select_option("Random · 400")
    north.pick("summary")
    north.page.get_by_label("Rules", exact=True).select_option("Advanced")
    north.page.get_by_label("Clock").select_option("Slow: 2 days a turn")
    north.pick(north.page.get_by_label("Practice game"))
    north.page.get_by_label("Edition file").set_input_files(edition)
    north.press("Start the game")
    table = answer_of(north)
    assert [player["level"] for player in table["players"]] == [None, "random", "random", "random"]
    assert (table["options"]["lit_windows"], table["turn_seconds"], table["hints"]) == (True, 172_800, True)
    assert table["view"]["edition"] == serai.new_game("asara", 4, edition=EDITIONS["asara"]).view(None)["edition"]
    expect(north.page.get_by_role("timer")).to_have_text(re.compile("47 hours|2 days"))


def test_a_bad_edition_file_is_refused_with_its_cause_and_the_form_is_kept(visit):
    north = visit()
    north.excuse("status of 422")
    begin(north, "vegas", "Play against bots")
    north.pick("summary")
    for content, cause in [(b"name = ", "sheet.toml"), (b"#" * 6_000_000, "over the limit")]:
        file = {"name": "sheet.toml", "mimeType": "text/plain", "buffer": content}
        north.page.get_by_label("Edition file").set_input_files(file)
        north.press("Start the game")
        expect(north.page.get_by_role("alert")).to_contain_text(cause)


def test_a_server_with_a_passphrase_asks_for_it(visit, tmp_path):
    with running_server(tmp_path, SERAI_PASSPHRASE="open sesame") as server:
        north = visit(at=server.url)
        north.excuse("status of 403")
        begin(north, "vegas", "Play with friends")
        north.page.get_by_label("Your name").fill("North")
        for passphrase, outcome in [("barley", "needs its passphrase"), ("open sesame", "Invite friends")]:
            north.page.get_by_label("passphrase").fill(passphrase)
            north.press("Open the table")
            north.sees(outcome)
        north.page.close()


def test_my_games_puts_those_that_await_me_first(visit):
    north = visit()
    mine = north.sit_at(vegas_round())
    north.sit_at(serai.new_game("asara", 2, seed=1), seat=1)
    north.page.goto("/")
    expect(north.page.locator(".table-link .badge")).to_have_text(["Your turn", "Under way"])
    north.pick(north.page.locator(".table-link").first)
    expect(north.page).to_have_url(re.compile(mine.path))


def test_the_browser_chooses_the_language_until_a_switch_overrides_it(visit):
    reader = visit(language="zh-HK")
    reader.page.goto("/")
    html = reader.page.locator("html")
    expect(html).to_have_attribute("lang", "zh-Hant")
    reader.act("settings")
    reader.pick(reader.page.get_by_label("日本語"))
    reader.pick(reader.page.get_by_label("ダーク"))
    reader.page.reload()
    reader.sees("ボットと遊ぶ")
    expect(html).to_have_attribute("lang", "ja")
    expect(html).to_have_css("color-scheme", "dark")


def test_a_lesson_holds_to_its_script_survives_a_reload_and_ends_against_a_bot(visit):
    learner = visit(by="touch")
    begin(learner, "vegas", "Learn in 5 minutes")
    learner.press("Start the game")
    learner.act("next")
    learner.page.wait_for_selector("[data-highlighted]")
    learner.choose("decline")
    expect(learner.note).to_contain_text("pink dashes")
    learner.check_screen()
    learner.choose("borrow")
    learner.confirm()
    learner.page.wait_for_selector('[data-target="pair-1"][data-highlighted]')
    learner.page.reload()
    learner.page.wait_for_selector('[data-target="pair-1"][data-highlighted]')
    learner.press("Skip the lesson")
    learner.act("agree")
    expect(learner.page.locator(".lesson")).to_be_hidden()
    assert [player["kind"] for player in answer_of(learner)["players"]] == ["human", "bot"]


def test_the_page_can_be_installed(visit):
    page = visit().page
    page.goto("/")
    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    for icon in page.request.get("/manifest.json").json()["icons"]:
        assert page.request.get(icon["src"]).headers["content-type"] == icon["type"]


def test_a_wrong_address_says_so(visit):
    lost = visit()
    for path, words in [("/games/chess/rules", "no page"), ("/tables/nowhere", "no such table")]:
        lost.page.goto(path)
        lost.sees(words)
