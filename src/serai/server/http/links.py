"""Links that are meant for another device, and their QR codes."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno

from serai.server.api.answers import Invitation, PrivateLink
from serai.server.http.caller import Caller
from serai.server.text import Refused

LONGEST_SITE = 300


def link_to(caller: Caller, path: str) -> PrivateLink:
    """A secret belongs after a `#`, which browsers keep from servers, proxies and their logs."""
    url = site_of(caller) + path
    return {"url": url, "qr": segno.make_qr(url).svg_data_uri(light="white", omitsize=True)}


def invitation_to(caller: Caller, path: str) -> Invitation:
    return {**link_to(caller, path), "local_only": is_local(site_of(caller))}


def is_local(url: str) -> bool:
    """Whether an address leads only to the machine that it is opened on."""
    try:
        host = urlsplit(url).hostname or ""
        return host.rpartition(".")[2] == "localhost" or ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return False


def site_of(caller: Caller) -> str:
    club, asked = caller.club, caller.connection.url
    own = f"{asked.scheme}://{asked.netloc}"
    if len(own) > LONGEST_SITE:
        raise Refused("invalid", cause="The Host header is too long")
    return club.settings.public_url or (club.network_url if is_local(own) else None) or own
