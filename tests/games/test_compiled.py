import os
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

import serai
from tests.support.programs import ROOT

PLAY = """
import json, sys
import serai
from serai.core.rng import Rng
from serai.core.state import play_out

print(serai.is_compiled())
for name, players, options in json.loads(sys.argv[1]):
    game = serai.new_game(name, players, seed=2**70, **options)
    state = game.state.copy()
    print(play_out(state, Rng(1), state.move_buffer()), state.breakdowns())
    bots = [serai.bot(level, seed=3) for level in ("easy", "random")]
    while not game.is_over:
        seat = game.to_act[0]
        chooser = serai.bot("strong", seed=3, budget=20) if game.event_count % 25 == 0 else bots[seat % 2]
        game.play(seat, chooser.choose(game.view(seat)))
    print(game.record(), game.view(0), game.guide(0), game.rules.observe(game.state, 0).tolist())
"""
SET_UPS = '[["asara", 2, {}], ["asara", 4, {"lit_windows": true, "bribery": "search"}], ["vegas", 3, {}]]'

pytestmark = pytest.mark.skipif(not serai.is_compiled(), reason="needs a C compiler: install one, and `make test`")


def play_with(folder):
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    command = [sys.executable, "-c", PLAY, SET_UPS]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.splitlines()


def test_the_compiled_and_the_uncompiled_engine_play_the_same_games(tmp_path):
    package = Path(serai.__file__).parent
    shutil.copytree(package, tmp_path / "serai", ignore=shutil.ignore_patterns("*.so", "*.pyd", "server"))
    compiled, plain = play_with(package.parent), play_with(tmp_path)
    assert (compiled[0], plain[0]) == ("True", "False")
    assert compiled[1:] == plain[1:]


def test_a_buffer_that_plain_python_hands_to_the_engine_is_freed():
    state = serai.new_game("vegas", 2, seed=1).state
    tracemalloc.start()
    counts = {state.legal_moves(0, state.move_buffer()) for _ in range(1000)}
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert counts == {len(state.moves(0))}
    assert kept < 100 * 8 * len(state.move_buffer())


def test_the_engine_is_compiled_again_only_when_something_that_it_holds_has_changed(tmp_path):
    package = tmp_path / "src" / "serai"
    package.mkdir(parents=True)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    (package / "__init__.py").write_text('__version__ = "0"')
    (package / "native.py").write_text("from mypy_extensions import i64\nfrom serai.plain import FEE\nfee: i64 = FEE")

    def build(plain):
        """The fee as the compiled module knows it, and when that was compiled."""
        (package / "plain.py").write_text(f"from typing import Final\n{plain}")
        subprocess.run([sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"], cwd=tmp_path, check=True)
        command = [sys.executable, "-B", "-c", "from serai.native import fee; print(fee)"]
        fee = int(subprocess.check_output(command, cwd=package.parent))
        return fee, next(tmp_path.glob("build/lib*/serai/engine*")).stat().st_mtime_ns

    build("FEE: Final = 1")  # mypyc dates its C a second ahead, so a very quick first build can seem stale.
    first = build("FEE: Final = 1")
    assert build("FEE: Final = 1\nOTHER = 5") == first
    assert (first[0], build("FEE: Final = 2")[0]) == (1, 2)
