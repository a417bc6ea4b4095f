"""Alerts in the page. The browser's push service is replaced by a receiver on loopback."""

import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import serai
from tests.support.browser import CLUB, HTTP, call
from tests.support.receivers import Phone, Receiver
from tests.support.server import NO_RATE_LIMITS, running_server, wait_for

PUSH_SERVICE = """(subscription) => {
  const made = { toJSON: () => subscription, unsubscribe: async () => localStorage.removeItem("subscribed") };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? made : null);
  PushManager.prototype.subscribe = async () => {
    if (!subscription) throw new DOMException("No push service", "AbortError");
    localStorage.subscribed = true;
    return made;
  };
  navigator.setAppBadge = async (count) => { window.badge = count };
}"""
SPY_ON_THE_WORKER = """() => {
  self.shown = [];
  registration.showNotification = async (title, { tag, renotify, data }) => shown.push({ title, tag, renotify, data });
  navigator.setAppBadge = async (count) => { self.badge = count };
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
IPHONE = """
  Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)" });
  delete window.Notification;
"""


def ask_for_notifications(visitor, subscription):
    """Seat the visitor second at a game of Asara. Returns the table, the first seat's move, and the service worker."""
    visitor.context.grant_permissions(["notifications"])
    visitor.page.add_init_script(f"({PUSH_SERVICE})({json.dumps(subscription)}); document.hasFocus = () => false")
    game = serai.new_game("asara", 2, seed=1)
    table = visitor.sit_at(game, seat=1)
    visitor.act("settings")
    with visitor.context.expect_event("serviceworker") as started:
        visitor.pick(visitor.page.get_by_label("Notify me"))
    visitor.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    started.value.evaluate(SPY_ON_THE_WORKER)
    return table, next(move for move in game.legal_moves(0) if move.startswith("place coin")), started.value


def test_a_turn_is_pushed_to_a_hidden_page_whose_worker_shows_it_and_counts_it(visit, tmp_path):
    with Receiver() as receiver, running_server(tmp_path, *NO_RATE_LIMITS, "--push-services", receiver.url) as server:
        east, phone = visit(server.url, by="keyboard", size="phone"), Phone(receiver)
        table, move, worker = ask_for_notifications(east, phone.subscription)
        east.press("Send a test")
        assert phone.wait_for(1)["title"] == "Serai"
        east.check_screen()
        east.page.evaluate(HIDE)
        table.play(0, move)
        note = phone.wait_for(2)
        east.page.wait_for_function("() => window.badge === 1")
        worker.evaluate("(data) => { dispatchEvent(new PushEvent('push', { data })) }", json.dumps(note))
        shown = {"title": "Your turn", "tag": table.path, "renotify": True, "data": server.url + table.path}
        assert wait_for(lambda: worker.evaluate("shown")) == [shown]
        assert worker.evaluate("badge") == 1
        east.pick(east.page.get_by_label("Notify me"))
        wait_for(lambda: not east.context.request.get("/api/me/alerts").json()["subscribed"])
        east.page.goto("about:blank")


def test_without_push_an_open_tab_still_calls_and_its_sound_is_unlocked_after_a_reload(visit):
    east = visit()
    east.page.add_init_script("""
        window.AudioContext = class extends AudioContext { state = "suspended"; resume() { window.unlocked = true } };
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { window.sounded = true };
    """)
    table, move, worker = ask_for_notifications(east, None)
    east.sees("They come only while the table is open in a tab")
    east.pick(east.page.get_by_label("Play a sound"))
    east.page.reload()
    east.settle()
    assert not east.page.evaluate("window.unlocked")
    east.page.keyboard.press("a")
    assert east.page.evaluate("window.unlocked")
    table.play(0, move)
    east.page.wait_for_function("() => window.sounded")
    assert [(each["title"], each["renotify"]) for each in wait_for(lambda: worker.evaluate("shown"))] == [
        ("Your turn", True)
    ]


@pytest.mark.parametrize(
    ("host", "device", "advice"),
    [
        ("127.0.0.1", IPHONE, "Serai must be on the Home Screen"),
        (CLUB, IPHONE, "This device needs two things"),
        (CLUB, "", "Notifications need an HTTPS address"),
    ],
    ids=["iPhone", "iPhone on HTTP", "HTTP"],
)
def test_the_settings_say_what_this_device_needs(visit, site, host, device, advice):
    north = visit(site.replace("127.0.0.1", host), size="phone")
    north.page.add_init_script(device)
    north.page.goto("/")
    north.act("settings")
    north.sees(advice)
    expect(north.page.get_by_label("Notify me")).to_be_disabled()


@pytest.mark.parametrize("game", serai.GAMES)
def test_an_invitation_unfolds_with_a_title_and_a_picture(site, game):
    token = call("POST", f"{site}/api/players", json={"name": "North"})["token"]
    table = call("POST", f"{site}/api/tables", token, json={"game": game, "seats": ["human"] * 2})["id"]
    html = HTTP.get(f"{site}/tables/{table}").text
    tags = dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', html))
    assert tags["title"] == f"Join a game of {serai.new_game(game, 2).rules.title}"
    assert "North" not in html
    picture = Image.open(io.BytesIO(HTTP.get(tags["image"]).content))
    assert picture.size == (int(tags["image:width"]), int(tags["image:height"]))
    assert HTTP.get(f"{site}/tables/nothing").text == HTTP.get(site).text
