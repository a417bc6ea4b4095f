import io
import json
from zipfile import ZipFile

import serai
from tests.support.paper import GAME, NORTH, SOUTH


def opened(host, players=2):
    return f"/api/paper/pads/{host.ok('POST', '/api/paper/pads', players=players)['id']}"


def hand_in(player, path, *sheets):
    return player.ok("PUT", f"{path}/sheets", sheets=sheets)


def test_the_score_shows_when_all_are_in_and_is_the_librarys(north, south, spectator):
    path, tally = opened(north), serai.tally(GAME)
    assert hand_in(north, path, SOUTH)["score"] is None
    assert hand_in(north, path, NORTH)["entries"] == [{"number": 1, "names": ["North"], "own": True}]
    hand_in(south, path, {**SOUTH, "name": "Somebody else"})
    score = spectator.ok("GET", path)["score"]
    assert (score["names"], score["scores"], score["reasons"]) == (tally.names, tally.result.scores, tally.reasons)


def test_twin_pads_that_differ_in_a_sheet_look_the_same_until_all_are_in(north, south, spectator):
    path, seen = opened(south, 3), []
    hand_in(south, path, SOUTH)
    for sheet in NORTH, {**SOUTH, "borrowed": False}:
        own = hand_in(north, path, sheet)
        seen.append((own, south.ok("GET", path), spectator.ok("GET", path), south.ok("GET", "/api/me/paper")))
    assert seen[0][1:] == seen[1][1:]
    assert seen[0][0] != seen[1][0]


def test_an_impossible_sheet_is_refused_and_the_earlier_one_stays(north):
    path = opened(north)
    before = hand_in(north, path, NORTH)
    refusal = north.send("PUT", f"{path}/sheets", sheets=[{**NORTH, "large_hotels": [1]}]).json()
    assert "North: large_hotels: avenue 1 is not full" in refusal["detail"]
    assert north.ok("GET", path) == before


def test_a_sheet_in_progress_is_drawn_with_its_mistakes(spectator):
    draft = spectator.ok("POST", "/api/paper/sheet", sheet={**NORTH, "limo": "eee"})
    assert (draft["sheet"]["copies"], draft["sheet"]["route"]) == (["B5"], ["C0", "C1", "C2", "C3"])
    assert [each["code"] for each in draft["mistakes"]] == ["mistake.vegas.odd_route"]


def test_the_table_can_stop_waiting_or_make_room_without_its_host(north, south, east):
    path = opened(north, 3)
    assert south.refused("PATCH", path, players=2) == (403, "paper.not_on_pad")
    hand_in(south, path, SOUTH, {**NORTH, "name": "south"})
    assert south.refused("PATCH", path, players=1) == (409, "paper.pad_fuller")
    assert south.ok("PATCH", path, players=2)["score"]["names"] == ["South", "south (2)"]
    assert east.refused("PUT", f"{path}/sheets", sheets=[SOUTH]) == (409, "paper.pad_full")
    east.ok("PATCH", path, players=3)
    assert len(hand_in(east, path, SOUTH)["score"]["names"]) == 3
    assert east.refused("DELETE", f"{path}/entries/1") == (403, "paper.pad_host_only")
    assert [each["names"] for each in north.ok("DELETE", f"{path}/entries/1")["entries"]] == [["East"]]


def test_a_pad_is_recorded_once_and_changes_again_only_if_that_is_withdrawn(north, south, east):
    path = opened(north)
    hand_in(north, path, NORTH)
    assert north.refused("POST", f"{path}/result") == (409, "paper.pad_incomplete")
    hand_in(south, path, SOUTH)
    assert east.refused("POST", f"{path}/result") == (403, "paper.not_on_pad")
    result = north.ok("POST", f"{path}/result")
    assert [(seat["player"], seat["agrees"]) for seat in result["seats"]] == [(north.id, True), (south.id, None)]
    assert south.ok("POST", f"{path}/result")["id"] == result["id"]
    assert south.refused("PUT", f"{path}/sheets", sheets=[NORTH]) == (409, "paper.pad_recorded")
    north.send("DELETE", f"/api/paper/results/{result['id']}")
    assert hand_in(south, path, NORTH)["result"] is None


def test_a_forgotten_player_leaves_the_others_game_whole_and_the_last_takes_it_along(own_server):
    north, south, reader = own_server.guest("North"), own_server.guest("Unusual name"), own_server.guest()
    dealer = f"/api/paper/dealers/{south.ok('POST', '/api/paper/dealers', players=2)['id']}"
    path = f"/api/paper/pads/{south.ok('POST', f'{dealer}/pad')['pad']}"
    hand_in(north, path, NORTH)
    scores = hand_in(south, path, SOUTH)["score"]["scores"]
    result = f"/api/paper/results/{south.ok('POST', f'{path}/result')['id']}"
    assert north.ok("PUT", f"{result}/reply", agrees=True)["confirmed_by"] == "players"
    archive = ZipFile(io.BytesIO(south.send("GET", "/api/me/archive").content))
    kept = json.loads(archive.read("player.json"))["real_tables"]
    assert (len(kept["results"]), kept["sheets"][0]["sheets"][0]["streets"]) == (1, SOUTH["streets"])

    assert south.send("DELETE", "/api/me").is_success
    score = reader.ok("GET", path)["score"]
    assert (score["names"], score["scores"]) == (["North", "Former player"], scores)
    assert [seat["name"] for seat in reader.ok("GET", result)["seats"]] == score["names"]
    assert north.send("DELETE", "/api/me").is_success
    assert [reader.refused("GET", each)[0] for each in (dealer, path, result)] == [404] * 3
