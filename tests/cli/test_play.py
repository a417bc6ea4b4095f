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


def test_a_hint_is_masters_plan_and_plays_nothing(cli, tmp_path):
    out = cli("play", "asara", "--seed", 1, "--save", tmp_path / "game.json", typed="hint\n").out
    assert f"Master would play: {', '.join(serai.coach.hint(serai.new_game('asara', 2, 1).view(0)))}" in out
    assert own_moves(tmp_path / "game.json") == []


def test_several_people_pass_the_keyboard_before_a_secret_shows(cli, tmp_path):
    file, game = tmp_path / "game.json", serai.new_game("asara", 3, 1)
    first = game.legal_moves(0)[-1]
    seats = "--seat", 0, "--seat", 2, "--bots", "random"
    out = cli("play", "asara", *seats, "--seed", 1, "--save", file, typed=f"\n{first}\n\nquit\n").out
    _, north, south = out.split("Pass the keyboard to seat")
    hands = [next(entry["text"] for entry in game.log(seat) if entry["code"] == "asara.dealt_seen") for seat in (0, 2)]
    assert [[hand in shown for hand in hands] for shown in (north, south)] == [[True, False], [False, True]]
    assert serai.load_record(file)["names"] == ["you", "random", "you"]
    assert "You are seats 0, 2" in cli("play", "--resume", file, typed="quit\n").out


def test_people_need_seats_of_their_own(cli):
    assert "You are seats 0, 1." in cli("play", "vegas", "--people", 2, typed="quit\n").out
    assert "once for each person" in cli("play", "asara", "--seat", 0, "--seat", 0).complaint()
    assert "3 people cannot sit" in cli("play", "asara", "--people", 3, "--players", 2).complaint()


def test_play_goes_on_from_a_position_in_its_seat(cli, tmp_path):
    text = serai.position_text(random_game("vegas", 2, 20).view(1))
    (tmp_path / "position.toml").write_text(text)
    out = cli("play", "--resume", tmp_path / "position.toml", typed="position\n").out
    assert "You are seat 1." in out
    assert text in out
