"""Backups, expiry and metrics."""

import asyncio
import time
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from serai.server.owners import backups, chores, expiry
from serai.server.owners.invitations import DAY
from serai.server.players import store
from serai.server.storage import backup, engines, files
from serai.server.text import Refused
from tests.support.club import open_table, run_in_club
from tests.support.server import running_server
from tests.support.tables import first_round, sql


async def settled(club):
    """The list of backups, once none is being written."""
    while "running" in (statuses := [each["status"] for each in await club.database.read(backups.listed)]):
        await asyncio.sleep(0.05)
    return statuses


def test_a_server_backs_up_on_schedule_and_keeps_the_latest_few(tmp_path, monkeypatch, cli):
    monkeypatch.setenv("SERAI_BACKUPS_KEPT", "2")
    monkeypatch.setattr(chores, "SECONDS_BETWEEN_ROUNDS", 0.05)
    file, folder = tmp_path / "serai.sqlite", tmp_path / "backups"
    with engines.connected(engines.sqlite_url(file)) as engine:
        engines.migrate(engine)
    sql(file, "UPDATE database_id SET id = 'aaaa'")
    folder.mkdir()
    for other in "aaaa-20200101", "aaaa-20210101", "ffff-20190101":
        (folder / f"serai-{other}-0-0.sqlite").touch()

    async def scene(app):
        club = app.state.club
        while not await settled(club):
            await asyncio.sleep(0.05)
        sql(file, "UPDATE backups SET started_at = started_at - 23 * 3600")
        await club.backups.start_if_due()
        assert await settled(club) == ["checked"]
        assert sorted(path.name.split("-")[2][:4] for path in folder.iterdir())[:2] == ["2019", "2021"]
        sql(file, "UPDATE backups SET started_at = started_at - 3600")
        await club.backups.start_if_due()
        assert await settled(club) == ["checked"] * 2
        return [Path(each["file"]) for each in await club.database.read(backups.listed)]

    kept = run_in_club(tmp_path, scene)
    assert {path.name for path in folder.iterdir()} == {"serai-ffff-20190101-0-0.sqlite", *(each.name for each in kept)}
    assert cli("restore", kept[0], "--database", f"sqlite:///{tmp_path}/new", "--json").json()["rows"]["players"] == 1


def test_a_failed_backup_is_listed_with_its_cause_and_tried_again_after_an_hour(tmp_path):
    (tmp_path / "backups").touch()

    async def scene(app):
        club, seen = app.state.club, []
        for seconds in 0, 3000, 600:
            sql(tmp_path / "serai.sqlite", "UPDATE backups SET started_at = started_at - ?", seconds)
            await club.backups.start_if_due()
            seen.append(await settled(club))
        return seen, (await club.database.read(backups.listed))[0]["failure"]

    seen, failure = run_in_club(tmp_path, scene)
    assert seen == [["failed"], ["failed"], ["failed", "failed"]]
    assert "File exists" in failure


def test_a_backup_that_does_not_read_back_is_not_kept(server, tmp_path, monkeypatch):
    def seal_and_rot(file, seal=files.seal):
        seal(file)
        content = file.read_bytes()
        file.write_bytes(content[:-1] + bytes([content[-1] ^ 1]))

    monkeypatch.setattr(files, "seal", seal_and_rot)
    with pytest.raises(engines.BadDatabase, match="its bytes are not those"):
        backup.back_up(engines.database_url(server.database), tmp_path / "backup")
    assert list(tmp_path.iterdir()) == []


def test_only_unused_guests_and_dead_tables_expire(tmp_path, monkeypatch):
    file, clock = tmp_path / "serai.sqlite", time.time

    async def scene(app):
        club = app.state.club
        tokens = {}
        for name in "unused", "returning", "owning", "banned":
            tokens[name] = await club.database.write(store.register, store.Player(f"id-{name}", name, False))
        sql(file, "UPDATE players SET owner = name = 'owning', banned_at = CASE name WHEN 'banned' THEN 1 END")
        waiting = await open_table(club, game="asara", seats=["human", "human"])
        untimed = await open_table(club, game="vegas", seats=["human"])
        timed = await open_table(club, game="vegas", seats=["human"], turn_seconds=30 * DAY)

        async def status_of(table):
            try:
                return (await club.tables.get(table)).info.status
            except Refused:
                return "gone"

        async def after(days):
            monkeypatch.setattr(expiry, "time", type("Later", (), {"time": lambda: clock() + days * DAY}))
            await expiry.expire(club)
            return [await status_of(table) for table in (waiting, untimed, timed)], sql(
                file, "SELECT name FROM players"
            )

        untouched = await after(1000)
        assert untouched[0] == ["waiting", "playing", "playing"]
        assert await after(1059) == untouched, "Idleness counts from the first round"
        sql(file, "DELETE FROM club_settings")
        await after(-1000)
        assert await after(59) == untouched
        assert await after(61) == (["gone", "over", "playing"], untouched[1])
        sql(file, "UPDATE tokens SET used_at = used_at - ?", 2 * DAY)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1") as client:
            await client.get("/api/me", headers={"Authorization": f"Bearer {tokens['returning']}"})
        return (await after(89))[1]

    assert sorted(run_in_club(tmp_path, scene)) == [("North",), ("banned",), ("owning",), ("returning",)]


def test_metrics_count_the_club_and_name_nobody(tmp_path):
    with running_server(tmp_path, "--metrics") as server:
        north, south = server.guest("North"), server.guest("South")
        table = first_round(north, south)
        with north.socket(table) as socket:
            socket.receive()
            text = north.send("GET", "/metrics").text
    families = text_string_to_metric_families(text)
    values = {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}
    assert [values[name,] for name in ("serai_players", "serai_sockets", "serai_table_changes_total")] == [2, 1, 4]
    assert (values["serai_tables", "playing"], values["serai_queue_length", "bots"]) == (1, 0)
    assert values["serai_request_seconds_count", "POST", "/api/tables/{id}/moves", "200"] == 2
    assert values["serai_request_seconds_count", "POST", "/api/tables/{id}/join", "200"] == 1
    assert [word for word in (table, north.id, "North") if word in text] == []
