import subprocess
import sys

import pytest

import serai
from serai.cli import COMMANDS


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_listed_and_has_help(cli, name):
    assert name in cli().out
    assert f"serai {name}" in cli(name, "--help").out


def test_the_version_says_whether_the_engine_is_compiled(cli):
    out = cli("--version").out
    assert serai.__version__ in out
    assert ("uncompiled" not in out) == serai.is_compiled()


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["dance"], "dance"), (["replay"], "FILE"), (["replay", "a", "--loud"], "--loud")]
)
def test_a_mistaken_command_line_is_one_message(cli, arguments, cause):
    assert cause in cli(*arguments).complaint()


def test_playing_through_the_library_imports_nothing_heavy():
    code = "import serai, sys; [serai.new_game(name, 2).view(0) for name in serai.GAMES]; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"numpy", "fastapi", "sqlalchemy", "rich", "typer", "openskill", "httpx"}.isdisjoint(modules)
