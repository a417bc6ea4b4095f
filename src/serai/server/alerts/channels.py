"""The club's channels, each an Apprise URL. A URL holds a password, so it is never shown or logged."""

# ruff: noqa: PLC0415 - Apprise is slow to import, and a club with no channel never needs it

import logging
from typing import TYPE_CHECKING

from serai.server import keys
from serai.server.alerts.failures import NotDelivered
from serai.server.alerts.notes import Language, Note, in_language

if TYPE_CHECKING:
    from apprise import NotifyBase

SECONDS_TO_ANSWER = 30
LOOK_ALIKES = str.maketrans({mark: chr(ord(mark) + 0xFEE0) for mark in "@<>[]`*_~|\\"})
"""A chat app makes mentions, links and styles of these marks, but not of their full-width forms."""


def id_of(url: str) -> str:
    return keys.digest(url)[:16]


def service_of(url: str) -> str | None:
    """Such as "Discord", or None if Apprise cannot use the URL."""
    service = _service(url)
    return None if service is None else str(service.service_name)


def parse(text: str) -> list[str]:
    """The URLs in an owner's list, which has spaces between them."""
    urls = text.split()
    for place, url in enumerate(urls, 1):
        if service_of(url) is None:
            raise ValueError(f"URL {place} is not one that Apprise can use, such as discord://ID/TOKEN")
    return urls


def send(url: str, note: Note, language: Language, site: str | None) -> None:
    """It blocks. Without the address of the `site`, the message has no link."""
    from apprise import Apprise, NotifyFormat

    service = _service(url)
    if service is None:
        raise NotDelivered("Apprise cannot use a channel's URL")
    title, body = (_inert(in_language(text, language)) for text in (note.title, note.body))
    lines = "\n".join(filter(None, [body, site and site + note.path]))
    if not Apprise(service).notify(lines or title, title, body_format=NotifyFormat.TEXT, timeout=SECONDS_TO_ANSWER):
        raise NotDelivered(f"the {service.service_name} channel refused it, or did not answer")


def _inert(text: str) -> str:
    return text.translate(LOOK_ALIKES).replace("://", ":\u200b//")


def _service(url: str) -> "NotifyBase | None":
    from apprise import Apprise, AppriseAsset

    logging.getLogger("apprise").propagate = False  # Its complaints may quote the URL.
    return Apprise.instantiate(url, asset=AppriseAsset(app_id="Serai", app_desc="Serai", image_url_mask=False))
