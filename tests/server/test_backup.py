import threading

import pytest

from serai.server.storage import backup, engines
from tests.support.server import NO_RATE_LIMITS, Server
from tests.support.tables import first_round, seated, sql, timeless


@pytest.fixture
def file(cli, north, tmp_path):
    """A backup with a game in it."""
    seated("vegas", north)
    cli("backup", tmp_path / "backup", "--database", north.server.database, "--json").json()
    return tmp_path / "backup"


@pytest.fixture
def refusal(cli, tmp_path):
    def refusal(content):
        (tmp_path / "bad").write_bytes(content)
        complaint = cli("restore", tmp_path / "bad", "--database", f"sqlite:///{tmp_path}/new").complaint()
        assert not list(tmp_path.glob("new*"))
        return complaint

    return refusal


def without_checksum(content):
    """As the first release wrote it."""
    return content[:60] + bytes(12) + content[72:]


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
    assert cli("restore", tmp_path / "second", "--database", f"sqlite:///{tmp_path}/home").out.startswith("Restored")
    with Server(f"sqlite:///{tmp_path}/home") as home:
        assert timeless(north.at(home).look(busy)) == timeless(latest)


def test_a_restore_leaves_a_database_that_is_in_use_untouched(cli, server, north, tmp_path):
    cli("backup", tmp_path / "backup", "--database", server.database, "--json").json()
    table = seated("vegas", north)
    assert "is in use" in cli("restore", tmp_path / "backup", "--database", server.database).complaint()
    assert sql(server.database, "SELECT count(*) FROM tables WHERE id = ?", table) == [(1,)]


def test_a_restore_leaves_a_database_with_players_or_with_a_server_untouched(cli, file, tmp_path):
    assert "restore to a new database" in cli("restore", file, "--database", f"sqlite:///{file}").complaint()
    with engines.opened(engines.sqlite_url(served := tmp_path / "served")):
        assert "in use by another server" in cli("restore", file, "--database", f"sqlite:///{served}").complaint()
    assert sql(served, "SELECT count(*) FROM players") == [(0,)]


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


def test_a_backup_that_is_cut_short_is_refused(file, refusal):
    for content in file.read_bytes(), without_checksum(file.read_bytes()):
        for kept in -1, -100, -3000, -4096, -8192, 4096, 100, 50, 1:
            assert "cut short" in refusal(content[:kept])


def test_a_backup_with_a_changed_byte_is_refused(file, refusal):
    content = file.read_bytes()
    for at in 40, 61, content.index(b"North"), content.index(b"CREATE TABLE"), len(content) - 1:
        assert "damaged" in refusal(content[:at] + bytes([content[at] ^ 1]) + content[at + 1 :])


def test_a_backup_with_no_checksum_is_refused_if_its_structure_is_broken(file, refusal, north):
    content = without_checksum(file.read_bytes())
    assert "damaged" in refusal(content.replace(north.id.encode(), north.id.encode()[::-1], 1))
    assert "malformed" in refusal(content.replace(b"CREATE TABLE", b"CREATE T\xffBLE"))


def test_a_backup_that_was_since_used_as_a_database_is_restored(cli, file, tmp_path):
    sql(file, "UPDATE players SET name = 'West'")
    cli("restore", file, "--database", f"sqlite:///{tmp_path}/new", "--json").json()
    assert sql(tmp_path / "new", "SELECT DISTINCT name FROM players") == [("West",)]
