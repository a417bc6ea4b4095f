"""Names that cannot be guessed, and the form in which secret ones are stored."""

import hashlib
import secrets

LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
"""There are 32, so that a random byte picks each as often."""


def new_id() -> str:
    """80 random bits, in letters that are easy to read out. An unlisted table's id is all that keeps strangers away."""
    return "".join([LETTERS[byte % len(LETTERS)] for byte in secrets.token_bytes(16)])


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """A secret has 256 random bits, so a quick hash is enough."""
    return hashlib.sha256(secret.strip().encode()).hexdigest()
