import json

import pytest

from tests.support.games import DATA, cut

FILE = DATA / "reference" / "vegas-11.json"
TEXT = FILE.read_text()
RECORD = json.loads(TEXT)


@pytest.fixture
def replay(cli, tmp_path):
    def run(content, *arguments):
        (tmp_path / "game.json").write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return cli("replay", tmp_path / "game.json", *arguments)

    return run


@pytest.mark.parametrize(
    "content",
    [TEXT.encode(), TEXT.replace("\n", "\r\n").encode("utf-8-sig"), TEXT.encode("utf-16"), TEXT.upper().encode()],
    ids=["clean", "bom-crlf", "utf-16", "capitals"],
)
def test_a_record_gives_its_result_however_it_was_saved(replay, content):
    assert RECORD["expect"].items() <= replay(content, "--json").json().items()


def test_an_unfinished_record_says_so(replay):
    assert "not over" in replay(cut(RECORD, 20)).out
    assert replay(cut(RECORD, 20), "--json").json()["is_over"] is False


def test_a_name_stays_text(replay):
    out = replay({**RECORD, "names": ["[red]\x1b[2J"] * RECORD["players"]}).out
    assert "[red]\\x1b[2J" in out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (TEXT.encode()[:300], "not valid JSON"),
        (b"[]", "one JSON object"),
        (TEXT.replace("{", '{"venue": "東京", ', 1).encode("shift_jis"), "not UTF-8"),
        (b"[" * 100_000, "nested"),
        (b" " * 5_000_001, "limit of 5 MB"),
        ({**RECORD, "format": 2}, "upgrade Serai"),
        ({**RECORD, "events": [*RECORD["events"][:4], {"seat": 0, "move": "done"}]}, "Event 4: 'done' by seat 0"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_one_message(replay, content, cause):
    assert cause in replay(content, "--json").complaint()


def test_a_missing_file_and_a_folder_are_one_message(cli, tmp_path):
    assert "No such file" in cli("replay", tmp_path / "absent.json").complaint()
    assert "Cannot read" in cli("replay", tmp_path).complaint()
