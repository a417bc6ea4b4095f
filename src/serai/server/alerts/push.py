"""Web Push. Each function blocks, and imports its library on first use, as most clubs' servers start without it."""

# ruff: noqa: PLC0415

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import cache
from typing import TYPE_CHECKING, Any

from serai.server import keys
from serai.server.alerts import services
from serai.server.alerts.failures import Gone, NotDelivered
from serai.server.alerts.notes import Note, in_language
from serai.server.alerts.subscriptions import Subscription

if TYPE_CHECKING:
    from requests import Session

SECONDS_TO_ANSWER = 10
LONGEST_TEXT = 300
"""A push has room for about 4,000 bytes."""


def public_key(private_key: str) -> str:
    """What a browser subscribes with, so that only this club can push to it."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _signer(private_key).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def is_browser_key(p256dh: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey

    try:
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_b64decode(p256dh + "=="))
    except ValueError:
        return False
    return True


def send(private_key: str, subscription: Subscription, note: Note, awaiting: int) -> None:
    """`awaiting` is the count for the app's icon."""
    from pywebpush import WebPushException, webpush
    from requests import RequestException

    title, body = (in_language(text, subscription.language)[:LONGEST_TEXT] for text in (note.title, note.body))
    message = {"title": title, "body": body, "path": note.path, "lang": subscription.language, "awaiting": awaiting}
    service = services.origin_of(subscription.endpoint)
    try:
        webpush(
            {"endpoint": subscription.endpoint, "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth}},
            json.dumps(message, ensure_ascii=False),
            vapid_private_key=_signer(private_key),
            vapid_claims={"sub": subscription.site},
            ttl=int(note.lifetime),
            # The service reads the topic, and a table's id would let it in.
            headers={"Urgency": "high", "Topic": keys.digest(subscription.auth + note.path)[:32]},
            timeout=SECONDS_TO_ANSWER,
            requests_session=_session(),
        )
    except WebPushException as refusal:
        if refusal.status_code in (404, 410):
            raise Gone from None
        wait = str(refusal.retry_after)
        raise NotDelivered(
            f"{service} answered {refusal.status_code}", float(wait) if wait.isdecimal() else 0
        ) from None
    except RequestException as error:
        raise NotDelivered(f"{service} gave no usable answer ({type(error).__name__})") from None


@cache
def _signer(private_key: str) -> Any:
    from py_vapid import Vapid

    signer = Vapid.from_raw(private_key.encode())
    signer.conf["no-strict"] = True  # It would refuse a site that is named by its IP address.
    return signer


@cache
def _session() -> "Session":
    from requests import Session

    session = Session()
    session.max_redirects = 0  # A redirect could lead off the list of services.
    return session
