import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from serai.server.storage import engines
from serai.server.storage.schema import metadata
from tests.support.tables import sql


def test_the_migrations_make_the_schema(database):
    with engines.connected(engines.database_url(database)) as engine:
        engines.migrate(engine)
        engines.migrate(engine)
        with engine.connect() as connection:
            assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["backup", "out"]], ids=lambda command: command[0])
def test_a_database_from_a_newer_release_is_refused_untouched(cli, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "newer.sqlite"
    sql(file, "CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = file.read_bytes()
    assert "newer release" in cli(*command, "--database", f"sqlite:///{file}").complaint()
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])


def test_another_programs_database_is_refused_untouched(cli, database):
    with engines.connected(engines.database_url(database)) as engine, engine.connect() as connection:
        connection.exec_driver_sql("CREATE TABLE recipes (name TEXT)")
        assert "not Serai's" in cli("serve", "--port", "0", "--database", database).complaint()
        assert not engine.dialect.has_table(connection, "players")
