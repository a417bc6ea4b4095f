import shlex

import pytest

import serai
from serai.cli.menu import MOST_CHOICES, Menu
from tests.support.games import DATA, random_game


def own_moves(file):
    return [event["move"] for event in serai.load_record(file)["events"] if event.get("seat") == 0]


@pytest.mark.parametrize("name", serai.GAMES)
def test_numbers_alone_play_a_whole_game(cli, tmp_path, name):
    run = cli("play", name, "--seed", 1, "--bots", "random", "--save", tmp_path / "game.json", typed="1\n" * 500)
    assert (run.status, run.err) == (0, "")
    scores = serai.from_record(serai.load_record(tmp_path / "game.json")).result().scores
    assert run.out.splitlines()[-2].split() == ["total", *map(str, scores)]


def test_a_game_that_is_left_is_saved_and_goes_on(cli):
    left = cli("play", "vegas", "--seed", 1, typed="BORROW\nquit\n")
    *command, file = shlex.split(left.out.splitlines()[-1].partition("later: serai ")[2])
    assert cli(*command, file, typed="write 1 a1\n").status == 0
    assert own_moves(file) == ["borrow", "write 1 A1"]


def test_mistakes_are_explained_and_a_step_can_be_taken_back(cli, tmp_path):
    typed = "borrow\n99\nwrite 1 A3\nback\nwrite 1 A1\nback\nwrite 2\nwrite 2 A2\n"
    out = cli("play", "vegas", "--players", 1, "--seed", 1, "--save", tmp_path / "game.json", typed=typed).out
    assert "There is no choice 99" in out
    assert random_game("vegas", 1, steps=1, seed=1).why_not(0, "write 1 A3")["text"] in out
    assert "cannot be taken back" in out
    assert own_moves(tmp_path / "game.json") == ["borrow", "write 2 A2"]


def test_a_file_that_is_not_its_own_is_never_overwritten(cli, tmp_path):
    file = tmp_path / "notes"
    file.write_text("my notes")
    assert "exists already" in cli("play", "asara", "--save", file).complaint()
    assert "exists already" in cli("play", "asara", typed=f"save {file}\n").out
    assert file.read_text() == "my notes"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Name a game"),
        (["asara", "--seat", 2], "no seat 2"),
        (["asara", "--resume", DATA / "reference" / "vegas-01.json"], "a game of vegas"),
    ],
)
def test_bad_input_is_one_message(cli, arguments, cause):
    assert cause in cli("play", *arguments).complaint()


def test_every_move_of_a_long_list_is_behind_some_number():
    moves = random_game("vegas", 1, steps=1).legal_moves(0)
    menu = Menu(moves)
    assert len(menu.choices) <= MOST_CHOICES < len(moves)
    assert sorted(move for number in range(1, MOST_CHOICES + 1) for move in menu.numbered(number)) == sorted(moves)
