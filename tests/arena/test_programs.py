"""Bots in other languages."""

import shlex
import sys

import psutil
import pytest

import serai
from serai.arena import Tournament, run
from serai.arena.journal import fingerprint
from serai.bots.loading import load_bot
from serai.bots.process import Forfeit
from serai.cli.arguments import parse_names
from tests.support.programs import ROOT

EXAMPLE = f"cmd:node {shlex.quote(str(ROOT / 'examples' / 'bot.js'))}"


def program(then):
    """It answers the greeting and the seed, and then goes its own way."""
    source = f"import os, subprocess, time\nfor _ in 'ab': input(); print('{{}}')\n{then}"
    return "cmd:" + shlex.join([sys.executable, "-Su", "-c", source])


@pytest.mark.parametrize("game", serai.GAMES)
def test_the_example_plays_both_games_and_repeats_with_its_seed(here, game):
    tournament = Tournament.of(game, [EXAMPLE, "random"], 2, seed=1)
    report = run(tournament, here)
    assert (report.forfeits, report) == ([], run(tournament, here))


@pytest.mark.parametrize(
    ("then", "reason"),
    [
        ("os._exit(3)", "ended its process, with status 3"),
        ("while True: print('thinking')", "wrote 'thinking', which is not one JSON object"),
        ("print('[' * 100_000)", "wrote '[[["),
        ("input(); print('{\"move\": 3}')", "answered '{\"move\": 3}', which has no"),
        ('input(); print(\'\\n{"move": "fly"}\\r\')', "chose 'fly', which is illegal"),
    ],
)
def test_a_program_that_fails_forfeits_with_the_reason(here, then, reason):
    [forfeit] = run(Tournament.of("vegas", [program(then), "random"], 1, seed=1), here).forfeits
    assert forfeit.reason.startswith(reason)


def test_a_program_that_never_reads_is_stopped_with_all_that_it_started():
    bot = load_bot(program("print('{\"move\": \"%d\"}' % subprocess.Popen(['sleep', '600']).pid); time.sleep(600)"), 1)
    child = psutil.Process(int(bot.choose({})))
    bot._timeout = 0.1
    with pytest.raises(Forfeit, match="no answer within"):
        bot.choose({"log": "more than a pipe holds" * 100_000})
    psutil.wait_procs([child], timeout=2)
    assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE


def test_a_program_that_does_not_start_stops_the_run(here):
    with pytest.raises(serai.BadSetup, match="As it started, the bot cmd:false ended its process, with status 1"):
        run(Tournament.of("vegas", ["cmd:false"], 1), here)


def test_an_edited_program_does_not_inherit_its_old_games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine = Tournament.of("asara", ["cmd:node bot.js " + "x" * 300, "easy"], 2, seed=1)
    (tmp_path / "bot.js").write_text("1")
    before = fingerprint(mine)
    (tmp_path / "bot.js").write_text("2")
    assert fingerprint(mine) != before


def test_a_comma_between_a_commands_quotes_does_not_end_its_name():
    names = ["cmd:bot --mix '1,2'", "strong:weights=o'clock.net", "mine:Bot:depth=3", "cmd:bot 'x'"]
    assert parse_names(", ".join(names)) == names
