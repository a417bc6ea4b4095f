"""The files that each release wrote open whole."""

import pickle
import shutil
import tomllib

import pytest

import serai
from tests.released.fixtures import assert_holds, each, read
from tests.released.traces import SEED, moves_of


def assert_plays_on(game, file):
    """The game is where the unfinished record stops, and the finished one's moves bring its shuffles."""
    stopped, whole = read(file.with_suffix(".json")), read(file.parents[1] / "records" / f"{file.stem}.json")
    assert_holds(game.record(), stopped)
    for seat, move in moves_of(whole["events"][len(stopped["events"]) :]):
        game.play(seat, move)
    assert_holds(game.record(), whole)
    assert game.is_over


@each("records/*.json")
def test_a_finished_record_has_its_result_and_is_written_back_whole(file):
    game = serai.from_record(serai.load_record(file))
    assert_holds(game.view(None)["result"], read(file.parents[1] / "traces" / file.name)["result"])
    assert_holds(game.record(), read(file))


@each("unfinished/*.json")
def test_an_unfinished_record_plays_on(file):
    assert_plays_on(serai.from_record(serai.load_record(file), SEED), file)


@each("unfinished/*.pickle")
def test_a_pickled_game_plays_on_with_the_same_shuffles(file):
    assert_plays_on(pickle.loads(file.read_bytes()), file)


@each("editions/*.toml")
def test_an_edition_file_gives_a_game_with_all_its_figures(file):
    figures = tomllib.loads(file.read_text(encoding="utf-8"))
    assert_holds(serai.new_game(figures["game"], 2, edition=file).view(None)["edition"], figures)


@each("editions/*-exported.toml")
def test_an_exported_edition_is_still_the_one_that_a_game_or_a_record_without_one_means(file):
    name = file.stem.removesuffix("-exported")
    exported = serai.new_game(name, 2, SEED, edition=file)
    bare = {key: item for key, item in exported.record().items() if key != "edition"}
    assert exported.record()["edition"] == "serai-1"
    assert exported.view(0) == serai.new_game(name, 2, SEED).view(0) == serai.from_record(bare).view(0)


def test_the_commands_print_the_same_json(release, cli, monkeypatch):
    monkeypatch.chdir(release)
    for command, printed in read(release / "commands.json").items():
        assert_holds(cli(*command.split(), "--json").json(), printed, command)


def test_an_arenas_journal_resumes(release, cli, tmp_path):
    pins, journal = read(release / "journal.json"), shutil.copy(release / "journal.jsonl", tmp_path)
    run = cli(*pins["command"].split(), "--journal", journal, "--json")
    assert_holds(run.json(), pins["report"])
    assert "2 of the 4 games are played already" in run.err


@pytest.mark.parametrize("seats", [[{"score": 2}], [{"points": 1}], [{"score": 1}, {"score": 1}], None])
def test_the_comparison_allows_a_new_field_and_finds_any_other_change(seats):
    assert_holds({"seats": [{"score": 1, "new": 0}]}, {"seats": [{"score": 1}]})
    with pytest.raises(AssertionError, match="/seats"):
        assert_holds({"seats": seats}, {"seats": [{"score": 1}]})
