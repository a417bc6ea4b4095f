import pytest

from tests.support.replays import QUICK_COACH
from tests.support.server import NO_RATE_LIMITS, running_server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The players of these tests meet at a server whose coach is quick."""
    arguments = *NO_RATE_LIMITS, *QUICK_COACH, "--limit", "uploads_per_player=3"
    with running_server(tmp_path_factory.mktemp("coached"), *arguments) as server:
        yield server
        assert "Traceback" not in server.output()
