import time

import pytest

import serai
from tests.support.games import random_game, random_steps
from tests.support.server import PATIENCE
from tests.support.tables import codes, finish_turn, first_round, nearly_over, play_to_the_end, seated

DAYS = 3 * 24 * 3600


def one_record_for_each_phase(name):
    game, records = serai.new_game(name, 2, seed=1, **serai.games.find_game(name).presets.get("advanced", {})), {}
    for seat, _ in random_steps(game):
        if seat == 1:
            records.setdefault(game.guide(seat)["prompt"]["code"], game.record())
    return records


def on_the_clock(answer, seat):
    """The seat's deadline less another's, which does not move when the server has stalled."""
    return answer["players"][seat]["deadline"] - answer["players"][0]["deadline"]


def test_when_time_runs_out_a_bot_plays_until_the_owner_returns(timed_server):
    north, south = timed_server.guest("North"), timed_server.guest("South")
    table = seated("asara", north, south, turn_seconds=DAYS)
    timed_server.skip(DAYS)
    seen = south.wait_until(table, lambda seen: seen["players"][0]["absence"] and 0 not in seen["view"]["to_act"])
    assert (seen["players"][0]["absence"], seen["players"][0]["level"], codes(seen)[0]) == (
        "timed_out",
        "easy",
        "timed_out",
    )
    assert north.look(table)["step"] > 0


@pytest.mark.parametrize("game", serai.GAMES)
def test_a_bot_takes_a_seat_in_every_phase_and_its_owner_can_have_it_back(north, south, game):
    records = one_record_for_each_phase(game)
    assert len(records) >= 3
    for record in records.values():
        table = seated(record, north, south)
        north.post(table, "seats/1/hand-over")
        south.wait_until(table, lambda seen: seen["step"] > 0)
        back = south.post(table, "return")
        assert (codes(back), back["players"][1]["level"]) == (["handed_over", "returned"], None)


def test_a_move_takes_the_seat_back_too(north, south):
    table = first_round(north, south)
    north.post(table, "seats/1/hand-over")
    seen = south.wait_until(table, lambda seen: seen["view"]["to_act"] == [0])
    assert south.post(table, "take-back", step=seen["step"])["players"][1]["absence"] is None


def test_a_hand_over_takes_more_than_half_of_the_others(north, south, east):
    table = seated("asara", north, south, east)
    assert north.refused("POST", f"/api/tables/{table}/seats/0/hand-over") == (409, "no_hand_over")
    assert north.refused("POST", f"/api/tables/{table}/seats/1/hand-over") == (409, "no_hand_over")
    south.post(table, "seats/0/hand-over")
    seat = south.post(table, "seats/0/hand-over")["players"][0]
    assert (seat["votes"], seat["absence"]) == ([south.id], None)
    assert east.post(table, "seats/0/hand-over")["players"][0]["absence"] == "handed_over"


def test_moving_clears_the_votes(north, south, east):
    table = seated("asara", north, south, east)
    south.post(table, "seats/0/hand-over")
    assert north.play(table)["players"][0]["votes"] == []


def test_two_absent_players_do_not_shield_each_other(north, south, east):
    table = seated("vegas", north, south, east)
    north.play(table)
    assert north.post(table, "seats/1/hand-over")["players"][1]["absence"] == "handed_over"


def test_a_table_with_a_clock_has_no_hand_over(north, south):
    table = seated("asara", north, south, turn_seconds=DAYS)
    assert south.refused("POST", f"/api/tables/{table}/seats/0/hand-over") == (409, "no_hand_over")


def test_only_awaited_seats_are_on_the_clock(north, south):
    before = time.time()
    first, second = north.look(seated("asara", north, south, turn_seconds=DAYS))["players"]
    assert before - 1 <= first["deadline"] - DAYS <= time.time() + 1
    assert second["deadline"] is None


def test_a_take_back_does_not_rewind_the_clock(north, south):
    table = first_round(north, south, turn_seconds=DAYS)
    ended = finish_turn(south, table)
    assert on_the_clock(south.post(table, "take-back", step=ended["step"]), 1) == pytest.approx(0, abs=0.002)


def test_a_paused_clock_does_not_run_and_moves_go_on(timed_server):
    north, south = timed_server.guest("North"), timed_server.guest("South")
    table = seated("vegas", north, south, turn_seconds=DAYS)
    deadline = north.look(table)["players"][1]["deadline"]
    assert north.ok("PATCH", f"/api/tables/{table}", paused=True)["players"][1]["deadline"] is None
    north.play(table)
    timed_server.skip(2 * DAYS)
    resumed = north.ok("PATCH", f"/api/tables/{table}", paused=False)
    assert resumed["players"][1]["deadline"] == pytest.approx(deadline + 2 * DAYS, abs=PATIENCE)
    assert codes(resumed) == ["paused", "resumed"]


def test_a_bot_finishes_a_resigned_seat_and_the_result_says_so(north, south):
    table = seated(nearly_over("vegas", 2, events_left=12), north, south)
    south.post(table, "resign")
    assert south.refused("POST", f"/api/tables/{table}/return") == (409, "seat_given_up")
    result = play_to_the_end(table, north)["result"]
    assert (result["resigned"], result["ended_early"]) == ([1], False)


def test_bots_finish_a_game_that_everyone_has_left(north):
    table = seated(random_game("vegas", 2, steps=20).record(), north, bots=["easy"])
    north.post(table, "resign")
    assert north.wait_until(table, lambda seen: seen["status"] == "over")["view"]["is_over"]
