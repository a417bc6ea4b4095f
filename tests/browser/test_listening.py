"""Inviting a user's bot from the form for a new table."""

from playwright.sync_api import expect

from tests.browser.test_home import answer_of
from tests.support.browser import call


def test_a_bot_that_is_online_is_invited_from_the_form_and_one_that_has_gone_leaves_no_table(visit):
    north = visit(by="touch", size=(390, 664), double=True).enrol("North")
    token = call("POST", f"{north.site}/api/players", json={"name": "Robot", "bot": True})["token"]
    address, offer = f"{north.site}/api/me/listening", {"games": ["asara"], "tables": 1}
    call("PUT", address, token, json=offer)
    north.page.goto("/")
    north.pick('[data-game="asara"] .button.primary')
    north.page.get_by_label("Invite Robot").check()
    north.check_screen()

    call("PUT", address, token, json={**offer, "games": ["vegas"]})
    north.excuse("409")
    north.pick('dialog [type="submit"]')
    expect(north.page.get_by_text("That bot is not online")).to_be_visible()
    assert call("GET", f"{north.site}/api/me/tables", north.token)["tables"] == []

    call("PUT", address, token, json=offer)
    north.pick('dialog [type="submit"]')
    north.page.wait_for_url("**/tables/*")
    seen = answer_of(north)
    assert (seen["status"], [seat["name"] for seat in seen["players"]]) == ("playing", ["North", "Robot", None])
    north.context.request.delete("/api/me/listening", headers={"Authorization": f"Bearer {token}"})
