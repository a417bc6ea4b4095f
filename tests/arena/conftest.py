from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def here():
    """An executor that costs nothing to start."""
    with ThreadPoolExecutor(1) as executor:
        yield executor
