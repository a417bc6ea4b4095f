from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

import serai
from tests.support.games import random_game
from tests.support.tables import finish_turn, first_round, play_to_the_end, seated


@pytest.mark.parametrize("game", serai.GAMES)
def test_a_whole_game_against_a_bot_replays_from_its_record(north, spectator, game):
    table = seated(game, north, bots=["easy"])
    assert north.refused("GET", f"/api/tables/{table}/record") == (403, "record_hidden")
    last = play_to_the_end(table, north)
    record = spectator.ok("GET", f"/api/tables/{table}/record")
    replayed = serai.from_record(record)
    assert last["view"] == replayed.view(0)
    assert (last["result"]["scores"], record["names"]) == (replayed.result().scores, ["North", "easy"])


def test_each_table_gets_a_deal_of_its_own(north):
    tables = [seated("vegas", north), seated("vegas", north)]
    for table in tables:
        north.post(table, "end")
    first, second = (north.ok("GET", f"/api/tables/{table}/record")["events"] for table in tables)
    assert first != second


def test_an_illegal_move_is_refused_with_the_rule_and_changes_nothing(north):
    table = first_round(north)
    before = north.look(table)
    answer = north.send("POST", f"/api/tables/{table}/moves", move="write 1 A3", step=before["step"])
    verdict = north.ok("GET", f"/api/tables/{table}/verdict?move=write 1 A3")["refusal"]
    assert answer.status_code == 422
    assert answer.json() == {"detail": verdict["text"], "code": verdict["code"], "params": verdict["params"]}
    assert verdict["code"].startswith("vegas.")
    assert north.look(table) == before


def test_only_a_seats_holder_moves_or_looks_for_it(north, south, east, spectator):
    path = f"/api/tables/{seated('vegas', north, south)}"
    assert spectator.refused("POST", f"{path}/moves", move="borrow", step=0) == (401, "sign_in")
    assert east.refused("POST", f"{path}/moves", move="borrow", step=0) == (403, "not_seated")
    assert north.refused("POST", f"{path}/moves", move="borrow", step=0, seat=1) == (403, "not_your_seat")
    for caller in north, east, spectator:
        assert caller.refused("GET", f"{path}?seat=1") == (403, "not_your_seat")


def test_nobody_moves_before_the_start(north):
    table = north.create("vegas", ["human", "human"])
    assert north.refused("POST", f"/api/tables/{table}/moves", move="borrow", step=0) == (409, "not_started")


def test_a_resent_move_applies_once(north):
    table = seated("vegas", north)
    first = north.post(table, "moves", move="borrow", step=0)
    assert north.post(table, "moves", move=" BORROW ", step=0) == first
    assert first["step"] == 1


def test_the_last_move_of_a_game_can_be_resent(north):
    record = random_game("vegas", 1).record()
    move = record["events"].pop()["move"]
    table = seated(record, north)
    last = north.post(table, "moves", move=move, step=0)
    assert last["status"] == "over"
    assert north.post(table, "moves", move=move, step=0) == last


def test_a_move_sent_many_times_at_once_applies_once(north):
    table = seated("vegas", north)
    with ThreadPoolExecutor(6) as tabs:
        steps = list(tabs.map(lambda _: north.post(table, "moves", move="borrow", step=0)["step"], range(6)))
    assert steps == [1] * 6


@pytest.mark.parametrize(("move", "step"), [("decline", 0), ("nonsense", 0), ("borrow", 2)])
def test_any_other_stale_step_is_a_conflict(north, move, step):
    table = seated("vegas", north)
    north.play(table, "borrow")
    assert north.refused("POST", f"/api/tables/{table}/moves", move=move, step=step) == (409, "stale_step")


def test_a_resend_cannot_land_on_another_seat_of_the_same_device(north):
    table = north.create("vegas", ["human", "local"])
    first = north.post(table, "moves", move="borrow", step=0)
    assert (first["seat"], first["view"]["to_act"]) == (1, [1])
    assert north.post(table, "moves", move="borrow", step=0) == first
    assert north.post(table, "moves", move="borrow", step=first["step"])["view"]["board"]["round"] == 1


def test_a_take_back_undoes_a_step_and_its_step_never_repeats(north, south):
    table = first_round(north, south)
    before = north.look(table)
    move = before["view"]["legal_moves"][0]
    north.play(table, move)
    after = north.post(table, "take-back", step=before["step"] + 1)
    assert (after["view"], after["step"]) == (before["view"], before["step"] + 2)
    assert north.post(table, "take-back", step=before["step"] + 1) == after
    assert north.refused("POST", f"/api/tables/{table}/moves", move=move, step=before["step"]) == (409, "stale_step")


def test_a_whole_vegas_turn_can_be_taken_back_until_the_round_closes(north, south):
    table = first_round(north, south)
    ended = finish_turn(north, table)
    south.play(table)
    assert north.post(table, "take-back", step=ended["step"])["view"]["to_act"] == [0, 1]
    step = north.play(table, "done")["step"]
    south.play(table, "done")
    assert north.refused("POST", f"/api/tables/{table}/take-back", step=step) == (422, "game.too_late_to_take_back")


def test_what_a_spy_has_seen_cannot_be_taken_back(north, south):
    table = seated("asara", north, south)
    north.play(table, next(move for move in north.look(table)["view"]["legal_moves"] if move.startswith("place spies")))
    step = north.play(table, "look base")["step"]
    assert north.refused("POST", f"/api/tables/{table}/take-back", step=step) == (422, "game.too_late_to_take_back")


def test_simultaneous_moves_give_one_result_in_every_order(north, south, east):
    players, record = (north, south, east), random_game("vegas", 3, steps=3).record()

    def boards(take_turns):
        table = seated(record, *players)
        take_turns(lambda player: finish_turn(player, table))
        return [player.look(table)["view"] for player in players]

    with ThreadPoolExecutor(3) as phones:
        at_once = boards(lambda turn: list(phones.map(turn, players)))
    assert at_once[0]["board"]["round"] == 2
    for order in permutations(players):
        assert boards(lambda turn, order=order: list(map(turn, order))) == at_once


def test_an_answer_can_leave_out_the_start_of_the_log(north, south):
    table = seated(random_game("asara", 2, steps=20).record(), north, south)
    view = north.look(table, "?log_from=5")["view"]
    assert (view["log_from"], view["log"]) == (5, north.look(table)["view"]["log"][5:])
