"""Several people at one table."""

import re

from playwright.sync_api import expect

import serai
from tests.browser.scenes import before_the_last_move, end_the_turn, play_a_vegas_turn, vegas_round, write_a_number
from tests.support.browser import CLUB
from tests.support.server import running_server


def open_a_table(host, game, name="North"):
    host.page.goto("/")
    host.pick(host.page.locator(f'[data-game="{game}"]').get_by_role("button", name="Play with friends"))
    host.page.get_by_label("Your name").fill(name)
    host.press("Open the table")
    return host.page.get_by_label("The table's link").input_value()


def take_a_seat(guest, link, name):
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill(name)
    guest.press("Take a seat")
    guest.sees("You are in")


def test_a_club_night_over_plain_http_from_the_invitation_to_the_rematch(visit, site):
    club = site.replace("127.0.0.1", CLUB)
    north, east = visit(at=club), visit(at=club, by="touch")
    link = open_a_table(north, "vegas")
    assert north.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    north.press("Copy the link")
    north.sees("Copied")
    assert link == north.page.url
    take_a_seat(east, link, "East")
    east.check_screen()
    north.press("Start with 2 players")

    for player in north, east:
        player.choose("borrow")
        player.confirm()
    while north.page.wait_for_selector('.final-score, [data-acting="true"]').get_attribute("data-acting"):
        play_a_vegas_turn(north)
        play_a_vegas_turn(east)

    result = north.page.evaluate("async () => (await (await fetch(`/api${location.pathname}`)).json()).result")
    totals = [str(score).replace("-", "\N{MINUS SIGN}") for score in result["scores"]]
    for player in north, east:
        expect(player.page.locator(".final-score .total")).to_have_text(totals)
    north.press("Rematch")
    east.press("Join the rematch")
    for player in north, east:
        expect(player.page).not_to_have_url(link)
    assert north.page.url == east.page.url
    east.page.goto("/results")
    expect(east.page.get_by_role("row", name="East").first).to_be_visible()
    expect(east.page.locator(".edition-bests").get_by_role("link")).to_have_count(1)
    east.check_screen()


def test_the_host_arranges_the_waiting_room(visit):
    north, east = visit(by="keyboard", dark=True), visit()
    link = open_a_table(north, "asara")
    north.sees("serai serve --host 0.0.0.0")
    expect(north.page.get_by_role("button", name="It takes 2 to start")).to_be_disabled()
    take_a_seat(east, link, "<b>East</b>")
    north.press("Add")
    north.sees("1 free seat")
    north.press("Remove Easy bot")
    north.sees("2 free seats")
    north.pick("summary")
    north.page.get_by_label("Rules", exact=True).select_option("Advanced")
    expect(east.page.locator(".terms")).to_contain_text(re.compile("lit windows", re.IGNORECASE))
    north.pick(north.page.get_by_label("List the table"))
    north.check_screen()

    passer = visit()
    passer.page.goto("/")
    expect(passer.page.get_by_role("link", name="North and <b>East</b>")).to_be_visible()
    north.press("Delete the table")
    north.act("agree")
    east.sees("There is no such table")


def test_players_chat_and_the_host_can_mute_reissue_remove_and_end(visit):
    north, east, stranger = visit(), visit(by="touch"), visit()
    table = north.sit_at(vegas_round(), friends={1: east})
    east.act("chat")
    east.page.get_by_label("Message").fill("<img src=x> hello")
    east.press("Send")
    expect(north.page.locator('[data-action="chat"] .badge')).to_have_text("1")
    north.act("chat")
    north.sees("<img src=x> hello")
    east.check_screen()

    north.page.keyboard.press("Escape")
    north.act("players")
    north.press("Manage East")
    north.press("Mute")
    east.sees("The host has muted you")
    north.press("New link to this seat")
    stranger.page.goto(north.page.get_by_role("textbox", name="New link to this seat").input_value())
    north.check_screen()
    stranger.press("Take the seat")
    stranger.page.wait_for_selector('[data-acting="true"]')
    assert stranger.page.url.endswith(table.path)

    north.press("Remove")
    north.agree()
    expect(stranger.page.locator('[data-acting="true"]')).to_have_count(0)
    stranger.sees("The host has removed you")
    north.page.keyboard.press("Escape")
    north.press("Let in again")
    north.act("agree")
    stranger.sees("Take the seat back")
    north.press("End the game")
    north.act("agree")
    stranger.sees("The game was ended early")


def test_the_host_can_pause_the_clock_and_a_bot_moves_when_it_runs_out(visit):
    north = visit()
    north.sit_at(vegas_round(), turn_seconds=600)
    expect(north.page.get_by_role("timer")).to_have_text(re.compile(r"\d:\d\d"))
    north.act("players")
    north.pick(north.page.get_by_label("Pause the clock"))
    north.sees("Clock paused")
    north.sit_at(before_the_last_move("vegas", 1)[0], turn_seconds=1)
    north.act("log")
    north.sees("North ran out of time")


def test_the_others_can_hand_an_absent_players_seat_to_a_bot_until_they_return(visit, tmp_path):
    with running_server(tmp_path, "--hand-over-seconds", "0") as server:
        north, east = visit(at=server.url, by="touch"), visit(at=server.url)
        table = north.sit_at(serai.new_game("asara", 2, seed=1), friends={1: east})
        north.page.goto("about:blank")
        east.press("Let a bot stand in")
        east.page.wait_for_selector('[data-acting="true"]')
        north.page.goto(table.path)
        north.sees("A bot is playing for North. As it stands the seat is forfeited: over a quarter of its turns")
        north.check_screen()
        assert north.page.locator(".banner").evaluate("banner => banner.scrollHeight <= banner.clientHeight")
        north.press("Take the seat back")
        expect(north.page.locator(".banner")).to_be_hidden()
        assert table.answer()["players"][0]["absence"] is None
        for player in north, east:
            player.page.close()


def test_a_player_who_resigns_is_finished_for_and_the_result_says_so(visit):
    north = visit()
    north.sit_at(vegas_round(), others="easy")
    north.act("players")
    north.press("Resign")
    north.act("agree")
    north.sees("North left the game, and a bot finished for them")


def test_a_curtain_hides_each_players_secrets_on_a_shared_device(visit):
    device = visit(by="touch")
    table = device.sit_at(vegas_round(), others="local", names=[None, "East"])
    device.check_screen()
    device.press("I am North")
    device.page.wait_for_selector('[data-acting="true"]')
    write_a_number(device)
    end_the_turn(device)
    device.sees("Pass to East")
    expect(device.page.locator(".board-host, .log, [data-announcer] p")).to_have_count(0)
    device.press("I am East")
    play_a_vegas_turn(device)
    assert table.view()["board"]["round"] == 2


def test_spectators_and_the_rooms_screen_see_no_secrets_and_cannot_move(visit):
    north, spectator = visit(), visit(by="touch")
    table = north.sit_at(serai.new_game("asara", 2, seed=1))
    spectator.page.goto(table.path)
    north.act("players")
    north.sees("1 spectator")
    north.page.goto(f"{table.path}?screen")
    for watcher in north, spectator:
        expect(watcher.prompt).to_contain_text("Watching")
        expect(watcher.page.locator('[data-target^="card-"], [data-acting="true"]')).to_have_count(0)
