"""What a game counts for, as the page tells it: forfeits, games cut short, removals, hosts and one's own list."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

import serai
from tests.browser.scenes import play_a_vegas_turn, vegas_round
from tests.browser.test_together import open_a_table, take_a_seat
from tests.support.browser import call
from tests.support.games import cut, random_game
from tests.support.server import wait_for


def rated_game(north, east):
    """A record would make it a practice game, so it is opened as people open one."""
    take_a_seat(east, open_a_table(north, "vegas"), "East")
    north.press("Start with 2 players")
    for player in north, east:
        player.choose("borrow")
        player.confirm()
    play_a_vegas_turn(east)


def test_a_host_is_warned_and_forfeits_by_ending_a_rated_game_and_every_screen_says_so(visit):
    north, east = visit(size="laptop"), visit(by="touch", size="phone")
    rated_game(north, east)
    north.act("players")
    north.press("Manage East")
    north.press("Remove")
    north.sees("You forfeit this rated game by removing East")
    north.press("Cancel")
    north.press("Close")
    north.press("Delete the table")
    north.sees("You forfeit this rated game")
    north.press("Cancel")
    north.press("End the game")
    north.sees("You forfeit this rated game")
    north.act("agree")

    expect(east.page.locator(".final-score h2")).to_have_text("The game was ended early")
    expect(east.page.locator(".final-score th button")).to_have_text(["#1East", "ForfeitedNorth"])
    expect(east.page.locator(".final-remarks")).to_contain_text("North forfeited. The game was rated.")
    east.check_screen()
    north.press("Delete the table")
    north.sees("leaves only your own list")
    north.page.goto("/")
    expect(north.page.locator(".table-link .badge")).to_have_text("Forfeited")
    east.page.goto("/")
    expect(east.page.locator(".table-link")).to_contain_text("#1 of 2")


def test_the_best_score_wins_nothing_for_a_player_who_resigned(visit):
    game = next(game for seed in range(20) if (game := random_game("vegas", 2, seed=seed)).result().ranks == [1, 2])
    north = visit(size="laptop")
    table = north.sit_at(cut(game.record(), -1), others="human")
    north.act("players")
    north.press("Resign")
    north.sees("North forfeits and comes last")
    north.agree()
    last = game.record()["events"][-1]
    if last["seat"] == 1:
        table.play(1, last["move"])
    expect(north.page.locator(".final-score h2")).to_have_text("East wins")
    assert table.answer()["result"]["ranks"] == [1, 2]
    north.spare_the_coach()
    north.page.goto(table.path.replace("tables", "replays") + "?at=100000")
    expect(north.prompt).to_contain_text("East wins")
    expect(north.prompt).to_contain_text("North forfeited")


def test_a_game_is_aborted_before_all_have_moved_and_abandoned_by_agreement_after(visit):
    north, east = visit(size="laptop"), visit(by="touch", size="phone")
    north.sit_at(serai.new_game("vegas", 2, seed=1), friends={1: east})
    east.act("players")
    east.press("Abort the game")
    east.act("agree")
    expect(north.page.locator(".final-score h2")).to_have_text("The game was aborted")
    expect(north.page.locator(".final-score .rank")).to_have_count(0)
    north.sees("The game was not rated")

    table = north.sit_at(serai.new_game("vegas", 2, seed=1), friends={1: east})
    for seat in 0, 1:
        table.play(seat, "decline")
    north.act("players")
    north.press("Abandon the game")
    north.act("agree")
    east.sees("North offers to abandon the game")
    east.check_one_screen()
    east.check_screen()
    east.press("Play on")
    expect(north.page.locator(".banner")).to_have_count(0)
    table.call("POST", "/abandon")
    east.page.goto("/")
    east.pick(east.page.get_by_role("link", name="North offers to abandon the game"))
    east.press("Agree")
    east.act("agree")
    expect(north.page.locator(".final-score h2")).to_have_text("The game was abandoned")


def test_a_table_waits_for_its_player_and_closes_if_they_stay_away(visit, timed_server):
    north = visit(at=timed_server.url, by="touch", size="phone")
    table = north.sit_at(vegas_round(), others="easy", turn_seconds=600)
    timed_server.skip(601)
    expect(north.prompt).to_contain_text("closes in 2")
    north.sees("who forfeits if the table closes first")
    north.check_one_screen()
    north.page.goto("/")
    north.pick(north.page.get_by_role("link", name="The table waits for a player to return"))
    north.press("Take the seat back")
    north.page.wait_for_selector('[data-acting="true"]')
    timed_server.skip(601)
    north.sees("who forfeits if the table closes first")
    timed_server.skip(24 * 3600)
    expect(north.page.locator(".final-score h2")).to_have_text("The table closed")
    north.sees("North forfeited")
    assert table.answer()["result"]["ending"] == "closed"


def test_a_removed_guest_is_told_and_let_in_again_and_a_hosts_role_passes_on(visit, timed_server):
    north, east = visit(at=timed_server.url, by="keyboard"), visit(at=timed_server.url, by="touch", size="phone")
    link = open_a_table(north, "asara")
    take_a_seat(east, link, "East")
    north.press("Remove East")
    north.sees("East loses the seat")
    north.act("agree")
    east.sees("The host has removed you")
    expect(east.page.get_by_role("button", name="Take a seat")).to_have_count(0)
    north.check_screen()
    north.press("Let in again")
    north.act("agree")
    east.press("Take a seat")
    east.sees("You are in")
    expect(north.page.get_by_role("button", name="Remove East")).to_be_visible()
    expect(north.page.get_by_role("dialog")).to_have_count(0)

    north.page.goto("about:blank")
    east.sees("the role passes to a guest")
    north.page.goto(link)
    north.press("Leave")
    north.act("agree")
    east.sees("You are now the host")
    expect(east.page.get_by_role("button", name="Delete the table")).to_be_visible()


def test_any_table_can_be_dropped_from_ones_own_list_even_a_damaged_one(visit, timed_server):
    north = visit(at=timed_server.url, by="touch", size="phone")
    live, *damaged = [north.sit_at(vegas_round()) for _ in range(3)]
    north.page.goto("about:blank")
    with closing(sqlite3.connect(timed_server.database.removeprefix("sqlite:///"))) as database, database:
        for table in damaged:
            table_id = table.path.removeprefix("/tables/")
            database.execute("UPDATE tables SET sitting = '{', version = version + 1 WHERE id = ?", [table_id])
    north.page.goto("/")
    links = north.page.locator(".table-link")
    expect(links).to_have_count(3)
    north.check_screen()
    north.press("Drop from my list")
    north.sees("your seat stays yours")
    north.act("agree")
    expect(links).to_have_text(["A damaged table"] * 2)
    assert live.answer()["seats"] == [0]
    north.press("Drop from my list")
    north.act("agree")
    expect(links).to_have_count(1)
    north.pick(links)
    north.sees("stored game cannot be read")
    north.press("Drop from my list")
    north.act("agree")
    north.sees("Play with friends")
    expect(links).to_have_count(0)


def test_a_guest_takes_over_a_pause_from_a_host_who_has_vanished(visit, timed_server):
    north, east = visit(at=timed_server.url), visit(at=timed_server.url, by="touch", size="phone")
    table = north.sit_at(vegas_round(), friends={1: east}, turn_seconds=600)
    table.call("PATCH", json={"paused": True})
    north.page.close()
    east.sees("the role passes to a guest")

    def role_passed_on():
        timed_server.skip(180)
        return table.answer(1)["is_host"]

    wait_for(role_passed_on, "the role to pass on")
    east.sees("You are now the host")
    east.press("Restart the clock")
    expect(east.page.get_by_role("timer")).to_be_visible()


def test_a_changed_edition_is_marked_in_the_pages_language(visit, site):
    north = visit(language="ja").enrol("North")
    edition = next(game for game in call("GET", f"{site}/api/games")["games"] if game["name"] == "asara")["edition"]
    edition["recruit"]["cards"] += 1
    table = {"game": "asara", "seats": ["human", "human"], "edition": edition}
    north.page.goto(f"/tables/{call('POST', f'{site}/api/tables', north.token, json=table)['id']}")
    north.sees("serai-1\N{FULLWIDTH LEFT PARENTHESIS}変更あり")


def test_a_player_can_return_during_an_offer_and_is_told_when_their_seat_is_taken_over(visit, timed_server):
    east = visit(at=timed_server.url, by="touch", size="phone", language="zh-TW")
    table = east.sit_at(vegas_round(3), seat=1, turn_seconds=600)
    table.call("POST", "/resign", 2)
    call("DELETE", f"{timed_server.url}/api/me", table._tokens[2])
    timed_server.skip(601)
    take_back = east.page.locator(".banner .primary")
    expect(take_back).to_be_visible()
    table.call("POST", "/abandon")
    expect(east.page.locator(".banner")).to_have_count(2)
    expect(east.page.locator(".banner").first.locator(".primary")).to_be_in_viewport()
    east.pick(take_back)
    expect(take_back).to_have_count(0)

    secret = table.call("POST", "/seats/1/link")["url"].partition("#claim=")[2]
    timed_server.guest("West").post(table.path.removeprefix("/tables/"), "claim", secret=secret)
    east.sees("接手你的座位")
    east.act("players")
    expect(east.page.locator(".player-tag bdi").last).to_have_text("已離開的玩家")
