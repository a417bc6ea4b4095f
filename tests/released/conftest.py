import pytest

from tests.support.games import DATA


@pytest.fixture(scope="session", params=sorted((DATA / "released").iterdir()), ids=lambda folder: folder.name)
def release(request):
    """The folder of what one release wrote."""
    return request.param
