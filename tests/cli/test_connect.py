import json
import subprocess

import pytest

from tests.support.programs import free_port, running
from tests.support.server import NO_RATE_LIMITS, PATIENCE, running_server

BOT = "tests.support.bots:First"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server"), *NO_RATE_LIMITS) as server:
        yield server


def play_on(person, table, moves):
    for _ in range(moves):
        seen = person.wait_until(table, lambda seen: seen["result"] or (seen["view"] or {}).get("legal_moves"))
        if seen["result"]:
            return seen
        person.post(table, "moves", move=seen["view"]["legal_moves"][0], step=seen["step"])
    return None


def test_a_bot_is_marked_as_one_and_plays_to_the_end_across_a_restart(server):
    north = server.guest()
    table = north.create("vegas", ["human", "human"])
    link, pipes = f"{server.url}/tables/{table}", {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with running("serai", "connect", link, "--bot", BOT, "--json", **pipes) as bot:
        play_on(north, table, 5)
        server.restart()
        ending = play_on(north, table, 500)
        out, err = bot.communicate(timeout=PATIENCE)
    assert (bot.returncode, json.loads(out)["scores"]) == (0, ending["result"]["scores"])
    assert "trying again" in err
    assert [(seat["name"], seat["program"]) for seat in ending["players"]] == [("North", False), ("First", True)]


def test_a_token_file_gets_the_seat_back_after_the_bot_has_failed(server, cli, tmp_path):
    north = server.guest()
    table = north.create("vegas", ["human", "human"])
    command = ["connect", f"{server.url}/tables/{table}", "--token-file", tmp_path / "token", "--bot"]
    assert "raised KeyError" in cli(*command, "tests.support.bots:Raises").complaint()
    assert "chose 'done', which is illegal" in cli(*command, "tests.support.bots:Forges").complaint()
    assert "seat" in cli(*command[:2], "--bot", BOT).complaint()
    assert (tmp_path / "token").stat().st_mode & 0o077 == 0


def test_a_wrong_link_is_one_message(server, cli):
    assert "not a table's link" in cli("connect", server.url, "--bot", BOT).complaint()
    assert "no such table" in cli("connect", f"{server.url}/tables/absent", "--bot", BOT).complaint()
    assert "Cannot reach" in cli("connect", f"http://127.0.0.1:{free_port()}/tables/x", "--bot", BOT).complaint()


def test_a_bot_takes_back_a_seat_that_it_lost_and_says_so(timed_server, cli, tmp_path):
    bot = timed_server.guest("First")
    table = bot.create("vegas", ["human"], turn_seconds=3600)
    timed_server.skip(3600)
    bot.wait_until(table, lambda seen: seen["players"][0]["absence"])
    (tmp_path / "token").write_text(bot.token)
    run = cli(
        "connect", f"{timed_server.url}/tables/{table}", "--token-file", tmp_path / "token", "--bot", BOT, "--json"
    )
    assert (run.json()["forfeited"], "ran out of time" in run.err) == ([], True)
    assert bot.look(table)["players"][0]["absence"] is None


def test_a_bot_does_not_report_a_stand_ins_score_as_its_own(server, cli, tmp_path):
    bot = server.guest("First")
    table = bot.create("vegas", ["human"])
    bot.post(table, "resign")
    (tmp_path / "token").write_text(bot.token)
    run = cli("connect", f"{server.url}/tables/{table}", "--token-file", tmp_path / "token", "--bot", BOT)
    assert ("First (forfeited)" in run.out, "not its own" in run.err) == (True, True)
