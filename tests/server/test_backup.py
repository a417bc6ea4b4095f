import threading

import pytest

from serai.server.storage import backup
from tests.support.server import NO_RATE_LIMITS, Server
from tests.support.tables import first_round, seated, sql, timeless


def test_a_backup_taken_during_play_moves_from_sqlite_to_postgresql_and_back(
    cli, north, south, postgres_url, tmp_path, monkeypatch
):
    monkeypatch.setattr(backup, "ROWS_AT_A_TIME", 50)
    still, busy = first_round(north, south), first_round(north, south)
    north.post(seated("vegas", north), "end")
    done = threading.Event()

    def keep_playing():
        while not done.is_set():
            north.post(busy, "take-back", step=north.play(busy)["step"])

    player = threading.Thread(target=keep_playing)
    player.start()
    try:
        first = cli("backup", tmp_path / "first", "--database", north.server.database, "--json").json()
    finally:
        done.set()
        player.join()
    assert cli("restore", tmp_path / "first", "--database", postgres_url, "--json").json()["rows"] == first["rows"]
    with Server(postgres_url, *NO_RATE_LIMITS) as moved:
        assert timeless(north.at(moved).look(still)) == timeless(north.look(still))
        assert north.at(moved).ok("GET", "/api/me/results") == north.ok("GET", "/api/me/results")
        latest = north.at(moved).play(busy)
        assert cli("backup", tmp_path / "second", "--database", postgres_url).out.startswith("Backed up")
    with Server(f"sqlite:///{tmp_path}/home.sqlite") as home:
        assert cli("restore", tmp_path / "second", "--database", home.database).out.startswith("Restored")
        assert timeless(north.at(home).look(busy)) == timeless(latest)


def test_a_restore_leaves_a_database_that_is_in_use_untouched(cli, server, north, tmp_path):
    cli("backup", tmp_path / "backup", "--database", server.database, "--json").json()
    table = seated("vegas", north)
    assert "is in use" in cli("restore", tmp_path / "backup", "--database", server.database).complaint()
    assert sql(server.database, "SELECT count(*) FROM tables WHERE id = ?", table) == [(1,)]


def test_a_backup_is_private_and_never_overwrites(cli, server, tmp_path):
    file = tmp_path / "backup"
    cli("backup", file, "--database", server.database, "--json").json()
    assert (file.stat().st_mode & 0o777, list(tmp_path.iterdir())) == (0o600, [file])
    assert "already exists" in cli("backup", file, "--database", server.database).complaint()


def test_a_missing_database_is_not_backed_up(cli, tmp_path):
    assert "There is no file" in cli("backup", tmp_path / "out", "--database", f"sqlite:///{tmp_path}/no").complaint()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "holds nothing"), (b"A letter home" * 20, "not a database")], ids=["empty", "text"]
)
def test_a_file_that_is_no_backup_is_refused(cli, tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    assert cause in cli("restore", tmp_path / "file", "--database", f"sqlite:///{tmp_path}/new").complaint()
    assert not (tmp_path / "new").exists()
