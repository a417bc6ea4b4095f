"""Forfeits, aborts and the other ways in which a game ends, as its players meet them."""

import pytest

from tests.support.games import random_game
from tests.support.tables import (
    codes,
    finish_turn,
    first_round,
    list_of,
    play_to_the_end,
    rating_of,
    results_of,
    seated,
)

DAY = 24 * 3600


def has_timed_out(seen):
    return seen["closes_at"]


def test_a_table_waits_for_its_only_person_who_can_return_and_play_on(timed_server):
    north = timed_server.guest()
    table = first_round(north, bots=["easy"], turn_seconds=60)
    north.wait_until(table, lambda seen: seen["view"]["board"]["round"] == 1)
    timed_server.skip(60)
    assert north.wait_until(table, has_timed_out)["step"] == 1
    (listed,) = north.ok("GET", "/api/me/tables")["tables"]
    assert (listed["your_turn"], bool(listed["closes_at"])) == (True, True)
    timed_server.skip(DAY / 2)
    back = north.post(table, "return")
    assert (back["step"], back["closes_at"], back["players"][0]["forfeited"]) == (1, None, False)


def test_a_table_that_nobody_returns_to_closes_and_they_forfeit(timed_server):
    north = timed_server.guest()
    table = first_round(north, bots=["easy"], turn_seconds=60)
    north.wait_until(table, lambda seen: seen["view"]["board"]["round"] == 1)
    timed_server.skip(60)
    north.wait_until(table, has_timed_out)
    timed_server.skip(DAY)
    seen = north.wait_until(table, lambda seen: seen["result"])
    assert [seen["result"][key] for key in ("ending", "forfeited", "places")] == ["closed", [0], [2, 1]]
    assert (seen["step"], results_of(north)["best"], rating_of(north)["mu"] < 25) == (1, [], True)


def test_a_player_whose_stand_in_played_the_game_forfeits_it_whatever_its_score(north, south):
    table = seated("vegas", north, south)
    north.post(table, "seats/1/hand-over")
    result = play_to_the_end(table, north)["result"]
    assert (result["forfeited"], result["places"], result["resigned"], result["rated"]) == ([1], [1, 2], [], True)
    (game,) = results_of(south)["games"]
    assert (game["forfeited"], game["place"], results_of(south)["best"]) == (True, 2, [])
    assert (rating_of(south)["mu"] < 25 < rating_of(north)["mu"], rating_of(south)["best"]) == (True, 0)


def test_one_missed_turn_in_a_whole_game_is_no_forfeit(north, south):
    table = seated("vegas", north, south)
    north.post(table, "seats/1/hand-over")
    south.wait_until(table, lambda seen: seen["step"])
    assert south.post(table, "return")["players"][1]["forfeited"]
    assert play_to_the_end(table, north, south)["result"]["forfeited"] == []


@pytest.mark.parametrize(("method", "action"), [("POST", "/end"), ("DELETE", ""), ("DELETE", "/seats/1")])
def test_a_host_who_ends_or_deletes_a_rated_game_or_removes_a_rival_forfeits(north, south, east, method, action):
    table = first_round(north, south, east)
    assert north.send(method, f"/api/tables/{table}{action}").is_success
    seen = play_to_the_end(table, east, north)
    assert (seen["result"]["forfeited"], seen["result"]["places"][0]) == ([0], 3)
    assert "host_forfeited" in codes(seen)
    assert rating_of(north)["mu"] < 25 < min(rating_of(south)["mu"], rating_of(east)["mu"])
    assert results_of(north)["best"] == results_of(south)["best"] == []


def test_deleting_a_game_against_bots_is_a_loss_too(north):
    table = first_round(north, bots=["easy"])
    north.wait_until(table, lambda seen: not seen["can_abort"])
    north.send("DELETE", f"/api/tables/{table}")
    assert north.refused("GET", f"/api/tables/{table}") == (404, "no_table")
    assert rating_of(north)["mu"] < 25


def test_a_host_does_not_forfeit_by_removing_a_player_who_is_away(north, south):
    table = first_round(north, south)
    north.post(table, "seats/1/hand-over")
    assert not north.ok("DELETE", f"/api/tables/{table}/seats/1")["players"][0]["forfeited"]


@pytest.mark.parametrize("action", ["abort", "end"])
def test_a_game_that_is_called_off_before_all_have_moved_is_not_rated(north, south, action):
    table = seated("vegas", north, south)
    north.play(table)
    result = {"abort": south, "end": north}[action].post(table, action)["result"]
    assert (result["ending"], result["forfeited"], result["rated"], rating_of(north)) == ("aborted", [], False, None)


def test_only_its_people_can_abort_a_game_and_only_before_all_have_moved(north, south, east):
    table = seated("vegas", north, south)
    assert east.refused("POST", f"/api/tables/{table}/abort") == (403, "not_seated")
    table = first_round(north, south)
    assert south.refused("POST", f"/api/tables/{table}/abort") == (409, "too_late_to_abort")


def test_all_can_agree_to_abandon_and_playing_on_is_a_no(north, south):
    table = first_round(north, south)
    north.post(table, "abandon")
    assert north.post(table, "abandon")["abandon_votes"] == [north.id]
    assert finish_turn(north, table)["abandon_votes"] == [north.id]
    assert finish_turn(south, table)["abandon_votes"] == []
    south.post(table, "abandon")
    assert north.ok("DELETE", f"/api/tables/{table}/abandon")["abandon_votes"] == []
    south.post(table, "abandon")
    result = north.post(table, "abandon")["result"]
    assert (result["ending"], result["rated"], rating_of(south)) == ("abandoned", False, None)


def test_one_person_cannot_abandon_a_rated_game_against_bots(north):
    assert north.refused("POST", f"/api/tables/{seated('vegas', north, bots=['easy'])}/abandon") == (
        409,
        "nobody_to_agree",
    )


@pytest.mark.parametrize(
    ("game", "steps"), [("asara", 40), ("asara", 41), *(("vegas", steps) for steps in (1, 50, 51))]
)
def test_a_game_that_ends_early_has_one_score(north, south, spectator, game, steps):
    table = seated(random_game(game, 2, steps).record(), north, south)
    scores = north.post(table, "end")["result"]["scores"]
    for seat, viewer in (0, north), (1, south), (None, spectator):
        details = viewer.look(table)["guide"]["details"]
        assert [standing["total"] for standing in details["standings"]] == scores
        if game == "vegas" and seat is not None:
            assert details["standing"]["total"] == scores[seat]


def test_deleting_a_finished_game_that_others_played_in_drops_it_from_the_hosts_list_alone(north, south):
    table = seated("vegas", north, south)
    south.post(table, "abort")
    assert north.send("DELETE", f"/api/tables/{table}").status_code == 204
    assert (list_of(north), list_of(south), south.look(table)["status"]) == ([], [table], "over")
