import re
from pathlib import Path

import pytest

from serai.encoding import Encoding

PAGE = Path(__file__).parents[3] / "docs" / "vegas.md"
TEXT = PAGE.read_text(encoding="utf-8")


@pytest.mark.parametrize("players", [1, 50])
def test_the_page_gives_the_actions_of_the_encoding(players):
    moves, covered = Encoding.of("vegas", players).moves, []
    for first, last, start, end in re.findall(
        r"^\| `(.+?)` \|(?: `(.+)`)? \| (\d+)(?:-(\d+))? \|$", TEXT, re.MULTILINE
    ):
        actions = range(int(start), int(end or start) + 1)
        assert (moves[actions[0]], moves[actions[-1]]) == (first, last or first)
        covered += actions
    assert covered == list(range(len(moves)))


def test_each_section_of_the_rules_links_to_code_and_tests_that_exist():
    _, *sections, _what_is_our_own = re.split(r"^##+ ", TEXT, flags=re.MULTILINE)
    for section in sections:
        links = re.findall(r"\]\(\.\./((src|tests)/.+?)\)", section)
        assert {folder for _, folder in links} == {"src", "tests"}, section.splitlines()[0]
        assert [path for path, _ in links if not (PAGE.parents[1] / path).is_file()] == []
