"""Neither a seat's new link nor a removal that is undone earns anyone a rating or a best score."""

import pytest

from tests.support.tables import (
    codes,
    finish_turn,
    first_round,
    nearly_over,
    play_to_the_end,
    rating_of,
    results_of,
    seated,
)


def claim(host, table, seat, player):
    player.post(table, "claim", secret=host.post(table, f"seats/{seat}/link")["url"].partition("#claim=")[2])


def test_a_host_wins_nothing_by_resigning_a_rivals_seat_from_a_second_browser(north, south, east):
    table = first_round(north, south)
    claim(north, table, 1, east)
    east.post(table, "resign")
    assert play_to_the_end(table, north)["result"]["rated"] is False
    assert [rating_of(player) for player in (north, south, east)] == [None] * 3


def test_a_host_still_loses_to_a_seat_that_changed_hands_and_its_new_player_gains_nothing(north, south, east):
    table = first_round(north, south)
    claim(north, table, 1, east)
    north.post(table, "resign")
    play_to_the_end(table, east)
    assert rating_of(north)["mu"] < 25
    assert (rating_of(east), results_of(east)["best"]) == (None, [])


def test_a_seat_that_is_claimed_before_all_have_moved_counts_as_any_other(north, south, east):
    table = seated("vegas", north, south)
    claim(north, table, 1, east)
    for player in north, east:
        player.play(table, "decline")
    north.post(table, "end")
    assert rating_of(east)["mu"] > 25


def test_a_host_who_gives_their_own_seat_away_keeps_its_result(north, south, east):
    table = first_round(north, south)
    claim(north, table, 0, east)
    assert north.refused("POST", f"/api/tables/{table}/seats/1/hand-over") == (403, "not_seated")
    assert north.post(table, "end")["result"]["forfeited"] == [0]
    assert rating_of(north)["mu"] < 25 < rating_of(south)["mu"]
    assert ([game["forfeited"] for game in results_of(north)["games"]], rating_of(east)) == ([True], None)


def test_a_game_that_shared_a_device_stays_unrated_when_that_seat_is_claimed(north, east):
    table = north.create("vegas", ["human", "local"])
    claim(north, table, 1, east)
    assert north.look(table)["rated"] is False


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_player_who_is_let_in_again_neither_forfeits_nor_earns_by_the_stand_ins_turns(north, south, comes_back):
    table = seated("vegas", north, south)
    north.ok("DELETE", f"/api/tables/{table}/seats/1")
    north.play(table, "decline")
    for _ in range(12 if comes_back else 0):
        north.wait_until(table, lambda seen: seen["view"]["legal_moves"])
        while (seen := north.play(table))["view"]["can_take_back"] and seen["view"]["legal_moves"]:
            pass
    north.ok("DELETE", f"/api/tables/{table}/removed/{south.id}")
    if comes_back:
        south.post(table, "return")
    result = play_to_the_end(table, north, *[south] * comes_back)["result"]
    assert (result["forfeited"], result["rated"], results_of(south)["best"]) == ([], False, [])


def test_an_offer_to_abandon_is_off_when_the_last_to_answer_resigns(north, south, east):
    table = first_round(north, south, east)
    finish_turn(north, table)
    for player in north, south:
        player.post(table, "abandon")
    seen = east.post(table, "resign")
    assert (seen["abandon_votes"], codes(seen)[-1]) == ([], "abandon_lapsed")


def test_the_moves_of_a_record_count_against_aborting(north, south):
    table = seated(nearly_over("asara", 2), north, south)
    assert north.refused("POST", f"/api/tables/{table}/abort") == (409, "too_late_to_abort")
    assert north.post(table, "end")["result"]["ending"] == "ended"
