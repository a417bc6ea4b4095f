import pytest

from tests.support.clock import ServerWithClock


@pytest.fixture(scope="module")
def timed(tmp_path_factory):
    """A server whose clock the test moves."""
    with ServerWithClock(tmp_path_factory.mktemp("timed"), limits={"holiday_days": 10}) as server:
        yield server


@pytest.fixture
def pair(timed):
    return timed.guest("North"), timed.guest("South")
