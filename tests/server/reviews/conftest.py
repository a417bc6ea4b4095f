import pytest

from tests.support.replays import QUICK_COACH
from tests.support.server import NO_RATE_LIMITS, Client, running_server


@pytest.fixture(scope="session")
def coached(tmp_path_factory):
    arguments = *NO_RATE_LIMITS, *QUICK_COACH, "--limit", "uploads_per_player=3"
    with running_server(tmp_path_factory.mktemp("coached"), *arguments) as server:
        yield server
        assert "Traceback" not in server.output()


@pytest.fixture
def north(coached):
    return coached.guest("North")


@pytest.fixture
def south(coached):
    return coached.guest("South")


@pytest.fixture
def spectator(coached):
    return Client(coached)
