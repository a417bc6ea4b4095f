"""A player with two devices: links, signing out, recovery, a seat's new link, and being forgotten."""

import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import vegas_round
from tests.support.browser import call
from tests.support.tables import nearly_over


def open_profile(visitor):
    visitor.page.goto("/")
    visitor.act("profile")
    visitor.page.wait_for_selector(".devices")


def is_called(visitor, name):
    expect(visitor.page.locator('[data-action="profile"]')).to_have_text(name)


def is_a_stranger(visitor):
    expect(visitor.page.locator('[data-action="sign-in"]')).to_be_visible()


def write_down_a_code(visitor):
    visitor.press("Make a recovery code")
    code = visitor.page.locator(".recovery-code").inner_text()
    visitor.check_screen()
    visitor.press("I have written it down")
    return code


def test_a_private_link_carries_a_player_to_another_device_until_it_is_revoked(visit):
    laptop, phone = visit(), visit(by="touch")
    table = laptop.sit_at(vegas_round())
    open_profile(laptop)
    laptop.page.get_by_label("Your name").fill("West")
    laptop.press("Save")
    is_called(laptop, "West")
    laptop.press("Make a private link")
    link = laptop.page.get_by_label("Your private link").input_value()
    laptop.page.goto(link)
    laptop.sees("This device is West already")

    phone.page.goto(link)
    phone.sees("brings West and all of their games")
    phone.press("Sign in here")
    phone.sees("West and East")
    assert "#" not in phone.page.url
    open_profile(phone)
    phone.check_screen()
    phone.page.goto(table.path)
    phone.settle()

    open_profile(laptop)
    devices = laptop.page.locator(".devices li")
    expect(devices).to_have_count(2)
    expect(devices.first).to_contain_text("This one")
    expect(devices.last).to_contain_text("Last used")
    phone.excuse("401")
    laptop.press("Revoke")
    laptop.act("agree")
    expect(laptop.page.get_by_role("button", name="Revoke")).to_have_count(0)
    expect(devices).to_have_count(1)
    phone.sees("signed out")
    with phone.page.expect_event("load"):  # The home page finds that it was signed out, and loads again.
        phone.pick(".brand")
    phone.sees("Play against bots")
    is_a_stranger(phone)
    expect(phone.page.locator(".table-link", has_text="West")).to_have_count(0)


def test_the_last_device_is_warned_and_a_recovery_code_brings_its_player_back(visit):
    north = visit(by="keyboard").enrol("North")
    north.excuse("404")
    open_profile(north)
    north.act("sign-out")
    north.sees("This is North's last device, and there is no recovery code")
    code = write_down_a_code(north)
    north.sees("Check that you still have North's recovery code")
    north.act("agree")
    is_a_stranger(north)
    assert north.context.cookies() == []

    north.act("sign-in")
    field = north.page.get_by_role("textbox", name="Recovery code")
    field.fill("A" * 20)
    north.press("Sign in")
    north.sees("This recovery code is mistyped")
    north.check_screen()
    field.fill(code.lower().replace("-", " "))
    north.press("Sign in")
    is_called(north, "North")


@pytest.mark.parametrize("answer", [write_down_a_code, lambda visitor: visitor.press("No thanks")], ids=["yes", "no"])
def test_a_finished_game_offers_a_code_until_the_offer_is_answered(visit, answer):
    north = visit(by="touch", size="phone")
    north.sit_at(vegas_round()).call("POST", "/end")
    offer = north.page.locator(".recovery-offer")
    expect(offer).to_be_in_viewport(ratio=1)
    north.check_one_screen()
    answer(north)
    expect(offer).to_have_count(0)
    north.page.reload(wait_until="networkidle")
    north.page.wait_for_selector('[data-action="score"]')
    expect(offer).to_have_count(0)


def test_a_guest_is_asked_for_a_name_before_sitting_down_with_friends(visit, site):
    north, guest = visit().enrol("North"), visit().enrol("Guest")
    table = call("POST", f"{site}/api/tables", north.token, json={"game": "vegas", "seats": ["human"] * 3})
    guest.page.goto(f"/tables/{table['id']}")
    guest.page.get_by_label("Your name").fill("East")
    guest.press("Take a seat")
    guest.sees("You are in")
    assert call("GET", f"{site}/api/tables/{table['id']}")["players"][1]["name"] == "East"


def test_anothers_link_warns_the_player_whom_it_would_replace(visit, site):
    north, south = visit().enrol("North"), visit().enrol("South")
    north.page.goto(call("POST", f"{site}/api/me/links", south.token)["url"])
    north.sees("This is North's last device")
    north.press("Sign in here")
    is_called(north, "South")


@pytest.mark.parametrize(("known_as", "typed"), [(None, None), ("ゲスト", "West")])
def test_whoever_has_no_name_takes_a_seats_name_or_gives_another(visit, site, known_as, typed):
    north, newcomer = visit(), visit(by="touch")
    table = north.sit_at(vegas_round())
    if known_as:
        newcomer.enrol(known_as)
    newcomer.page.goto(table.call("POST", "/seats/1/link")["url"])
    field = newcomer.page.get_by_label("Your name")
    expect(field).to_have_value("East")
    if typed:
        field.fill(typed)
    with newcomer.page.expect_event("load"):  # Closing a browser in the middle of a reload can hang.
        newcomer.press("Take the seat")
    newcomer.page.wait_for_selector('[data-acting="true"]')
    assert newcomer.context.request.get("/api/me").json()["name"] == (typed or "East")
    assert [seat["name"] for seat in table.answer()["players"]] == ["North", typed or "East"]


def test_a_spent_link_says_so_and_makes_no_player(visit):
    north, stranger = visit(), visit()
    stranger.excuse("404")
    stranger.page.goto(f"{north.sit_at(vegas_round()).path}#claim=spent")
    stranger.sees("This link is unknown, used up or revoked")
    assert stranger.context.cookies() == []


def test_past_games_show_no_place_for_a_forfeit_or_a_lone_player(visit):
    north = visit()
    alone = north.sit_at(nearly_over("vegas", 1))
    alone.call("POST", "/end")
    beaten = north.sit_at(nearly_over("vegas", 2, events_left=12), others="easy")
    beaten.call("POST", "/resign")
    north.page.wait_for_selector('[data-action="replay"]')
    north.page.goto("/results")
    forfeit, lone = (north.page.locator(".ruled li").nth(index) for index in range(2))
    expect(forfeit).to_contain_text("Forfeited")
    expect(lone).to_contain_text("Ended early")
    assert "#" not in forfeit.inner_text() + lone.inner_text()


def test_a_player_downloads_their_games_and_is_forgotten(visit):
    north = visit(by="touch")
    table = north.sit_at(vegas_round())
    open_profile(north)
    north.press("Forget me")
    with north.page.expect_download() as download:
        north.pick(north.page.get_by_role("link", name="Download my games").last)
    assert json.loads(ZipFile(download.value.path()).read("player.json"))["name"] == "North"
    expect(north.page.locator('[data-action="agree"]')).to_be_disabled()
    north.pick(north.page.get_by_label("I understand that this cannot be undone"))
    north.check_screen()
    north.act("agree")
    is_a_stranger(north)
    assert [seat["name"] for seat in table.answer(1)["players"]] == ["Former player", "East"]
