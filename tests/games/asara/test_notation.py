import re
from pathlib import Path

import pytest

from serai.encoding import Encoding
from tests.games.asara.support import (
    asara_with,
    refusal,
)

PAGE = Path(__file__).parents[3] / "docs" / "asara.md"
MOVE_ROW = re.compile(r"^\| (`.+?`) \| [^|]+ \| (\d+)(?:-(\d+))? \|$", re.MULTILINE)


def test_the_rules_page_gives_the_actions_of_the_encoding():
    page, encoding = PAGE.read_text(encoding="utf-8"), Encoding.of("asara", 2)
    stated = {}
    for examples, first, last in MOVE_ROW.findall(page.split("## Notation")[1]):
        actions = range(int(first), int(last or first) + 1)
        for move in re.findall("`(.+?)`", examples):
            assert encoding.action(move) in actions
            stated |= dict.fromkeys(actions, move.split()[0])
    assert stated == {action: encoding.move(action).split()[0] for action in range(encoding.wait)}
    move, action = re.search(r"`([^`]+)` is action (\d+)", page).groups()
    assert encoding.action(move) == int(action) == 577


def test_the_rules_page_links_to_files_that_exist():
    links = re.findall(r"\]\((\.\./[^)]+)\)", PAGE.read_text(encoding="utf-8"))
    assert links
    assert [link for link in links if not (PAGE.parent / link).is_file()] == []


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (0, "place base blue"),
        (19, "place base yellow+yellow"),
        (204, "place coin yellow"),
        (205, "buy brown-base"),
        (245, "look base"),
        (249, "decline"),
        (252, "draw 3"),
        (256, "keep brown-lit"),
        (262, "start brown-base brown-turret-gold"),
        (281, "done"),
        (282, "add brown-trunk 1"),
        (781, "add white-lit 20"),
    ],
)
def test_the_engines_move_numbers_never_change(number, text):
    """They are not the actions, but pickled games hold them."""
    assert asara_with().rules.move_texts[number] == text


def test_every_number_has_a_text_of_its_own():
    rules = asara_with().rules
    assert len(rules.move_numbers) == len(rules.move_texts) == 782


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "unknown_move"),
        ("fly", "unknown_move"),
        ("place", "unknown_move"),
        ("place harbour blue", "unknown_word"),
        ("place base red", "unknown_word"),
        ("place base blue+blue+blue", "unknown_move"),
        ("look lit", "unknown_word"),
        ("draw 7", "unknown_word"),
        ("buy pink-base", "unknown_tile"),
        ("buy red-lit", "lit_not_sold"),
        ("keep red-base", "unknown_move"),
        ("start red-base roof", "unknown_tile"),
        ("start red-turret red-base", "mixed_tower"),
        ("add red-base 1", "cannot_add"),
        ("add red-trunk 0", "no_such_tower"),
        ("add red-trunk one", "unknown_move"),
    ],
)
def test_a_text_that_is_no_move_is_told_why(text, code):
    assert refusal(asara_with(), text) == code


def test_a_pair_out_of_order_is_shown_in_order():
    assert "'place base blue+green'" in asara_with().why_not(0, "place base green+blue")["text"]
