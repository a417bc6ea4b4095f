import json
import tomllib

import pytest

import serai
from serai.core.documents import parse_document
from serai.core.messages import quoted
from tests.support.games import DATA

HUGE = 16**4000
RECORD = {"format": 1, "game": "asara", "players": 2, "events": []}
DEALT = serai.from_record(RECORD, seed=0).record()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("a." * 8000 + "a = 1", "too_deep"),
        ('"a" . ' * 8000 + "a = 1", "too_deep"),
        ("[" + "'a'." * 8000 + "a]", "too_deep"),
        ("a = {" + "a." * 8000 + "a = 1}", "too_deep"),
        ('b = """\n\\""""\n' + "a." * 8000 + "a = 1", "too_deep"),
        ("a = " + "[" * 8000, "too_deep"),
        ("a = [" + "1," * 500_000 + "]", "too_large"),
        ("a = [" + "1," * 201 + "1]", "too_many_entries"),
        ("[[a]]\n" * 21_000, "too_many_values"),
        ('{"a": [' + "1," * 20_000 + "1]}", "too_many_values"),
        ("a = " + "9" * 5000, "number_too_long"),
        ("a = 0o" + "7" * 5000, "number_too_long"),
        ('{"a": -' + "9" * 5000 + "}", "number_too_long"),
    ],
    ids=lambda value: value[:16],
)
def test_a_text_past_a_limit_never_reaches_the_toml_parser(monkeypatch, text, code):
    monkeypatch.delattr(tomllib, "loads")
    with pytest.raises(serai.BadFile) as refusal:
        parse_document(text.encode(), "mine")
    assert [found["code"] for found in refusal.value.mistakes] == [f"mistake.{code}"]


def test_a_record_gets_the_same_check(tmp_path):
    (tmp_path / "game").write_text("a." * 8000 + "a = 1")
    with pytest.raises(serai.BadRecord, match="nested more than 20"):
        serai.load_record(tmp_path / "game")


@pytest.mark.parametrize(
    ("value", "code"),
    [
        (json.loads("[" * 30 + "]" * 30), "too_deep_here"),
        ([1] * 201, "too_many_entries"),
        ([[1] * 200] * 200, "too_many_values"),
        ([["x" * 400] * 200] * 10, "too_much_text"),
        ({"k" * 101: 1}, "key_too_long"),
        ("x" * 401, "text_too_long"),
        ([HUGE], "number_too_long"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
@pytest.mark.parametrize(
    "use",
    [
        serai.tally,
        lambda document: serai.new_game("asara", 2, edition=document),
        lambda document: serai.from_record({**RECORD, "edition": document}),
        lambda document: serai.from_record({**RECORD, "options": document}),
    ],
    ids=["score", "edition", "record's edition", "record's options"],
)
def test_an_object_has_the_limits_of_a_file(use, value, code):
    with pytest.raises(serai.BadFile) as refusal:
        use({"game": value})
    assert [found["code"] for found in refusal.value.mistakes] == [f"mistake.{code}"]


def test_a_table_of_fifty_fits_however_roomily_it_is_written():
    north = tomllib.loads((DATA / "scores" / "vegas.toml").read_text(encoding="utf-8"))["players"][0]
    north |= {"streets": [street.split() for street in north["streets"]], "limo": list(north["limo"])}
    text = json.dumps({"game": "vegas", "players": [north] * 50}, indent=8).replace("\n", "\r\n")
    assert len(serai.tally(parse_document(text.encode("utf-16"), "party.json")).names) == 50


def test_dots_commas_and_brackets_in_comments_and_strings_do_not_count():
    noise = ".,[{" * 90
    text = f"# {noise}\n" * 500 + f'a = \'{noise}\'\nb = """\n{noise}"""\nc = [{"1.5, " * 150}]'
    assert parse_document(text.encode(), "mine") == {"a": noise, "b": noise, "c": [1.5] * 150}


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: serai.new_game(HUGE, 2),
        lambda: serai.new_game("asara", HUGE),
        lambda: serai.new_game("asara", 2, seed=[HUGE]),
        lambda: serai.new_game("asara", 2, edition=HUGE),
        lambda: serai.new_game("asara", 2, bribery=HUGE),
        lambda: serai.new_game("asara", 2).play(HUGE, "done"),
        lambda: serai.tally({HUGE: 1}),
        lambda: serai.from_record({**RECORD, "format": HUGE}),
        lambda: serai.from_record({**RECORD, "players": -HUGE}),
        lambda: serai.from_record({**DEALT, "events": [*DEALT["events"], {"seat": HUGE, "move": "done"}]}),
        lambda: serai.from_record({**RECORD, "events": [{"shuffle": HUGE}]}),
    ],
)
def test_a_huge_number_gets_one_short_refusal(attempt):
    with pytest.raises(serai.SeraiError, match=r"^.{10,150}$"):
        attempt()


def test_a_quotation_is_short_whatever_it_quotes():
    endless = []
    endless.append(endless)
    assert [quoted(value) for value in (HUGE, {"a": [HUGE]}, endless, "x" * 10**6)] == [
        "a huge number",
        "{'a': [a huge number]}",
        "[[[[...]]]]",
        "'" + "x" * 58 + "…",
    ]
