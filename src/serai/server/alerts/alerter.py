"""Puts alerts in the outbox, in the transaction of what causes them."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from serai.server.alerts import destinations, outbox, subscriptions
from serai.server.alerts.notes import Note
from serai.server.alerts.outbox import Kind, Occasion
from serai.server.settings import Settings
from serai.server.storage.database import Database
from serai.server.tables import events
from serai.server.text import Refused
from serai.server.throttle import Throttle

LISTINGS_AN_HOUR = 5
"""How many of one player's tables and tournaments the channel hears of."""

KINDS: dict[type[events.PlayersEvent], Kind] = {
    events.GameStarted: "start",
    events.StoodIn: "stand_in",
    events.Returned: "clock",
    events.RematchOffered: "rematch",
}


class Alerter:
    def __init__(self, database: Database, settings: Settings, listeners: events.Listeners) -> None:
        self._database = database
        self._settings = settings
        self._audience: set[str] = set()
        """All who may want alerts, so that the others' moves need no query. Only a lone server can know that."""
        self._listings = Throttle(LISTINGS_AN_HOUR / 3600, 3600)
        listeners.add(events.TurnBegan, self._turn_began)
        listeners.add(events.GameEnded, self._game_ended)
        listeners.add(events.TableListed, self._table_listed)
        for event, kind in KINDS.items():
            listeners.add(event, partial(self._concerns_players, kind))

    async def load(self) -> None:
        self._audience |= await self._database.read(subscriptions.everyone)

    def expect(self, player_id: str) -> None:
        """Call this before a player gains a subscription of either kind."""
        self._audience.add(player_id)

    def tell_players(self, connection: Connection, player_ids: Collection[str], subject: Note | Occasion) -> None:
        """Push to every subscribed device of these players, if the transaction commits."""
        if self._may_want_alerts(player_ids):
            devices, _ = subscriptions.wishes_of(connection, player_ids)
            outbox.add(connection, "push", devices, subject)

    def tell_channel(self, connection: Connection, subject: Note | Occasion) -> None:
        """Post to each of the club's channels, if the transaction commits."""
        outbox.add(connection, "channel", destinations.in_force(connection, self._settings).channels_by_id(), subject)

    def announce(self, connection: Connection, player_id: str, subject: Note | Occasion) -> None:
        """Tell the channel of something that a player has opened, unless it has heard too much from them."""
        self._listings.forget_idle()
        with suppress(Refused):
            self._listings.charge(player_id)
            self.tell_channel(connection, subject)

    def _may_want_alerts(self, player_ids: Collection[str]) -> bool:
        return bool(player_ids) if self._database.is_shared else not self._audience.isdisjoint(player_ids)

    def _turn_began(self, connection: Connection, event: events.TurnBegan) -> None:
        if not self._may_want_alerts(event.players):
            return
        devices, is_named = subscriptions.wishes_of(connection, event.players)
        outbox.add(connection, "push", devices, Occasion("turn", event.table_id))
        if event.has_clock:
            outbox.add(connection, "push", devices, Occasion("clock", event.table_id))
        if is_named:
            self.tell_channel(connection, Occasion("turn", event.table_id))

    def _game_ended(self, connection: Connection, event: events.GameEnded) -> None:
        self.tell_players(connection, event.info.members(), Occasion("result", event.table_id))

    def _concerns_players(self, kind: Kind, connection: Connection, event: events.PlayersEvent) -> None:
        self.tell_players(connection, event.players, Occasion(kind, event.table_id))

    def _table_listed(self, connection: Connection, event: events.TableListed) -> None:
        self.announce(connection, event.host, Occasion("listed", event.table_id))
