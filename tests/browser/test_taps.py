"""No tap does what the player did not mean, and nothing that they did vanishes."""

from playwright.sync_api import expect

import serai
from tests.browser.scenes import end_the_turn, play_a_vegas_turn, vegas_round, write_a_number
from tests.browser.test_together import open_a_table

BUTTONS = """() => Object.fromEntries([...document.querySelectorAll(".prompt-actions .button")].map((each) =>
  [each.matches(".take-back") ? "back" : each.matches(".primary") ? "last" : "other",
   each.getBoundingClientRect().x]))"""


def test_a_whole_game_of_double_taps_plays_each_step_once(visit):
    north = visit(by="touch", size="phone", double=True)
    table = north.sit_at(serai.new_game("vegas", 1, seed=1), seed=1)
    places = set()
    while not table.view()["is_over"]:
        if table.view()["board"]["phase"] == "vote":
            north.choose("decline")
        elif not north.page.locator('[data-action="confirm"], [data-move="refuse"]').count():
            write_a_number(north)
        places |= north.page.evaluate(BUTTONS).items()
        end_the_turn(north)
    assert table.answer()["step"] == sum("move" in event for event in table.call("GET", "/record")["events"])
    assert len(places) == len(dict(places)) == len({x for _, x in places}) == 3
    expect(north.page.locator(".final-score h2")).to_be_focused()
    expect(north.page.locator(".final-score .rank")).to_have_count(0)
    north.page.goto("/")
    expect(north.page.locator(".table-link .badge")).to_have_text(f"{table.view()['result']['scores'][0]} points")


def test_a_double_tap_on_take_back_undoes_one_step(visit):
    north = visit(double=True)
    table = north.sit_at(vegas_round())
    expect(north.prompt).to_be_focused()
    table.play(0, "write 1 A4", "done")
    expect(north.prompt).to_contain_text("Waiting")
    north.take_back()
    assert table.view()["board"]["turn"]["moves"] == ["write 1 A4"]


def test_with_confirmation_off_the_last_step_waits_a_moment_and_plays_itself(visit):
    north = visit(quick=True)
    north.stop_the_clock()
    table = north.sit_at(serai.new_game("vegas", 2, seed=1))
    north.choose("borrow")
    north.take_back()
    north.page.clock.run_for(3000)
    north.choose("decline")
    assert table.view()["board"]["vote"] is None
    north.page.clock.run_for(2000)
    expect(north.prompt).to_contain_text("Waiting")
    assert table.view()["board"]["vote"] == "decline"


def test_the_curtain_falls_while_others_move_and_stays_whoever_is_awaited(visit):
    device = visit()
    record = vegas_round(3).record()
    table = device.sit_at(record, others="local", friends={2: visit()}, names=[None, "East"])
    for name in "North", "East":
        device.press(f"I am {name}")
        play_a_vegas_turn(device)
    device.sees("The others are moving")
    table.play(2, "write 1 A4", "done")
    device.sees("Pass to North")
    table.call("POST", "/resign", json={"seat": 0})
    device.sees("Pass to East")
    expect(device.page.locator(".board-host")).to_have_count(0)


def test_on_a_slow_link_a_second_change_waits_and_a_refused_one_is_not_shown(visit):
    north = visit()
    north.excuse("status of 503")
    open_a_table(north, "vegas")
    held = []
    north.page.route("**/api/tables/*", lambda route: held.append(route), times=1)
    north.pick("summary")
    clock = north.page.get_by_label("Clock")
    with north.page.expect_request("**/api/tables/*"):
        clock.select_option("Slow: 2 days a turn")
    north.pick(north.page.get_by_label("List the table"))
    expect(north.page.get_by_role("button", name="Saving…")).to_be_disabled()
    with north.page.expect_response(lambda response: response.ok and response.request.method == "PATCH") as second:
        held[0].fulfill(status=503, json={"code": "server.disk_full", "params": {}, "detail": ""})
    assert second.value.request.post_data_json["listed"]
    north.sees("disk is full")
    expect(clock).to_have_value("No clock")
    expect(north.page.get_by_label("List the table")).to_be_checked()


def test_when_all_at_one_device_time_out_one_notice_names_them_all(visit, timed_server):
    device = visit(at=timed_server.url, size="phone", by="touch")
    table = device.sit_at(vegas_round(), others="local", names=[None, "East"], turn_seconds=3600)
    timed_server.skip(3600)
    device.sees("Bots are playing for North and East.")
    device.sees("The game waits for someone to take a seat back")
    device.press("Take the seats back")
    device.sees("Pass to North")
    assert [seat["absence"] for seat in table.answer()["players"]] == [None, None]
