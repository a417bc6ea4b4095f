import json
import signal
import subprocess

import pytest

import serai
from tests.support.games import EDITIONS
from tests.support.programs import running
from tests.support.server import PATIENCE, wait_for


def test_it_shows_the_standings_the_seats_and_the_forfeits_and_keeps_records_and_a_plot(cli, tmp_path):
    bots = "easy,random,tests.support.bots:Raises"
    files = ["--out", tmp_path / "games", "--plot", tmp_path / "plot.svg", "--edition", EDITIONS["asara"]]
    run = cli("arena", "asara", "--bots", bots, "--games", 4, "--workers", 1, "--option", "bank=falling", *files)
    assert run.status == 0
    for text in ("95% interval", "advantage", "Raises forfeited 4 games: it raised KeyError", "a multiple of 3"):
        assert text in run.out
    game = serai.from_record(serai.load_record(tmp_path / "games" / "asara-0004.json"))
    assert (game.is_over, game.rules.options["bank"], game.rules.edition.years) == (True, "falling", 3)
    assert "seat 2" in (tmp_path / "plot.svg").read_text()


def test_the_same_command_goes_on_after_ctrl_c_and_prints_the_same(cli, tmp_path):
    command = ["arena", "vegas", "--bots", "random,random", "--games", 100, "--seed", 3, "--workers", 1, "--json"]
    with running("serai", *command, "--out", tmp_path / "games", stdout=subprocess.PIPE) as first:
        wait_for((tmp_path / "games" / "vegas-0003.json").exists)
        first.send_signal(signal.SIGINT)
        assert (first.communicate(timeout=PATIENCE)[0], first.returncode) == (b"", 130)
    resumed = cli(*command, "--out", tmp_path / "games")
    whole = cli(*command, "--out", tmp_path / "games", "--timing")
    assert ("Resuming" in resumed.err, whole.err) == (True, "")
    timed = whole.json()
    assert all(standing.pop("cpu_seconds") >= 0 for standing in timed["standings"])
    assert json.loads(resumed.out) == timed
    assert sum(standing["win_rate"] for standing in timed["standings"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bots", "easy,wizard"], "no bot 'wizard'"),
        (["--bots", "easy,absent:Bot", "--workers", 1], "Cannot import 'absent'"),
        (["--bots", "easy", "--games", 0], "1 to 1,000,000 games"),
        (["--bots", "easy", "--players", 5], "seats 2 to 4"),
        (["--bots", "easy", "--workers", 0], "number of workers"),
        (["--bots", "easy", "--timeout", "nan"], "timeout"),
        (["--bots", "easy", "--plot", "plot.doc"], "must end in .png"),
        (["--bots", "easy", "--plot", "absent/plot.png"], "no folder absent"),
        (["--bots", "easy", "--scheduler", "pigeon://loft"], "Cannot reach a Dask scheduler"),
    ],
)
def test_bad_input_is_one_message(cli, arguments, cause):
    assert cause in cli("arena", "asara", *arguments).complaint()
