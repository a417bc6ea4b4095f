import pytest

from tests.support.slow import HOUR, clocks_at, hours, time_left
from tests.support.tables import finish_turn, first_round, seated

BANK = {"bank_seconds": 10 * HOUR, "increment_seconds": HOUR}


def test_a_turn_spends_the_bank_and_the_next_adds_the_increment(timed, pair):
    north, south = pair
    table = seated("vegas", north, south, bots=["easy"], **BANK)
    timed.skip(2 * HOUR)
    north.play(table, "decline")
    timed.skip(3 * HOUR)
    assert clocks_at(north, table) == [
        {"used": hours(2), "bank": hours(8), "running": False},
        {"used": hours(5), "bank": hours(5), "running": True},
        {"used": None, "bank": None, "running": False},
    ]
    south.play(table, "decline")
    north.wait_until(table, lambda seen: 0 in seen["view"]["to_act"])
    assert [time_left(player, table) for player in pair] == [hours(9), hours(6)]


def test_taking_a_turn_back_earns_no_increment_and_costs_none_of_the_wait(timed, pair):
    north, _ = pair
    table = first_round(*pair, **BANK)
    timed.skip(HOUR)
    step = finish_turn(north, table)["step"]
    timed.skip(4 * HOUR)
    north.post(table, "take-back", step=step)
    assert time_left(north, table) == hours(10)


def test_a_pause_spends_nothing(timed, pair):
    north, _ = pair
    table = seated("asara", *pair, **BANK)
    timed.skip(HOUR)
    north.ok("PATCH", f"/api/tables/{table}", paused=True)
    timed.skip(20 * HOUR)
    north.ok("PATCH", f"/api/tables/{table}", paused=False)
    assert (time_left(north, table), clocks_at(north, table)[0]["used"]) == (hours(9), hours(1))


def test_an_empty_bank_brings_a_stand_in_and_the_player_returns_with_time_to_move(timed, pair):
    north, south = pair
    table = seated("vegas", north, south, bank_seconds=20 * HOUR)
    south.play(table, "decline")
    timed.skip(20 * HOUR)
    assert south.wait_until(table, lambda seen: seen["view"]["legal_moves"])["players"][0]["absence"] == "timed_out"
    north.post(table, "return")
    assert clocks_at(north, table)[0]["bank"] == hours(2)


def test_the_first_of_the_turn_and_the_bank_to_run_out_counts(timed, pair):
    north, south = pair
    table = seated("vegas", north, south, bank_seconds=5 * HOUR, turn_seconds=4 * HOUR)
    assert time_left(north, table) == hours(4)
    timed.skip(3 * HOUR)
    north.play(table, "decline")
    south.play(table, "decline")
    assert time_left(north, table) == hours(2)
    assert north.refused("POST", f"/api/tables/{table}/seats/1/hand-over") == (409, "no_hand_over")


def test_time_is_counted_with_no_clock_until_the_end_and_a_rematch_starts_afresh(timed, pair):
    north, south = pair
    table = seated("asara", north, south)
    timed.skip(3 * HOUR)
    north.post(table, "end")
    timed.skip(HOUR)
    assert [(clock["used"], clock["bank"]) for clock in clocks_at(south, table)] == [(hours(3), None), (0, None)]
    rematch = [player.post(table, "rematch") for player in pair][-1]["id"]
    assert [clock["used"] for clock in clocks_at(south, rematch)] == [hours(0), 0]


@pytest.mark.parametrize("clock", [{"increment_seconds": 5}, {"bank_seconds": 0}, {**BANK, "increment_seconds": -1}])
def test_a_clock_that_makes_no_sense_is_refused_and_changes_nothing(pair, clock):
    north, _ = pair
    assert north.refused("POST", "/api/tables", game="vegas", seats=["human"], **clock) == (422, "invalid")
    table = north.create("vegas", ["human", "human"])
    before = north.look(table)
    assert north.refused("PATCH", f"/api/tables/{table}", **clock) == (422, "invalid")
    assert north.look(table) == before
