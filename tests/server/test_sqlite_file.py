"""A SQLite file that is in use, cut short or read-only."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing

import psutil
import pytest

from serai.server.storage import engines, files
from tests.support.server import running_server, wait_for
from tests.support.tables import seated, sql


@pytest.fixture
def file(tmp_path):
    file = tmp_path / "serai.sqlite"
    with engines.opened(engines.sqlite_url(file)) as engine:
        engines.let_readers_pass_writers(engine)
    return file


@pytest.fixture
def refusal(cli):
    return lambda file: cli("serve", "--port", "0", "--database", f"sqlite:///{file}").complaint()


def test_a_second_server_is_refused_by_any_path_until_the_first_is_killed(tmp_path, monkeypatch, refusal):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "link").symlink_to("serai.sqlite")
    (tmp_path / "folder").symlink_to(tmp_path)
    with running_server(tmp_path) as server:
        north = server.guest()
        table = seated("vegas", north, bots=["easy"])
        for path in tmp_path / "serai.sqlite", "serai.sqlite", "link", "folder/serai.sqlite", "link":
            assert "in use by another server" in refusal(path)
        workers = wait_for(psutil.Process(server.process.pid).children)
        try:
            for worker in workers:
                worker.send_signal(signal.SIGSTOP)
            server.restart()
        finally:
            for worker in workers:
                worker.kill()
        assert north.play(table)["step"] == 1


def test_a_file_with_a_second_name_is_refused(file, refusal):
    file.with_name("twin").hardlink_to(file)
    assert "hard link" in refusal(file.with_name("twin"))


@pytest.mark.parametrize("kept", [-1, -1000, -4096, -10000, 4096, 99, 1])
def test_a_database_that_is_cut_short_is_neither_served_nor_backed_up(cli, file, refusal, kept):
    file.write_bytes(content := file.read_bytes()[:kept])
    assert "cut short" in refusal(file)
    assert "cut short" in cli("backup", file.with_name("out"), "--database", f"sqlite:///{file}").complaint()
    assert (file.read_bytes(), list(file.parent.iterdir())) == (content, [file])


def test_a_file_that_a_kill_left_short_opens_if_its_log_has_the_rest(file, refusal):
    left = file.with_name("left")
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        whole = file.stat().st_size
        connection.execute("INSERT INTO players (id, name, bot, created_at) VALUES ('a', ?, 0, 0)", ["n" * 20000])
        shutil.copy(f"{file}-wal", log := file.with_name("log"))

    def cut_to(size):
        left.write_bytes(file.read_bytes()[:size])
        shutil.copy(log, f"{left}-wal")

    cut_to(whole // 2)
    assert "cut short" in refusal(left)
    cut_to(whole + 1000)
    with engines.opened(engines.sqlite_url(left)):
        assert sql(left, "SELECT length(name) FROM players") == [(20000,)]


def test_a_database_that_sqlite_will_not_write_is_refused(file, refusal):
    content = bytearray(file.read_bytes())
    content[18] = 3  # SQLite only reads a file with this version of its format, even as root.
    file.write_bytes(content)
    assert "readonly" in refusal(file)


@pytest.mark.parametrize("name", ["serai.sqlite", "serai.sqlite-wal", "."])
def test_what_is_read_only_is_named(file, refusal, monkeypatch, name):
    (part := file.parent / name).touch()
    monkeypatch.setattr(files.os, "access", lambda path, _: path != part)  # Root may write whatever the mode says.
    assert f"{part} is read-only" in refusal(file)


def test_a_mistyped_folder_is_not_made(tmp_path, refusal):
    assert "No such file or directory" in refusal(tmp_path / "no/file")
    assert not list(tmp_path.iterdir())


def test_a_new_database_belongs_to_the_owner_of_its_folder(cli, file):
    (home := file.parent / "service").mkdir()
    if os.geteuid() == 0:
        shutil.chown(home, "nobody")
    cli("restore", file, "--database", f"sqlite:///{home}/new", "--json").json()
    assert [(new.name, new.owner()) for new in home.iterdir()] == [("new", home.owner())]


def test_what_is_deleted_leaves_the_file_and_flushes_reach_the_disk(file):
    with engines.opened(engines.sqlite_url(file)) as engine, engine.connect() as connection:
        pragmas = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("secure_delete", "fullfsync")]
    assert pragmas == [1, 1]
