import pytest

import serai
from serai import coach
from tests.support.games import cut, random_game
from tests.support.replays import BUDGET, reviewed, uploaded
from tests.support.twins import twin_of

RECORD = random_game("asara", 2, steps=2).record()
START = serai.from_record(cut(RECORD, 5))


def first_move(game, start):
    return next(move for move in game.legal_moves(0) if move.startswith(start))


def test_the_stored_review_is_the_librarys(north, spectator):
    replay = uploaded(north, RECORD)
    assert spectator.ok("GET", f"{replay}/review") == {"status": "none", "ahead": 0, "review": None}
    review = reviewed(spectator, replay)
    assert review == coach.review(RECORD, budget=BUDGET)
    turns = north.ok("GET", replay)["turns"]
    assert [[step for part in turn["parts"] for step in part] for turn in turns] == [
        m["events"] for m in review["moves"]
    ]
    assert north.ok("POST", f"{replay}/review") == {"status": "done", "ahead": 0, "review": review}


def test_an_attempt_shows_other_steps_or_why_they_are_illegal(north):
    replay, game, move = uploaded(north, RECORD), START.copy(), first_move(START, "place base")
    game.play(0, move)
    view = north.ok("POST", f"{replay}/attempts", position=5, moves=[move])["scene"]["view"]
    assert view == game.view(0, START.log_length)
    refused = north.ok("POST", f"{replay}/attempts", position=5, moves=[move, "done"])
    assert refused == {"scene": None, "refusal": game.why_not(0, "done")}


def test_another_try_is_judged_on_the_movers_view(north):
    replay, moves = uploaded(north, RECORD), [first_move(START, "place coin")]
    verdict = north.ok("POST", f"{replay}/judgements", position=5, moves=moves)
    assert verdict == coach.judge(START.view(0), moves, budget=BUDGET)
    assert north.refused("POST", f"{replay}/judgements", position=5, moves=moves * 2) == (422, "invalid")
    assert north.refused("POST", f"{replay}/judgements", position=5, moves=["done"])[0] == 422
    assert north.refused("POST", f"{replay}/judgements", position=7, moves=moves) == (409, "over")


def test_twins_get_the_same_verdict(north):
    moves, verdicts = [first_move(START, "place coin")], []
    for game in START, twin_of(START, 0):
        game = game.copy()
        game.play(0, moves[0])
        verdicts.append(north.ok("POST", f"{uploaded(north, game.record())}/judgements", position=5, moves=moves))
    assert verdicts[0] == verdicts[1]


def test_a_hint_can_be_played_and_the_table_is_told_once(north, spectator):
    table = north.ok("POST", "/api/tables", record=START.record(), seats=["human", "local"], hints=True)["id"]
    north.post(table, "hint")
    hint = north.post(table, "hint")
    assert [(notice["code"], notice["seat"]) for notice in spectator.look(table)["notices"]] == [("table.hinted", 0)]
    for step, move in enumerate(hint["moves"], hint["step"]):
        north.post(table, "moves", move=move, step=step, seat=hint["seat"])
    assert north.look(table, "?seat=0")["step"] > hint["step"]


@pytest.mark.parametrize("practice", [False, True])
def test_hints_cannot_be_allowed_after_the_start(north, practice):
    table = north.create("vegas", ["human"], practice=practice)
    assert north.refused("PATCH", f"/api/tables/{table}", hints=True) == (409, "started")
    assert north.refused("POST", f"/api/tables/{table}/hint") == (403, "no_hints")


def test_only_a_seat_that_is_to_move_gets_a_hint(north, south):
    table = north.ok("POST", "/api/tables", record=START.record(), seats=["human", "local"], hints=True)["id"]
    path = f"/api/tables/{table}/hint"
    assert north.refused("POST", path, seat=1) == (409, "nothing_to_hint")
    assert south.refused("POST", path) == (403, "not_seated")
    assert south.refused("POST", path, seat=0) == (403, "not_your_seat")
    assert north.look(table)["notices"] == []
