import pytest

from serai.server.tournaments import director
from tests.support.clock import ServerWithClock


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """A server whose clock can be moved."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(director, "SECONDS_BETWEEN_LOOKS", 0.1)
        with ServerWithClock(tmp_path_factory.mktemp("tournaments"), stand_in="random") as server:
            yield server


@pytest.fixture
def organiser(server):
    return server.guest("Organiser")
