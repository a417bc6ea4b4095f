import json
from contextlib import redirect_stdout

import pytest

import serai
from serai.cli import main
from tests.support.games import EDITIONS


@pytest.mark.parametrize("name", serai.GAMES)
def test_an_export_is_commented_and_is_the_built_in_edition(cli, tmp_path, name):
    file = tmp_path / "mine.toml"
    assert cli("edition", "export", name, "--out", file).status == 0
    assert file.read_text(encoding="utf-8") == cli("edition", "export", name).out
    assert "†" in file.read_text(encoding="utf-8")
    assert cli("edition", "check", file, "--json").json()["edition"] == cli("edition", "export", name, "--json").json()
    assert "exists" in cli("edition", "export", name, "--out", file).complaint()


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_custom_edition_is_drawn_played_and_replayed_from_the_record_alone(cli, tmp_path, name):
    file = tmp_path / "mine.toml"
    file.write_text(EDITIONS[name].read_text(), encoding="utf-8-sig", newline="\r\n")
    drawn = cli("edition", "check", file).out
    assert "is a valid edition" in drawn
    assert drawn.count("\n") > 10
    played = cli("simulate", name, "--games", 1, "--bots", "easy", "--edition", file, "--out", tmp_path, "--json")
    file.unlink()
    replayed = cli("replay", tmp_path / f"{name}-0001.json", "--json")
    assert replayed.json()["scores"] == played.json()["results"][0]["scores"]


def test_an_edition_may_be_named_in_any_script():
    name = "我的盒子 👩\u200d🔧"
    edition = {**serai.new_game("vegas", 1).view(0)["edition"], "name": name}
    assert serai.new_game("vegas", 1, edition=edition).record()["edition"]["name"] == name


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("years = 3", "years = 7", "years: it must be at most 6, not 7"),
        ("years = 3", "yaers = 3", "yaers: there is no such key"),
        ("lean years", "lean\\u001byears", "name: it must be one line of text"),
        ('game = "asara"', "", '"game" is missing'),
        ("years = 3", "years = ", "not valid TOML"),
    ],
)
def test_a_bad_edition_names_the_place(cli, tmp_path, old, new, cause):
    (tmp_path / "mine.toml").write_text(EDITIONS["asara"].read_text().replace(old, new))
    assert cause in cli("edition", "check", tmp_path / "mine.toml").complaint()


@pytest.mark.parametrize("encoding", ["cp1252", "cp932", "ascii"])
def test_an_export_is_saved_whole_from_a_console_of_any_encoding(cli, tmp_path, encoding):
    file = tmp_path / "mine.toml"
    with file.open("w", encoding=encoding) as console, redirect_stdout(console):
        assert main(["edition", "export", "vegas"]) == 0
    assert file.read_text(encoding="utf-8") == cli("edition", "export", "vegas").out
    assert cli("edition", "check", file).status == 0


@pytest.mark.parametrize(
    ("changes", "needs_name"),
    [({}, False), ({"years": 3}, True), ({"years": 3, "name": "Serai-1"}, True), ({"years": 3, "name": "mine"}, False)],
)
def test_a_changed_edition_is_told_to_give_up_a_built_in_name(cli, tmp_path, changes, needs_name):
    file = tmp_path / "mine.json"
    file.write_text(json.dumps(cli("edition", "export", "asara", "--json").json() | changes))
    assert ("differs from the built-in serai-1" in cli("edition", "check", file).out) == needs_name
    assert cli("edition", "check", file, "--json").json()["needs_own_name"] == needs_name


def test_the_second_sheet_is_exported_only_by_its_name(cli, tmp_path):
    file = tmp_path / "mine.toml"
    assert cli("edition", "export", "vegas", "--json").json()["name"] == "serai-1"
    assert cli("edition", "export", "vegas", "--edition", "serai-2", "--out", file).status == 0
    assert "serai-2 is a valid edition" in cli("edition", "check", file).out
    file.write_text(file.read_text(encoding="utf-8").replace("boxes = 17", "boxes = 18"), encoding="utf-8")
    assert "differs from the built-in serai-2" in cli("edition", "check", file).out


@pytest.mark.parametrize("command", [("edition", "export"), ("simulate",)])
@pytest.mark.parametrize("game", serai.GAMES)
def test_an_unknown_edition_is_refused_with_the_games_own(cli, command, game):
    complaint = cli(*command, game, "--edition", "serai-3").complaint()
    assert "serai-1" in complaint
    assert ("serai-2" in complaint) == (game == "vegas")
