import pytest

from tests.support.tables import codes, first_round, seated, timeless


@pytest.mark.parametrize(
    ("method", "action", "body"),
    [
        ("PATCH", "", {"paused": True}),
        ("DELETE", "", {}),
        ("POST", "/start", {}),
        ("POST", "/end", {}),
        ("POST", "/seats", {"kind": "easy"}),
        ("PUT", "/seats/0", {"kind": "easy"}),
        ("DELETE", "/seats/0", {}),
        ("POST", "/seats/0/link", {}),
        ("PUT", "/muted/someone", {}),
        ("DELETE", "/muted/someone", {}),
    ],
)
def test_only_the_host_runs_the_table(north, south, method, action, body):
    table = seated("vegas", north, south)
    assert south.refused(method, f"/api/tables/{table}{action}", **body) == (403, "host_only")


def test_a_guest_who_is_removed_before_the_start_cannot_come_back(north, south):
    table = seated("vegas", north, south, start="host")
    assert north.ok("DELETE", f"/api/tables/{table}/seats/1")["players"][1]["kind"] == "open"
    assert south.refused("POST", f"/api/tables/{table}/join") == (403, "removed")
    assert south.refused("POST", f"/api/tables/{table}/chat", text="Why?") == (403, "removed")


def test_a_player_who_is_removed_mid_game_becomes_a_spectator_and_a_bot_goes_on(north, south, spectator):
    table = seated("vegas", north, south)
    with south.socket(table, "?seat=1") as socket:
        socket.receive()
        north.ok("DELETE", f"/api/tables/{table}/seats/1")
        seen = socket.receive_until(lambda answer: answer["view"]["to_act"] == [0])
    assert timeless(seen) == timeless(spectator.look(table))
    assert north.post(table, "end")["result"]["resigned"] == [1]


def test_the_host_cannot_take_a_guests_seat(north, south):
    table = seated("vegas", north, south, practice=True)
    assert north.refused("PUT", f"/api/tables/{table}/seats/1", kind="local") == (403, "not_your_seat")


def test_chat_stays_text_and_keeps_the_latest_lines(north, east, spectator):
    table = seated("vegas", north)
    north.post(table, "chat", text="<script>alert(1)</script>\r\nhi")
    east.post(table, "chat", text="Watching")
    lines = [(line["name"], line["text"]) for line in spectator.look(table)["chat"]]
    assert lines == [("North", "<script>alert(1)</script> hi"), ("East", "Watching")]
    assert north.refused("POST", f"/api/tables/{table}/chat", text="x" * 501) == (422, "chat")


def test_a_muted_player_plays_on_but_cannot_chat(north, south):
    table = seated("vegas", north, south)
    north.ok("PUT", f"/api/tables/{table}/muted/{south.id}")
    assert south.refused("POST", f"/api/tables/{table}/chat", text="Hello") == (403, "muted")
    assert south.play(table)["muted"] == [south.id]
    north.ok("DELETE", f"/api/tables/{table}/muted/{south.id}")
    assert south.post(table, "chat", text="Hello")["chat"][0]["text"] == "Hello"


def test_a_reissued_link_moves_a_lost_seat_once_and_the_table_is_told(north, south, east):
    table = first_round(north, south)
    before = south.play(table)
    secret = north.post(table, "seats/1/link")["url"].partition(f"/tables/{table}#claim=")[2]
    assert north.refused("POST", f"/api/tables/{table}/claim", secret=secret) == (409, "already_seated")
    claimed = east.post(table, "claim", secret=secret)
    assert (claimed["view"], claimed["step"], codes(claimed)) == (
        before["view"],
        before["step"],
        ["link_reissued", "claimed"],
    )
    assert south.look(table)["seat"] is None
    assert south.refused("POST", f"/api/tables/{table}/claim", secret=secret) == (404, "no_link")


def test_a_bots_seat_has_no_link(north):
    table = seated("asara", north, bots=["easy"])
    assert north.refused("POST", f"/api/tables/{table}/seats/1/link") == (409, "not_a_person")


def test_a_game_that_the_host_ends_takes_no_more_moves(north, south):
    table = first_round(north, south)
    before = south.look(table)
    assert north.post(table, "end")["result"]["ended_early"]
    view = south.look(table)["view"]
    assert (view["to_act"], view["legal_moves"]) == ([], [])
    move = before["view"]["legal_moves"][0]
    assert south.refused("POST", f"/api/tables/{table}/moves", move=move, step=before["step"]) == (409, "over")


def test_a_deleted_table_is_gone_for_everyone(north, south):
    table = seated("vegas", north, south)
    with south.socket(table) as socket:
        socket.receive()
        assert north.send("DELETE", f"/api/tables/{table}").status_code == 204
        assert socket.receive()["code"] == "server.no_table"
    assert south.refused("GET", f"/api/tables/{table}") == (404, "no_table")
    assert south.ok("GET", "/api/me/tables") == {"tables": []}
