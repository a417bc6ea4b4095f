import json
import tomllib

import pytest

ASARA = """
game = "asara"

[[players]]
name = "North"
prestige = 41
coins = 13
towers = [{ colour = "red", height = 5 }, { colour = "brown", height = 2 }]

[[players]]
name = "South"
prestige = 30
towers = [{ colour = "red", height = 5 }]
"""
SCORES = [41 + 1 + 6 + 4 + 6 + 12, 30 + 6 + 6 + 6]


@pytest.fixture
def score(cli, tmp_path):
    def run(text, *arguments):
        (tmp_path / "table").write_bytes(text.encode())
        return cli("score", tmp_path / "table", *arguments)

    return run


@pytest.mark.parametrize(
    "text",
    [
        ASARA,
        json.dumps(tomllib.loads(ASARA)),
        "\ufeff" + ASARA.replace("\n", "\r\n"),
        ASARA.upper().replace("COLOUR", "Color"),
        ASARA.replace(" = 41", "\u3000=\u3000\uff14\uff11"),
        f"```toml{ASARA}```\n",
    ],
    ids=["toml", "json", "bom-crlf", "capitals", "full-width", "fenced"],
)
def test_a_file_scores_alike_however_it_was_typed(score, text):
    result = score(text, "--json").json()
    assert (result["scores"], result["ranks"], result["breakdown"][1]["red"]) == (SCORES, [1, 2], 6)


def test_a_tie_is_explained_with_the_other_players_name(score):
    norths_part = score(ASARA).out.split(f"South: {SCORES[1]}")[0]
    assert f"North: {SCORES[0]}" in norths_part
    assert "South" in norths_part


def test_an_impossible_position_names_the_player(score):
    assert "North" in score(ASARA.replace("height = 2", "height = 1")).complaint()


def test_an_unknown_game_is_one_message(score):
    assert "no game 'chess'" in score('game = "chess"').complaint()


def test_all_mistakes_make_one_message(score):
    text = ASARA.replace("= 41", "= -41").replace("= 30", "= true")
    assert score(text).complaint() == (
        "serai: North: prestige: it must be at least 0, not -41; South: prestige: it must be a whole number, not true\n"
    )
