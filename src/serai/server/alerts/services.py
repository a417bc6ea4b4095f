"""Which addresses a browser may give for its pushes. Without this list, anyone could aim the server at any host."""

import re
from collections.abc import Iterable

from serai.core.messages import quoted

KNOWN = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
"""Those of Chrome, Chromium, Firefox, Safari and Edge."""

HOST = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?"
SERVICE = re.compile(rf"(https?://)?((?:\*\.)?{HOST})/?")
ENDPOINT = re.compile(rf"(https?://{HOST})/[A-Za-z0-9._~%:/?=&+-]*")
"""It is narrower than a URL, so that no parser can find another host in it."""


def parse(text: str) -> list[str]:
    """The services in an owner's list. One with no scheme means HTTPS."""
    services = []
    for name in text.lower().replace(",", " ").split():
        if not (found := SERVICE.fullmatch(name)):
            raise ValueError(f"a push service is like push.example.org or *.example.org, not {quoted(name)}")
        services.append(f"{found[1] or 'https://'}{found[2]}")
    return list(dict.fromkeys(services))


def origin_of(endpoint: str) -> str | None:
    found = ENDPOINT.fullmatch(endpoint)
    return found[1] if found else None


def allows(added: Iterable[str], endpoint: str) -> bool:
    origin = origin_of(endpoint) or ""
    patterns = (re.escape(service).replace(r"\*", "[a-z0-9.-]+") for service in (*KNOWN, *added))
    return any(re.fullmatch(pattern, origin) for pattern in patterns)
