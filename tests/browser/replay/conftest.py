import pytest

from tests.support.browser import call
from tests.support.replays import file_of


@pytest.fixture(scope="package")
def replay_of(site):
    """Uploads a game, and gives its page's path. A game that comes again has its review already."""
    token = call("POST", f"{site}/api/players", json={"name": "North"})["token"]

    def upload(game):
        record = {**game.record(), "names": ["North", "South"][: game.players]}
        return f"/replays/{call('POST', f'{site}/api/replays', token, json=file_of(record))['id']}"

    return upload
