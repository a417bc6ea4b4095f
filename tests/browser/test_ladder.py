"""Choosing bots by their ratings, what a result says of one's own, and a player's page."""

import re

from playwright.sync_api import expect

from tests.browser.scenes import vegas_round
from tests.support.browser import call
from tests.support.ladder import beat_the_bots
from tests.support.server import Client


def test_a_win_shows_its_rating_and_leads_to_the_next_rung_and_the_players_page(visit, timed_server):
    north = visit(at=timed_server.url, by="touch", size="phone").enrol("North")
    client = Client(timed_server, north.token)
    won = beat_the_bots(client, ["easy"])
    elos = {level["name"]: level["elo"] for level in client.ok("GET", "/api/ladders")["ladders"]["vegas"]["levels"]}
    north.page.goto(f"/tables/{won}")
    expect(north.page.locator(".rating-changes")).to_have_text(re.compile(r"North\d{4}\? \+\d+"))
    expect(north.page.locator(".climb")).to_contain_text("Rung 1 of 10")
    expect(north.page.locator(".after-game")).to_be_in_viewport(ratio=1)
    north.check_screen()
    north.press(f"Next: Casual bot · {elos['casual']}")
    north.sees("It has a weakness for")
    north.pick(north.page.get_by_role("radio", name="2", exact=True))
    north.pick(north.page.get_by_label("Mix the levels"))
    north.page.get_by_label("Bot 2").select_option(f"Sharp · {elos['sharp']}")
    north.check_screen()
    north.press("Start the game")
    expect(north.page).not_to_have_url(re.compile(won))
    table = call("GET", north.page.url.replace("/tables/", "/api/tables/"))
    assert [player["level"] for player in table["players"]] == [None, "casual", "sharp"]

    north.sit_at(vegas_round()).call("POST", "/end")
    north.page.goto("/")
    expect(north.page.get_by_role("link", name="Practice")).to_contain_text("The game was ended early")
    north.act("results")
    north.pick(north.page.get_by_role("link", name="Your page"))
    expect(north.page.get_by_role("img", name="The rating went from 1500")).to_be_visible()
    expect(north.page.locator(".head-to-head tbody th")).to_have_text("Easy bot")
    expect(north.page.locator(".averages tbody tr")).to_have_count(9)
    latest = north.page.locator(".past-games li").first
    expect(latest).to_contain_text("Against East")
    expect(latest.locator(".badge")).to_have_text(["Ended early", "Practice"])
    north.check_screen()

    stranger = visit(at=timed_server.url, language="ja", size="laptop")
    stranger.page.goto(north.page.url)
    expect(stranger.page.locator(".past-games li").first).to_contain_text("初級ボット")
    expect(stranger.page.locator(".past-games a")).to_have_count(0)
    stranger.check_screen()
