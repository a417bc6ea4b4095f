"""Links that are meant for another device, and their QR codes."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno

from serai.server.api.answers import Invitation, PrivateLink
from serai.server.routes.visit import Visitor
from serai.server.text import Refused

LONGEST_SITE = 300


def link_to(visitor: Visitor, path: str) -> PrivateLink:
    """A secret belongs after a `#`, which browsers keep from servers, proxies and their logs."""
    url = _site(visitor) + path
    return {"url": url, "qr": segno.make_qr(url).svg_data_uri(light="white", omitsize=True)}


def invitation_to(visitor: Visitor, path: str) -> Invitation:
    return {**link_to(visitor, path), "local_only": is_local(_site(visitor))}


def is_local(url: str) -> bool:
    """Whether an address leads only to the machine that it is opened on."""
    try:
        host = urlsplit(url).hostname or ""
        return host.rpartition(".")[2] == "localhost" or ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return False


def _site(visitor: Visitor) -> str:
    settings, asked = visitor.club.settings, visitor.connection.url
    own = f"{asked.scheme}://{asked.netloc}"
    if len(own) > LONGEST_SITE:
        raise Refused("invalid", cause="The Host header is too long")
    return settings.public_url or (settings.network_url if is_local(own) else None) or own
