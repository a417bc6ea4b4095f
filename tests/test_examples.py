"""The examples, and the Python of the manual."""

import re
import subprocess
import sys

import pytest

from tests.support.programs import ROOT


def run_python(*arguments, folder):
    run = subprocess.run(
        [sys.executable, *map(str, arguments)], cwd=folder, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_example_bot_beats_random_in_twenty_lines(cli):
    assert len((ROOT / "examples" / "my_bot.py").read_text().splitlines()) <= 20
    run = cli("simulate", "asara", "--bots", "examples.my_bot:Builder,random", "--games", 10, "--seed", 1, "--json")
    assert run.json()["seats"][0]["win_rate"] >= 0.8


@pytest.mark.parametrize("game", ["asara", "vegas"])
def test_the_example_tree_search_beats_the_beginner(cli, game):
    run = cli("simulate", game, "--bots", "examples.tree_search:Tree:5,easy", "--games", 2, "--seed", 1, "--json")
    tree, easy = run.json()["seats"]
    assert tree["mean_score"] > easy["mean_score"]


def test_the_example_tournament_ranks_three_bots(tmp_path):
    lines = run_python(ROOT / "examples" / "tournament.py", 6, folder=tmp_path).splitlines()
    assert sorted(line.split()[0] for line in lines) == ["easy", "my_bot:Builder", "random"]


@pytest.mark.parametrize(
    "page", ["README.md", "docs/library.md", "docs/learning.md", "docs/arena.md", "docs/bots.md", "docs/coach.md"]
)
def test_a_pages_python_runs_from_top_to_bottom(tmp_path, page):
    blocks = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    assert blocks
    run_python("-c", "\n".join(blocks), folder=tmp_path)
