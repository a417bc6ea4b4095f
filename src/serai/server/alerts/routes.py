"""The routes by which a player asks for alerts."""

import asyncio
from urllib.parse import urlsplit

from sqlalchemy import Connection

from serai.server.alerts import destinations, outbox, push, services, subscriptions
from serai.server.alerts.notes import Note, words
from serai.server.alerts.subscriptions import Subscription
from serai.server.alerts.text import AlertRefused
from serai.server.api.alerts import ChannelWish, NewSubscription, OwnAlerts
from serai.server.http.caller import CurrentCaller
from serai.server.http.links import site_of
from serai.server.http.responses import new_router
from serai.server.throttle import Throttle

TESTS = Throttle(5 / 60, 60)
"""A player may ask for five tests a minute."""
TEST = Note("Serai", words("test"), lifetime=60)

router = new_router("/api/me/alerts", "Alerts")


@router.get("")
async def own_alerts(caller: CurrentCaller) -> OwnAlerts:
    """Which alerts the caller gets, and the key to subscribe with."""
    device = caller.device

    def read(connection: Connection) -> OwnAlerts:
        has_channel = destinations.in_force(connection, caller.club.settings).channels
        return {
            "push_key": push.public_key(subscriptions.private_key(connection)),
            "subscribed": subscriptions.of_device(connection, device.digest) is not None,
            "named": bool(subscriptions.named_in_channel(connection, [device.player_id])) if has_channel else None,
        }

    return await caller.club.database.read(read)


@router.put("/push", status_code=204)
async def subscribe(body: NewSubscription, caller: CurrentCaller) -> None:
    """Push to this device from now on. The endpoint must belong to a push service on the club's list."""
    club, device, service = caller.club, caller.device, services.origin_of(body.endpoint)
    if service is None:
        raise AlertRefused("bad_subscription", part="endpoint")
    if not services.allows(
        (await club.database.read(destinations.in_force, club.settings)).push_services, body.endpoint
    ):
        raise AlertRefused("unknown_push_service", service=service)
    if not await asyncio.to_thread(push.is_browser_key, body.keys.p256dh):
        raise AlertRefused("bad_subscription", part="p256dh")
    site = f"https://{urlsplit(site_of(caller)).hostname}"
    earlier = await club.database.read(subscriptions.of_device, device.digest)
    language = body.language or (earlier[1].language if earlier else "en")
    subscription = Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, language, site)
    club.alerts.expect(device.player_id)
    await club.database.write(subscriptions.subscribe, device, subscription)


@router.delete("/push", status_code=204)
async def unsubscribe(caller: CurrentCaller) -> None:
    """Push to this device no more."""
    await caller.club.database.write(subscriptions.unsubscribe, caller.device.digest)


@router.post("/test", status_code=204)
async def test_device(caller: CurrentCaller) -> None:
    """Push a test to this device."""
    database, device = caller.club.database, caller.device
    if await database.read(subscriptions.of_device, device.digest) is None:
        raise AlertRefused("not_subscribed")
    TESTS.forget_idle()
    TESTS.charge(device.player_id)
    await database.write(outbox.add, "push", [device.digest], TEST)


@router.put("/channel", status_code=204)
async def wish_for_channel(body: ChannelWish, caller: CurrentCaller) -> None:
    """Say whether the club's channel may name the caller when a slow game awaits them."""
    caller.club.alerts.expect(caller.player.id)
    await caller.club.database.write(subscriptions.set_named_in_channel, caller.device, body.named)
