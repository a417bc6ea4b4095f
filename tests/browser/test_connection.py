"""The page never shows a stale board as live, and no move is lost or doubled."""

from playwright.sync_api import expect

from tests.browser.scenes import vegas_round, write_a_number


class Line:
    """Stands between a page and its table's socket."""

    def __init__(self, page):
        self.works = True
        self.sockets = []
        page.route_web_socket("**/live?*", self._connect)

    def _connect(self, socket):
        self.sockets.append(socket)
        socket.connect_to_server().on_message(lambda message: self.works and socket.send(message))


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
