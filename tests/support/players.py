"""The ways in which a player comes to have another device."""

from ipaddress import ip_address
from itertools import count

from tests.support.server import Client

ADDRESSES = (str(ip_address("198.51.100.0") + number) for number in count(1))
"""Each recovery says that it is from another address, so that the tests do not share one limit."""


def new_link(player):
    return player.ok("POST", "/api/me/links")["url"].partition("/#link=")[2]


def new_code(player, **body):
    return player.ok("POST", "/api/me/recovery-code", **body)["code"]


def by_link(server, secret, user_agent=""):
    return _signed_in(server, "/api/sessions", {"User-Agent": user_agent}, secret=secret)


def by_code(server, code):
    return _signed_in(server, "/api/sessions/recovery", {"X-Forwarded-For": next(ADDRESSES)}, code=code)


def devices_of(player):
    return player.ok("GET", "/api/me/devices")["devices"]


def is_signed_in(device):
    return {200: True, 401: False}[device.send("GET", "/api/me").status_code]


def _signed_in(server, path, headers, **body):
    stranger = Client(server)
    stranger.headers = headers
    guest = stranger.ok("POST", path, **body)
    device = Client(server, guest["token"], guest["id"])
    device.headers |= headers
    return device
