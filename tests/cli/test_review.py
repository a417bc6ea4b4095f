import json

from tests.support.games import DATA, cut

RECORD = DATA / "reference" / "vegas-11.json"


def test_review_gives_one_entry_a_turn(cli):
    events = json.loads(RECORD.read_text())["events"]
    turns = cli("review", RECORD, "--budget", 500, "--json").json()["moves"]
    assert sorted(index for turn in turns for index in turn["events"]) == [
        index for index, event in enumerate(events) if "move" in event
    ]
    for turn in turns:
        assert turn["played"] == [events[index]["move"] for index in turn["events"]]
        assert {"seat", "best", "loss", "points_lost", "grade"} <= turn.keys()


def test_review_names_the_players_and_their_costliest_decisions(cli, tmp_path):
    record = {**cut(json.loads((DATA / "reference" / "asara-01.json").read_text()), 50), "names": ["North", "[b]South"]}
    (tmp_path / "game.json").write_text(json.dumps(record))
    report = cli("review", tmp_path / "game.json", "--budget", 2000).out
    assert "[b]South: the costliest decisions" in report
    assert "Better: place" in report


def test_a_broken_record_gets_one_message(cli, tmp_path):
    (tmp_path / "game.json").write_text('{"format": 1, "game": "asara", "players": 2, "events": [{"seat": 0}]}')
    assert "Event 0" in cli("review", tmp_path / "game.json").complaint()


def test_no_skill_is_shown_without_a_minus(cli, tmp_path):
    (tmp_path / "game.json").write_text('{"format": 1, "game": "vegas", "players": 1, "events": []}')
    assert cli("review", tmp_path / "game.json", "--budget", 200).out.split()[-2:] == ["+0", "+0"]
