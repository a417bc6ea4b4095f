# ruff: noqa: RUF001
import pytest

import serai
from serai.core.documents import parse_document, read_document
from tests.support.games import DATA


def told(text):
    with pytest.raises(serai.BadFile) as refusal:
        parse_document(text.encode(), "mine")
    return str(refusal.value).split("; ")


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("curly-quotes", 'line 4: type " in place of “; line 4: type " in place of ”'),
        ("full-width-comma", "line 5: type , in place of ，"),
        ("huge-number", "line 1: a number may have at most 100 digits"),
    ],
)
def test_a_mistyped_file_gets_the_line_and_the_cure(name, complaint):
    with pytest.raises(serai.BadFile) as refusal:
        read_document(DATA / "mistyped" / f"{name}.toml")
    assert str(refusal.value) == complaint


@pytest.mark.parametrize(
    ("text", "cures"),
    [
        ("a ＝ 1", {"＝": "="}),
        ("a：1", {"：": "="}),
        ("a = ［1、2］", {"［": "[", "、": ",", "］": "]"}),
        ("【players】", {"【": "[", "】": "]"}),
        ("a = ｛b = 1｝", {"｛": "{", "｝": "}"}),
        ("a = −3", {"−": "-"}),
        ("a = [－3, –4, ー5]", {"－": "-", "–": "-", "ー": "-"}),
        ("a = ｔ", {"ｔ": "t"}),
        ("＃ a remark", {"＃": "#"}),
        ("a = 「東、西」", {"「": '"', "」": '"'}),
        ("a = ‘North’s’", {"‘": '"', "’": '"'}),
        ('a = "North”', {"”": '"'}),
        ('a = “North"', {"“": '"'}),
        ('a = [{ b = "red”, c = 5 }, { b = "blue" }]', {"”": '"'}),
        ('a = ["東、“西”"， 1] # ，or “', {"，": ","}),
        ('{"a"：1，"b"＝2}', {"：": ":", "，": ",", "＝": ":"}),
        ("{“a”: −1}", {"“": '"', "”": '"', "−": "-"}),
        ('{"a": "b”}', {"”": '"'}),
        ('｛"a": 1｝', {"｛": "{", "｝": "}"}),
    ],
)
def test_a_character_that_only_looks_right_is_named_with_what_to_type(text, cures):
    assert told(f"\r\n\r\n{text}\r\n") == [
        f"line 3: type {plain} in place of {typed}" for typed, plain in cures.items()
    ]


def test_such_characters_are_plain_text_in_strings_and_comments():
    assert parse_document('a = "“東”，西" # ［＝］'.encode(), "mine") == {"a": "“東”，西"}


@pytest.mark.parametrize(
    ("text", "complaints"),
    [
        ("a =\u200b 1", ["line 1: delete the invisible character U+200B in column 4"]),
        ('{"a": [1,\n]}', ["line 1: delete the comma before ]"]),
        ("{\n// ours\n}", ["line 2: mine is JSON, which has no comments: delete this one"]),
        ("\n```toml\na ＝ 1\n```", ["line 3: type = in place of ＝"]),
        ("a = 1\na = 2", ["line 2: mine is not valid TOML: this key or table was already given above"]),
        ("a = [1,", ["line 1: mine is not valid TOML: it ends before a value, a closing quote or a closing bracket"]),
        (
            '{"a": 1\n"b": 2}',
            ["line 2: mine is not valid JSON at '\"b\": 2}': check the quotes, commas and brackets there"],
        ),
        (
            "a = サーバー\nb = 1\nc ＝ 2",
            [
                "line 1: mine is not valid TOML at 'サーバー': a value is missing, or it is text without quotes",
                "line 3: type = in place of ＝",
            ],
        ),
    ],
)
def test_any_other_slip_gets_its_line_and_plain_words(text, complaints):
    assert told(text) == complaints
