import json

import serai
from serai.games.vegas.present.text import LOG
from tests.games.vegas.support import play, stacked
from tests.support.games import DATA


def test_a_round_is_told_seat_by_seat_when_it_closes():
    game = stacked(2, cards=["7-ribbon", "5-limo", "9-show"])
    for seat in (1, 0):
        play(game, "borrow", seat=seat)
    start = game.log_length
    play(game, "write 1 B4", "ribbon", seat=1)
    play(game, "write 1 C2")
    assert game.log_length == start
    play(game, "done")
    *turns, began = game.view(None, start)["log"]
    assert [(entry["seat"], entry["text"]) for entry in turns] == [
        (0, "Seat 0 writes 5 on C2"),
        (1, "Seat 1 writes 5 on B4"),
        (1, "Seat 1 marks ribbon box 1"),
    ]
    assert began["text"].startswith("Round 2 offers 9-limo, ")


def test_the_reference_games_tell_every_move_and_every_kind_of_entry():
    codes = set()
    for file in DATA.glob("reference/vegas-*.json"):
        record = json.loads(file.read_text(encoding="utf-8"))
        log = serai.from_record(record).view(None)["log"]
        codes |= {entry["code"] for entry in log}
        told = [(entry["seat"], entry["params"].get("move")) for entry in log if entry["code"] != "vegas.swapped"]
        played = [(event["seat"], event["move"]) for event in record["events"] if "move" in event]
        untold = (None, "borrow", "decline", "done")
        assert sorted(step for step in told if step[1] not in untold) == sorted(
            step for step in played if step[1] not in untold
        )
    assert codes == {f"vegas.{code}" for code in LOG if code != "position"}  # They all begin with a deal.
