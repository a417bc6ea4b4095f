"""Names that cannot be guessed, and the form in which secret ones are stored."""

import hashlib
import secrets

LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id() -> str:
    """80 random bits, in letters that are easy to read out. An unlisted table's id is all that keeps strangers away."""
    return "".join(secrets.choice(LETTERS) for _ in range(16))


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """A secret has 256 random bits, so a quick hash is enough."""
    return hashlib.sha256(secret.strip().encode()).hexdigest()
