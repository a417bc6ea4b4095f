import json
import tomllib

import pytest

import serai
from tests.support.games import cut, random_game

QUICK = "--budget", 3000


@pytest.fixture
def record_file(tmp_path):
    def written(record):
        (tmp_path / "game.json").write_text(json.dumps(record))
        return tmp_path / "game.json"

    return written


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_record_and_its_position_file_get_plans_that_can_be_played(cli, tmp_path, record_file, name):
    record = random_game(name, 2).record()
    game, file = serai.from_record(cut(record, 40)), tmp_path / "position.toml"
    text = cli("position", record_file(record), "--at", 40).out
    assert tomllib.loads(text) == serai.position_of(game.view(game.to_act[0]))
    file.write_bytes(b"\xef\xbb\xbf" + text.upper().replace("TRUE", "true").replace("FALSE", "false").encode())
    assert cli("position", file).out == text
    for source in file, record_file(cut(record, 40)):
        analysis = cli("analyse", source, *QUICK, "--plans", 3, "--json").json()
        chances = [plan["chance"] for plan in analysis["plans"]]
        assert (analysis["seat"], chances) == (game.to_act[0], sorted(chances, reverse=True))
        assert len({tuple(plan["moves"]) for plan in analysis["plans"]}) == 3
        for plan in analysis["plans"]:
            tried = game.copy()
            for move in plan["moves"]:
                tried.play(analysis["seat"], move)
    assert f"{chances[0]:.1%}" in cli("analyse", source, *QUICK, "--plans", 3).out


def test_an_edit_to_a_position_changes_the_answer(cli, tmp_path):
    game, file, chances = random_game("asara", 2, 110), tmp_path / "position.json", []
    position = serai.position_of(game.view(game.to_act[0]))
    for behind in position["players"][position["seat"]], position["players"][1 - position["seat"]]:
        behind["prestige"] += 150
        file.write_text(json.dumps(position))
        chances.append(cli("analyse", file, *QUICK, "--json").json()["plans"][0]["chance"])
        behind["prestige"] -= 150
    assert chances[0] > 0.9 > 0.1 > chances[1]


def test_a_moment_without_a_choice_is_refused(cli, tmp_path, record_file):
    game = random_game("asara", 2)
    file = record_file(game.record())
    assert "The game is over" in cli("analyse", file).complaint()
    assert "has only" in cli("analyse", file, "--at", 9999).complaint()
    assert "seat 0 is to move" in cli("analyse", file, "--at", 0, "--seat", 1).complaint()
    assert "no seat 7" in cli("analyse", file, "--seat", 7).complaint()
    file.write_text(json.dumps(serai.position_of(random_game("asara", 2, 5).view(None))))
    assert "a spectator's" in cli("analyse", file).complaint()
    assert "are for a record" in cli("analyse", file, "--at", 3).complaint()
