import pytest

from tests.games.asara.support import (
    asara_with,
    refusal,
)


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
def test_action_numbers_never_change(number, text):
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
