"""Tables that the club opens for its players, as for a tournament. They have no host, and cannot be called off."""

import secrets

from serai.core.rules import Rules
from serai.server.tables.info import Seat, TableInfo

NO_HOST = "club"
"""No player has this id."""
SEED_BITS = 128


def arranged(rules: Rules, seats: list[Seat], part_of: str, seal: str | None = None) -> TableInfo:
    """A table that starts as soon as it is created, with its seats in this order."""
    return TableInfo(rules.name, dict(rules.options), rules.edition.name, NO_HOST, seats, part_of=part_of, seal=seal)


def secret_seed() -> int:
    """For `Origin.seed`. It is too long to be found by trying seeds against the cards that were seen."""
    return secrets.randbits(SEED_BITS)
