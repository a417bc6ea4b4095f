"""A wheel from a machine with neither a C compiler nor Node, used outside the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support.programs import ROOT

BUILT = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "*.egg-info", "static", "node_modules")


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    for name in ("src", "web"):
        shutil.copytree(ROOT / name, folder / name, ignore=BUILT)
    for name in ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="module")
def installed(checkout, tmp_path_factory):
    bare = {key: value for key, value in os.environ.items() if key not in ("CC", "PYTHONPATH")}
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--skip-dependency-check"]
    subprocess.run(command, cwd=checkout, env={**bare, "PATH": str(checkout), "CC": "absent"}, check=True)
    folder = tmp_path_factory.mktemp("site-packages")
    with zipfile.ZipFile(next((checkout / "dist").glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


def test_every_file_of_the_package_is_in_the_wheel(checkout, installed):
    sources = {path for path in files_in(checkout / "src" / "serai") if path.suffix != ".pyc"}
    assert {"py.typed", "weights.net", "serai-1.toml"} <= {path.name for path in sources}
    assert sources <= files_in(installed / "serai")


@pytest.mark.parametrize(
    ("arguments", "expected"), [("--version", "uncompiled"), ("simulate asara --games 1 --bots easy", "mean score")]
)
def test_the_commands_work_uncompiled_and_say_so(installed, arguments, expected):
    command = [sys.executable, "-m", "serai", *arguments.split()]
    assert expected in subprocess.run(command, cwd=installed, capture_output=True, text=True, check=True).stdout
