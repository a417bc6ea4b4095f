import pytest

from tests.support.server import NO_RATE_LIMITS, Client, Server, running_server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither break it nor need settings of their own.

    It lives long enough for a scheduled backup, which would put a folder beside its database.
    """
    arguments = *NO_RATE_LIMITS, "--hand-over-seconds", "0", "--log-level", "info", "--backup-hours", "0"
    with running_server(tmp_path_factory.mktemp("server"), *arguments) as server:
        yield server
        assert "Traceback" not in server.output()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of a blank database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/serai.sqlite"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
def own_server(database):
    with Server(database, *NO_RATE_LIMITS) as server:
        yield server


@pytest.fixture
def north(server):
    return server.guest("North")


@pytest.fixture
def south(server):
    return server.guest("South")


@pytest.fixture
def east(server):
    return server.guest("East")


@pytest.fixture
def spectator(server):
    return Client(server)
