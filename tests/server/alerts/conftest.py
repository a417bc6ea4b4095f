import pytest

from serai.server.alerts import courier
from tests.support.clock import ServerWithClock
from tests.support.receivers import Receiver
from tests.support.server import wait_for
from tests.support.tables import sql


class AlertingServer(ServerWithClock):
    idle_rounds = 0

    def __enter__(self):
        super().__enter__()
        courier, one_round = self.club.courier, self.club.courier._round

        async def counted_round():
            await one_round()
            self.idle_rounds += not courier._attempts

        courier._round = counted_round
        return self

    def settle(self):
        """Wait until every alert that is due has been sent, dropped or postponed."""

        enough = self.idle_rounds + 2
        wait_for(lambda: self.idle_rounds >= enough, "the outbox")

    def pass_time(self, seconds):
        self.settle()
        self.skip(seconds)
        self.settle()


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Receiver() as receiver, pytest.MonkeyPatch.context() as patch:
        patch.setattr(courier, "SECONDS_BETWEEN_ROUNDS", 0.03)
        settings = {"push_services": receiver.url, "channels": receiver.channel, "public_url": "https://club.test"}
        with AlertingServer(tmp_path_factory.mktemp("alerts"), **settings) as server:
            yield server, receiver


@pytest.fixture
def club(shared):
    """A server whose clock can be moved, with nothing left of an earlier test's alerts."""
    server, receiver = shared
    yield server
    receiver.open.set()
    for name in "push_subscriptions", "channel_players", "club_settings", "outbox", "owner_log":
        sql(server.database, f"DELETE FROM {name}")
    sql(server.database, "UPDATE tables SET due_at = NULL")
    server.settle()
    receiver.requests.clear()
    receiver.status, receiver.reply_headers = 201, {}


@pytest.fixture
def receiver(shared, club):
    """The club's push service and channel."""
    return shared[1]


@pytest.fixture
def north(club):
    return club.guest("North")


@pytest.fixture
def south(club):
    return club.guest("South")
