"""The owner's console, and a club for members only."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.owners import acts_of, done, make_owner, new_owner, rated_game
from tests.support.server import NO_RATE_LIMITS, Client, running_server
from tests.support.tables import seated


@pytest.fixture(scope="module")
def server(driver, tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("console"), *NO_RATE_LIMITS) as server:
        yield server


def test_the_first_owner_closes_the_club_and_invites_a_member(visit, server):
    owner = visit(server.url, by="keyboard", size="laptop")
    owner.page.goto(re.search(r"\S+/#owner=\S+", server.output())[0])
    owner.page.get_by_label("Your name").fill("Keeper")
    owner.act("agree")
    owner.page.get_by_label("The club's name").fill("The Caravan")
    owner.pick(owner.page.get_by_label("Members only"))
    owner.act("save-club")
    owner.sees("Saved")
    owner.check_screen()
    owner.act("invite")
    link = owner.page.get_by_role("textbox", name="Invite members").input_value()

    guest = visit(server.url, by="touch", size="phone", language="ja")
    guest.page.goto("/")
    guest.sees("このクラブは会員制です")
    expect(guest.page.locator(".game-card a")).to_have_text(["ルール", "ルール"])
    guest.page.goto(link)
    guest.page.locator("dialog input").fill("Guest of honour")
    guest.check_screen()
    with guest.page.expect_response("**/api/tables") as listed:
        guest.act("agree")
    assert listed.value.ok
    expect(guest.page.locator("h1")).to_have_text("The Caravan")
    new_owner(server).ok("PATCH", "/api/admin/club", members_only=False)


def test_an_owner_on_a_phone_merges_a_player_closes_a_table_and_voids_a_result(visit, server):
    lost, rival = server.guest("Lost"), server.guest("Rival")
    server.guest("Found")
    rated_game(lost, rival)
    seated("asara", lost, rival)
    owner = visit(server.url, by="touch", size="phone", double=True).enrol("Deputy")
    client = Client(server, owner.token)
    make_owner(server, client.ok("GET", "/api/me")["id"])
    owner.page.goto("/")
    owner.act("console")
    for tab, buttons in {
        "Players": ["Manage: Lost", "Merge into another", "Choose: Found"],
        "Results": ["Void"],
        "Tables": ["Call off"],
    }.items():
        owner.pick(owner.page.get_by_role("link", name=tab, exact=True))
        for button in buttons:
            owner.press(button)
        owner.check_screen()
        owner.act("agree")
        expect(owner.page.locator("dialog")).to_have_count(0)
    owner.page.goto("/admin/log")
    owner.sees("Merged another player into this one · Found")
    assert acts_of(client)[:3] == ["closed_table", "voided", "merged"]


def test_a_dropped_table_is_put_back_from_the_home_page(visit, server):
    player = visit(server.url).enrol("North")
    client = Client(server, player.token)
    done(client, "DELETE", f"/api/me/tables/{client.create('asara', ['human', 'human'])}")
    player.page.goto("/")
    player.pick("summary")
    player.press("Put back")
    expect(player.page.locator(".table-link")).to_have_count(1)
    expect(player.page.locator("summary")).to_have_count(0)
