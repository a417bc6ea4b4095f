"""The routes by which owners say where alerts may go."""

import asyncio
from collections.abc import Callable

from sqlalchemy import Connection

from serai.core.messages import Message
from serai.server.alerts import channels, destinations, outbox, services
from serai.server.alerts.destinations import Destinations
from serai.server.alerts.routes import TEST
from serai.server.alerts.text import ACTS, AlertRefused
from serai.server.api.alerts import AlertChanges, ClubAlerts, NewChannel
from serai.server.http.responses import new_router
from serai.server.owners import log
from serai.server.owners.caller import CurrentOwner, Owner
from serai.server.storage import engines

MOST_CHANNELS = 10

router = new_router("/api/admin/alerts", "The console")


@router.get("")
async def club_alerts(owner: CurrentOwner) -> ClubAlerts:
    """The club's channels without their URLs, its added push services, and what is in the outbox."""
    settings = owner.club.settings

    def read(connection: Connection) -> ClubAlerts:
        added, fixed = Destinations.read(connection), settings.channels.split()
        return {
            "channels": [
                {"id": channel_id, "service": channels.service_of(url) or "?", "fixed": url in fixed}
                for channel_id, url in destinations.in_force(connection, settings).channels_by_id().items()
            ],
            "push_services": list(added.push_services),
            "language": added.language,
            "has_links": owner.club.site() is not None,
            "outbox": outbox.count(connection),
        }

    return await owner.club.database.read(read)


@router.patch("")
async def change_alerts(body: AlertChanges, owner: CurrentOwner) -> ClubAlerts:
    """Replace the added push services, or set the channels' language."""
    if body.push_services is not None:
        try:
            added = tuple(services.parse(body.push_services))
        except ValueError:
            raise AlertRefused("bad_push_services") from None
        await _change(owner, ACTS("set_push_services"), lambda _: {"push_services": added})
    if body.language is not None:
        await _change(owner, ACTS("set_channel_language"), lambda _: {"language": body.language})
    return await club_alerts(owner)


@router.post("/channels")
async def add_channel(body: NewChannel, owner: CurrentOwner) -> ClubAlerts:
    """Add a channel. Adding it again changes nothing."""
    url = body.url.strip()
    service = await asyncio.to_thread(channels.service_of, url) if url.isprintable() else None
    if service is None:
        raise AlertRefused("bad_channel")

    def with_it(old: Destinations) -> dict[str, object]:
        urls = tuple(dict.fromkeys([*old.channels, url]))
        if len(urls) > MOST_CHANNELS:
            raise AlertRefused("too_many_channels", limit=MOST_CHANNELS)
        return {"channels": urls}

    await _change(owner, ACTS("added_channel", service=service), with_it)
    return await club_alerts(owner)


@router.delete("/channels/{channel}")
async def remove_channel(channel: str, owner: CurrentOwner) -> ClubAlerts:
    """Remove a channel that was added here."""

    def without_it(old: Destinations) -> dict[str, object]:
        urls = old.channels_by_id()
        if urls.pop(channel, None) is None:
            is_fixed = channel in map(channels.id_of, owner.club.settings.channels.split())
            raise AlertRefused("channel_fixed" if is_fixed else "no_channel")
        return {"channels": tuple(urls.values())}

    await _change(owner, ACTS("removed_channel"), without_it)
    return await club_alerts(owner)


@router.post("/test")
async def test_channels(owner: CurrentOwner) -> ClubAlerts:
    """Post a test to every channel."""
    await owner.club.database.write(owner.club.alerts.tell_channel, TEST)
    return await club_alerts(owner)


async def _change(owner: Owner, act: Message, changes: Callable[[Destinations], dict[str, object]]) -> None:
    def write(connection: Connection) -> None:
        engines.one_at_a_time(connection)
        old = Destinations.read(connection)
        if (new := old.model_copy(update=changes(old))) != old:
            new.write(connection)
            log.add(connection, owner.id, act)

    await owner.club.database.write(write)
