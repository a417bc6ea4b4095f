import io
import json
from zipfile import ZipFile

from tests.support.clock import ServerWithClock
from tests.support.tables import seated, timeless


def test_a_note_is_only_for_its_writer_in_its_seat(north, south, east, spectator):
    table = north.create("vegas", ["human", "local", "human"])
    path = f"/api/tables/{table}/note"
    assert north.refused("PUT", path, text="Early") == (409, "not_started")
    south.post(table, "join")
    before = [timeless(client.look(table)) for client in (north, south, spectator)]
    for writer in north, south:
        writer.ok("PUT", path, text="Mine")
    assert [timeless(client.look(table)) for client in (north, south, spectator)] == before
    north.play(table, "decline", 0)
    assert [north.ok("GET", path + tail)["text"] for tail in ("", "?seat=1")] == ["Mine", ""]
    assert south.refused("GET", f"{path}?seat=0") == (403, "not_your_seat")
    assert east.refused("GET", path) == (403, "not_seated")
    east.post(table, "claim", secret=north.post(table, "seats/2/link")["url"].partition("=")[2])
    assert east.ok("GET", path)["text"] == ""


def test_a_note_keeps_its_lines_and_is_not_overwritten_from_a_stale_copy(north):
    path = f"/api/tables/{seated('vegas', north)}/note"
    for _ in range(2):
        saved = north.ok("PUT", path, text="<b>\x00One\r\n  two\n", revision=0)
        assert (saved["text"], saved["revision"]) == ("<b>One\n  two\n", 1)
    assert north.refused("PUT", path, text="Other", revision=0) == (409, "note_changed")
    assert north.refused("PUT", path, text="x" * 2001) == (422, "note_too_long")
    assert north.ok("GET", path) == saved


def test_muting_is_the_players_own_and_is_limited(tmp_path):
    with ServerWithClock(tmp_path, limits={"muted_per_player": 1}) as server:
        north, south, east = map(server.guest, ["North", "South", "East"])
        for _ in range(2):
            assert north.ok("PUT", f"/api/me/muted/{south.id}")["players"] == [{"id": south.id, "name": "South"}]
        assert south.ok("GET", "/api/me/muted")["players"] == []
        assert north.refused("PUT", f"/api/me/muted/{east.id}") == (409, "too_many_muted")
        for nobody in north.id, "nobody":
            assert north.refused("PUT", f"/api/me/muted/{nobody}") == (404, "nobody_to_mute")
        assert north.ok("DELETE", f"/api/me/muted/{south.id}")["players"] == []


def test_all_of_it_is_in_the_archive_and_goes_with_its_player_or_table(own_server):
    north, south = own_server.guest("North"), own_server.guest("South")
    table = seated("vegas", north, south, bank_seconds=86_400)
    for player, other in (north, south), (south, north):
        player.ok("PUT", f"/api/tables/{table}/note", text=player.id)
        player.ok("PUT", f"/api/me/muted/{other.id}")
        assert player.ok("PUT", "/api/me/holiday", days=2)["days_left"] == 28
    assert north.ok("DELETE", "/api/me/holiday")["days_left"] == 29

    def archived():
        return json.loads(ZipFile(io.BytesIO(north.send("GET", "/api/me/archive").content)).read("player.json"))

    own = archived()
    assert own["notes"] == [{"table_id": table, "seat": 0, "text": north.id}]
    assert (own["muted"], [holiday["days"] for holiday in own["holidays"]]) == (
        [{"id": south.id, "name": "South"}],
        [1],
    )
    assert south.send("DELETE", "/api/me").status_code == 204
    assert "holiday_until" not in north.look(table)["players"][1]
    assert north.send("DELETE", f"/api/tables/{table}").status_code == 204
    own = archived()
    assert (own["notes"], own["muted"]) == ([], [])
