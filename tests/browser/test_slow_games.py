"""The next game, time banks, holidays, notes, and the chat's history."""

import re

from playwright.sync_api import expect

from tests.browser.scenes import play_a_vegas_turn, vegas_round
from tests.support.browser import SIZES, call
from tests.support.server import running_server
from tests.support.slow import DAY


def test_next_game_leads_through_the_tables_by_the_time_left(visit):
    north = visit(by="touch", size="phone", double=True)
    later, sooner = (north.sit_at(vegas_round(), turn_seconds=days * DAY + DAY // 2) for days in (6, 2))
    next_game = north.page.locator('[data-action="next-game"]')
    north.page.goto("/")
    expect(north.page.locator(".concern")).to_have_text(["2 days left to move", "6 days left to move"])
    north.act("next-game")
    expect(north.page).to_have_url(re.compile(sooner.path))
    play_a_vegas_turn(north)
    expect(next_game.locator(".badge")).to_have_text("1")
    expect(north.page).to_have_url(re.compile(sooner.path))
    for size in [*SIZES, "phone"]:
        north.resize(size)
        north.check_one_screen()
    north.act("next-game")
    expect(north.page).to_have_url(re.compile(later.path))
    north.page.wait_for_selector('[data-acting="true"]')
    expect(next_game).to_have_count(0)


def test_a_bank_is_chosen_and_a_holiday_stops_it_for_all_to_see(visit):
    north, east = visit(by="keyboard", size="laptop").enrol("North"), visit(size="small phone").enrol("East")
    tables = f"{north.site}/api/tables"
    table = call("POST", tables, north.token, json={"game": "asara", "seats": ["human", "human"]})["id"]
    north.page.goto(f"/tables/{table}")
    north.pick("details:has(select) > summary")
    with north.page.expect_response(lambda response: response.request.method == "PATCH"):
        north.page.get_by_label("Clock").select_option("Slow bank: 3 days + 12 hours")
    terms = call("POST", f"{tables}/{table}/join", east.token)
    assert (terms["bank_seconds"], terms["increment_seconds"]) == (3 * DAY, DAY / 2)

    north.page.goto("/")
    north.act("holiday")
    north.page.get_by_label("Length").select_option("5 days")
    north.check_screen()
    north.act("agree")
    north.sees("7 days left to move")
    east.page.goto("/")
    east.sees("North (on holiday until")
    east.page.goto(f"/tables/{table}")
    expect(east.prompt).to_contain_text("North (on holiday until")
    east.check_one_screen()
    east.act("players")
    expect(east.page.locator(".time-used").last).to_have_text("0:00 used3d 0h in the bank")
    east.check_screen()

    north.act("holiday")
    north.press("End my holiday")
    north.sees("2 days left to move")
    assert call("GET", f"{north.site}/api/me/holiday", north.token)["days_left"] == 29


def test_notes_survive_a_reload_and_an_edit_elsewhere_and_stay_behind_the_curtain(visit):
    north = visit(size=(1700, 900))
    table = north.sit_at(vegas_round(), others="local")
    notes = north.page.get_by_label("Private notes")

    def open_notes():
        north.act("lift-curtain")
        north.pick(north.page.get_by_label("My notes"))

    north.act("chat")
    open_notes()
    notes.fill("Go for golf")
    north.sees("Saved.")
    north.page.reload()
    north.page.wait_for_selector(".curtain")
    open_notes()
    expect(notes).to_have_value("Go for golf")
    north.excuse("409")
    table.call("PUT", "/note", json={"text": "Go for golf\nFrom the phone"})
    notes.fill("Go for golf\nFrom the laptop")
    expect(notes).to_have_value("Go for golf\nFrom the phone\nFrom the laptop")
    north.sees("Saved.")
    north.check_screen()
    play_a_vegas_turn(north)
    north.page.wait_for_selector(".curtain")
    expect(notes).to_have_count(0)
    north.act("lift-curtain")
    expect(notes).to_have_value("")


def test_the_chat_has_dates_earlier_lines_muting_and_the_spectators_lines_at_the_end(visit, tmp_path):
    with running_server(tmp_path, "--limit", "chat_lines_per_minute=100") as server:
        north, watcher = visit(server.url, by="touch", size="phone"), visit(server.url).enrol("Watcher")
        table = north.sit_at(vegas_round())
        for number in range(53):
            table.call("POST", "/chat", 1, json={"text": f"Line {number}"})
        watcher.page.goto(table.path)
        watcher.settle()
        watcher.act("chat")
        watcher.sees("only spectators read what you say")
        watcher.page.get_by_label("Message").fill("Psst")
        watcher.press("Send")
        expect(watcher.page.locator(".chat li").last).to_contain_text("Psst")
        watcher.page.close()

        lines = north.page.locator(".chat li p")
        north.act("chat")
        north.press("Earlier lines")
        table.call("POST", "/chat", 1, json={"text": "Line 53"})
        expect(lines).to_have_text([f"Line {number}" for number in range(54)])
        expect(north.page.locator(".chat .day").first).to_have_text(re.compile(r"\w+day, \w+ \d+, \d{4}"))
        north.press("Mute East for me")
        north.act("agree")
        expect(lines).to_have_count(0)

        north.page.reload()
        table.call("POST", "/end")
        north.page.wait_for_selector('[data-action="score"]')
        north.act("chat")
        expect(lines).to_have_text(["Psst"])
        north.pick(north.page.get_by_text("Muted for you: 1"))
        north.check_screen()
        north.press("Unmute East")
        expect(lines).to_have_count(50)
        north.page.close()
