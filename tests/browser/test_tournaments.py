"""Organising a tournament, playing in it, and following it on the room's screen."""

import re

from playwright.sync_api import expect

from tests.support.browser import call


def test_an_evening_from_the_form_to_the_winner(visit):
    organiser, guest = visit(by="keyboard", size="laptop"), visit(by="touch", language="ja", size="phone", double=True)
    page = organiser.page
    page.goto("/tournaments/new")
    page.get_by_label("The tournament's name").fill("<b>Club night</b>")
    page.get_by_label("Your name").fill("North")
    page.get_by_label("Rounds", exact=True).select_option("2")
    organiser.check_screen()
    organiser.act("open")
    expect(page.locator("h1")).to_have_text("<b>Club night</b>")

    guest.page.goto(page.url)
    guest.page.locator(".tournament-entry input").fill("南")
    guest.act("join")
    expect(guest.page.locator('[data-action="join"]')).to_have_count(0)
    token = call("POST", f"{organiser.site}/api/players", json={"name": "East"})["token"]
    call("POST", page.url.replace("/tournaments/", "/api/tournaments/") + "/join", token)
    organiser.act("manage")
    organiser.sees("East")
    expect(page.locator("dialog li")).to_have_count(2)
    page.keyboard.press("Escape")
    organiser.act("start")
    organiser.act("agree")
    expect(guest.page).to_have_url(re.compile("/tables/"))
    first_table = guest.page.url
    guest.act("players")
    guest.act("standings")
    expect(guest.page).to_have_url(page.url)
    guest.pick(guest.page.locator('main a[href^="/tables/"]').first)
    expect(guest.page).to_have_url(first_table)

    organiser.press("Stop round 1")
    organiser.act("agree")
    guest.sees("ゲームは途中で終了しました")
    organiser.act("enter")
    page.get_by_role("textbox", name="南").fill("40")
    page.get_by_role("textbox", name="East").fill("30")
    organiser.check_screen()
    organiser.act("save")
    organiser.sees("entered by the organiser")
    organiser.act("start")
    organiser.act("agree")
    expect(guest.page.locator('[data-action="onward"]')).to_have_text("次の対局へ")
    guest.act("onward")
    expect(guest.page).not_to_have_url(first_table)

    organiser.press("End the tournament")
    organiser.act("agree")
    guest.act("onward")
    guest.sees(re.compile("優勝.南"))
    guest.check_screen()


def test_the_rooms_screen_holds_the_largest_field(visit):
    room = visit(size="laptop", language="zh-Hant").enrol("Organiser")
    terms = {"name": "Open", "game": "asara", "real_tables": True}
    path = f"/tournaments/{call('POST', f'{room.site}/api/tournaments', room.token, json=terms)['id']}"
    for number in range(64):
        call("POST", f"{room.site}/api{path}/entrants", room.token, json={"name": f"Player {number}"})
    call("PUT", f"{room.site}/api{path}/rounds/1", room.token)
    room.page.goto(f"{path}/screen")
    expect(room.page.locator(".tournament-ranks li")).to_have_count(64)
    expect(room.page.locator(".tournament-screen img")).to_be_visible()
    assert room.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    room.check_screen()


def test_the_home_page_puts_a_players_own_events_above_the_games_and_keeps_them_fresh(visit):
    organiser, guest = (visit(by="touch", size="phone", double=True).enrol(name) for name in ("North", "South"))
    organiser.page.goto("/tournaments/new")
    organiser.page.get_by_label("The tournament's name").fill("By invitation")
    listed = organiser.page.get_by_label("Tell the club")
    organiser.pick(listed)
    expect(listed).not_to_be_checked()
    organiser.act("open")
    expect(organiser.page.locator("h1")).to_have_text("By invitation")
    url = organiser.page.url.replace("/tournaments/", "/api/tournaments/")
    for each in organiser, guest:
        call("POST", f"{url}/join", each.token)

    guest.page.goto("/")
    current = guest.page.locator('[data-home="current"]')
    expect(current).to_contain_text("By invitation")
    expect(current).to_be_in_viewport()
    guest.check_screen()
    call("PUT", f"{url}/rounds/1", organiser.token)
    call("POST", f"{guest.site}/api/paper/dealers", guest.token, json={"players": 2})
    guest.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(current).to_contain_text("Under way")
    expect(current.locator('a[href^="/dealers/"]')).to_be_visible()
