"""`serai admin`, against a running server."""

import socket
from functools import partial
from pathlib import Path

import pytest

from tests.support.owners import done, rated_game, secret_in
from tests.support.players import by_link
from tests.support.tables import seated, sql


@pytest.fixture
def admin(cli, server):
    return lambda *words: cli("admin", *words, "--database", server.database)


def test_each_command_acts_on_the_running_server_and_is_logged(admin, owner, server):
    def run(*words):
        return admin(*words, "--json").json()

    amber, basil, cedar = (server.guest(name) for name in ("Amber", "Basil", "Cedar"))
    finished, running = rated_game(amber, basil), seated("asara", amber, basil)
    assert run("club", "--name", "Oasis", "--members-only")["members_only"] is True
    done(server.guest("Newcomer"), "POST", "/api/me/role", secret=secret_in(run("invite")))
    run("uninvite", run("status")["invitations"][-1]["id"])
    assert run("rename", " amber", "Agate")["id"] == amber.id
    assert [run(command, "Cedar")["banned"] for command in ("ban", "unban")] == [True, False]
    assert (run("owner", "Agate")["owner"], run("member", "Basil", "--remove")["member"]) == (True, False)
    assert by_link(server, secret_in(run("recover", basil.id))).id == basil.id
    assert [each["id"] for each in run("tables", "Basil", "--status", "playing")["tables"]] == [running]
    assert run("close", f"{server.url}/tables/{running}/", "--yes") == {"closed": running}
    run("delete", running, "--yes")
    run("void", finished, "--yes")
    assert [each["id"] for each in run("results", "Basil")["results"]] == [running]
    assert "unrated, ended early" in admin("results", "Basil").out
    assert run("merge", "Basil", "Cedar", "--yes")["id"] == cedar.id
    run("erase", "Cedar", "--yes")
    assert run("players", "Cedar")["total"] == 0
    written = run("backup")
    assert Path(written["file"]).stat().st_size == written["size"]
    assert [entry["by_operator"] for entry in run("log")["entries"][:16]] == [True] * 16
    assert sql(server.database, "SELECT * FROM invitations WHERE role = 'operator'") == []

    shown = {"status": "Oasis is for members only", "players": "Agate", "results": "Agate", "log": "Voided a result"}
    assert [
        command for command, words in {**shown, "tables": finished}.items() if words not in admin(command).out
    ] == []


def test_an_owners_token_works_from_elsewhere(cli, owner, north, server):
    remote = partial(cli, "admin", "status", "--server", f"{server.url}/admin", "--json", "--token")
    assert remote(owner.token).json()["census"]["players"] >= 2
    assert "Only an owner" in remote(north.token).complaint()


def test_a_mistake_changes_nothing_and_names_its_cause(admin, cli, server, tmp_path):
    twins = server.guest("Twin"), server.guest("twin")
    assert all(twin.id in admin("ban", "Twin").complaint() for twin in twins)
    assert "No player" in admin("ban", "Twi").complaint()
    assert "--yes" in admin("erase", twins[0].id).complaint()
    assert "no such table" in admin("delete", "mistyped", "--yes").complaint()
    assert "Asia/Taipei" in admin("club", "--time-zone", "Atlantis").complaint()
    assert "--server is like" in admin("status", "--server", "localhost").complaint()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "must be running" in admin("status", "--server", f"http://127.0.0.1:{deaf.getsockname()[1]}").complaint()
    assert "no such file" in cli("admin", "status", "--database", f"sqlite:///{tmp_path}/none").complaint()
    assert list(tmp_path.iterdir()) == []
    assert admin("players", "twin", "--json").json()["total"] == 2
