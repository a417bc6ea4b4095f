"""Where the releases' fixtures are, and how today's answers are compared with theirs."""

import json

import pytest

from tests.released.traces import is_message
from tests.support.games import DATA

RELEASES = sorted((DATA / "released").glob("*"))


def each(pattern):
    """Runs a test for each such `file` of each release."""
    files = [file for release in RELEASES for file in sorted(release.glob(pattern))]
    assert files, pattern
    return pytest.mark.parametrize("file", files, ids=lambda file: f"{file.parents[1].name}-{file.stem}")


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


def assert_holds(present, released, path=""):
    """Every released field has its released value. There may be new fields, and a message may have new wording."""
    if isinstance(released, dict) and isinstance(present, dict):
        for key in released.keys() - ({"text"} if is_message(released) else set()):
            assert key in present, f"{path}/{key} is gone"
            assert_holds(present[key], released[key], f"{path}/{key}")
    elif isinstance(released, list) and isinstance(present, list) and len(present) == len(released):
        for index, item in enumerate(released):
            assert_holds(present[index], item, f"{path}/{index}")
    else:
        assert present == released, f"{path} was {released!r}, and is {present!r}"
