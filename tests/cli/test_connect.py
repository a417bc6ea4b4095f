import json
import subprocess
from contextlib import contextmanager

import pytest

from tests.arena.test_programs import EXAMPLE
from tests.support.programs import free_port, running
from tests.support.server import NO_RATE_LIMITS, PATIENCE, Client, running_server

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


def test_a_program_plays_at_a_table_under_the_name_of_its_file(server, cli):
    north = server.guest()
    table = north.create("vegas", ["human"], sit=False)
    assert cli("connect", f"{server.url}/tables/{table}", "--bot", EXAMPLE, "--json").json()["forfeited"] == []
    assert north.look(table)["players"][0]["name"] == "bot"


@contextmanager
def listening(server, token_file, *arguments):
    """The bot's process and its id, once it is online."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with running(
        "serai", "connect", f"{server.url}/", "--listen", "--token-file", token_file, *arguments, **pipes
    ) as bot:
        assert "Online" in bot.stderr.readline()
        yield bot, Client(server, token_file.read_text().strip()).ok("GET", "/api/me")["id"]


def test_a_listening_bot_plays_several_tables_at_once_and_a_rematch(server, tmp_path):
    north = server.guest()
    with listening(server, tmp_path / "token", "--bot", EXAMPLE, "--json") as (bot, bot_id):
        tables = [north.create("vegas", ["human", "human"]) for _ in range(2)]
        for table in tables:
            north.ok("PUT", f"/api/tables/{table}/bots/{bot_id}")
        for table in tables:
            north.wait_until(table, lambda seen: seen["view"]["to_act"] == [0])
        ending = play_on(north, tables[1], 500)
        assert f"Table {tables[1]}: place" in bot.stderr.readline()
        rematch = north.post(tables[1], "rematch")["id"]
        north.wait_until(rematch, lambda seen: seen["view"] and seen["view"]["to_act"] == [0])
        north.post(rematch, "end")
        assert f"Table {rematch}: the game ended early" in bot.stderr.readline()
        bot.terminate()
        played, _ = json.loads(bot.communicate(timeout=PATIENCE)[0])["games"]
    assert (bot.returncode, played["scores"], played["forfeited"]) == (0, ending["result"]["scores"], [])
    assert bot_id not in str(north.ok("GET", "/api/listening-bots"))
    assert north.look(tables[0])["players"][1]["absence"] is None


def test_a_listening_bot_that_fails_forfeits_that_table_and_stays_online(server, tmp_path):
    north = server.guest()
    with listening(server, tmp_path / "token", "--bot", "tests.support.bots:Forges") as (bot, bot_id):
        table = north.create("vegas", ["human", "human"])
        north.ok("PUT", f"/api/tables/{table}/bots/{bot_id}")
        assert "forfeits: it chose 'done', which is illegal" in bot.stderr.readline()
        north.wait_until(table, lambda seen: seen["players"][1]["absence"] == "resigned")
        assert bot_id in str(north.ok("GET", "/api/listening-bots"))


def test_listening_takes_a_servers_address(server, cli):
    assert "not a server's address" in cli("connect", f"{server.url}/tables/x", "--listen", "--bot", BOT).complaint()
    assert "go with --listen" in cli("connect", f"{server.url}/tables/x", "--tables", 2, "--bot", BOT).complaint()
