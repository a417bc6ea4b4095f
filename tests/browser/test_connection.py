"""The page never shows a stale board as live, and no move is lost or doubled."""

import re

from playwright.sync_api import expect

from tests.browser.scenes import vegas_round, write_a_number
from tests.support.games import random_game


class Line:
    """Stands between a page and its table's socket."""

    def __init__(self, page):
        self.works = True
        self.sockets = []
        self.altered = lambda message: message
        page.route_web_socket("**/live?*", self._connect)

    def _connect(self, socket):
        self.sockets.append(socket)
        socket.connect_to_server().on_message(lambda message: self.works and socket.send(self.altered(message)))


def test_a_cut_link_shows_as_offline_and_the_page_catches_up_by_itself(visit):
    north = visit()
    north.stop_the_clock()
    line = Line(north.page)
    table = north.sit_at(vegas_round())
    line.works = False
    line.sockets[-1].close()
    north.sees("Offline")
    expect(north.page.locator('[data-legal="true"][data-target^="pair"]')).to_have_count(0)
    table.play(0, "write 1 A4", "done")
    line.works = True
    north.page.clock.run_for(1000)
    expect(north.prompt).to_contain_text("Waiting for East")


def test_after_a_cut_only_the_end_of_the_log_is_fetched_unless_it_does_not_fit(visit):
    def cut_and_return(sockets):
        line.sockets[-1].close()
        north.sees("Offline")
        north.page.clock.run_for(2000)
        expect(north.page.get_by_text("Offline")).to_have_count(0)
        assert len(line.sockets) == sockets
        assert entries.all_text_contents() == whole

    north = visit()
    north.stop_the_clock()
    line = Line(north.page)
    table = north.sit_at(random_game("asara", 2, 120).record())
    north.act("log")
    entries = north.page.locator(".log li")
    expect(entries.first).to_be_attached()
    whole = entries.all_text_contents()
    cut_and_return(sockets=2)
    line.altered = lambda message: re.sub(r'"log_from":[1-9]\d*', '"log_from":100000', message)
    cut_and_return(sockets=4)
    skipped = len(table.view()["log"]) - 60
    assert len(whole) > 60
    assert [int(socket.url.rpartition("log_from=")[2]) for socket in line.sockets] == [0, skipped, skipped, 0]


def test_a_silent_socket_is_noticed(visit):
    north = visit()
    north.stop_the_clock()
    line = Line(north.page)
    north.sit_at(vegas_round())
    line.works = False
    north.page.clock.run_for(16_000)
    north.sees("Offline")


def test_a_move_is_played_once_whether_the_request_or_its_answer_is_lost(visit):
    north = visit()
    north.excuse("net::ERR_FAILED")
    table = north.sit_at(vegas_round())
    fates = ["request lost", "answer lost", "delivered"]

    def deliver(route):
        fate = fates.pop(0)
        answer = None if fate == "request lost" else route.fetch()
        route.fulfill(response=answer) if fate == "delivered" else route.abort()

    north.page.route("**/moves?*", deliver)
    write_a_number(north)
    assert (fates, table.answer()["step"]) == ([], 1)
    expect(north.note).to_be_hidden()


def test_a_refused_move_is_explained_and_can_be_made_again(visit):
    north = visit(language="zh-TW")
    north.excuse("status of 503")
    table = north.sit_at(vegas_round())
    problem = {"code": "server.disk_full", "params": {}, "detail": "The disk is full"}
    north.page.route("**/moves?*", lambda route: route.fulfill(status=503, json=problem), times=1)
    north.choose("pair-1", "lot-A4")
    expect(north.note).to_contain_text("磁碟已滿")
    north.choose("lot-A4")
    assert table.view()["board"]["turn"]["moves"] == ["write 1 A4"]


def test_two_tabs_agree(visit):
    north = visit()
    table = north.sit_at(vegas_round())
    first, second = north.page, north.context.new_page()
    second.goto(table.path)
    write_a_number(north)
    expect(first.locator('[data-action="take-back"]')).to_be_visible()
    north.page = second
    north.take_back()
    expect(first.locator('[data-action="take-back"]')).to_be_hidden()
    assert table.view()["board"]["turn"]["moves"] == []
