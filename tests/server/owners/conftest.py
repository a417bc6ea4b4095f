import pytest

from tests.support.owners import new_owner
from tests.support.server import NO_RATE_LIMITS, running_server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server of their own, as these tests change the whole club. A backup would change its console unasked."""
    with running_server(tmp_path_factory.mktemp("club"), *NO_RATE_LIMITS, "--backup-hours", "0") as server:
        yield server
        assert "Traceback" not in server.output()


@pytest.fixture
def owner(server):
    owner = new_owner(server)
    yield owner
    new_owner(server).ok("PATCH", "/api/admin/club", name="", members_only=False, time_zone="UTC")
