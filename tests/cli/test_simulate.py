import pytest

import serai


@pytest.mark.parametrize("name", serai.GAMES)
def test_a_seed_repeats_and_each_record_replays_to_its_result(cli, tmp_path, name):
    command = ["simulate", name, "--players", 3, "--games", 2, "--seed", 0, "--bots", "easy,random", "--json"]
    summary = cli(*command, "--out", tmp_path / "games").json()
    assert summary == cli(*command).json()
    assert [seat["bot"] for seat in summary["seats"]] == ["easy", "random", "easy"]
    replayed = [cli("replay", file, "--json").json()["scores"] for file in sorted((tmp_path / "games").iterdir())]
    assert replayed == [result["scores"] for result in summary["results"]]
    assert replayed[0] != replayed[1]


def test_options_reach_the_game_in_any_letter_case(cli, tmp_path):
    run = cli("simulate", "Asara", "--games", 1, "--option", "Lit-Windows = TRUE", "--out", tmp_path)
    assert "mean score" in run.out
    assert serai.load_record(tmp_path / "asara-0001.json")["options"]["lit_windows"] is True


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "no game 'chess'"),
        (["asara", "--players", 1], "seats 2 to 4 players, not 1"),
        (["asara", "--games", 0], "--games"),
        (["asara", "--option", "bank"], "NAME=VALUE"),
        (["asara", "--option", "bank=flat"], "rising or falling"),
        (["vegas", "--option", "bank=rising"], "it has none"),
        (["asara", "--edition", "absent.toml"], "neither a file nor"),
        (["asara", "--players", 2, "--bots", "easy,easy,easy"], "room for 2"),
        (["asara", "--bots", "tests.support.bots:Raises"], "raised KeyError: 'towers', at line"),
        (["asara", "--bots", "tests.support.bots:Forges"], "chose 'done', which is illegal"),
    ],
)
def test_bad_input_is_one_message(cli, arguments, cause):
    assert cause in cli("simulate", *arguments).complaint()
