"""What other features can hear of an owner's acts, in the act's transaction."""

from dataclasses import dataclass

from serai.core.messages import Message
from serai.server.tables.events import Event


@dataclass(frozen=True)
class OwnerActed(Event):
    """An owner changed the table."""

    owner_id: str | None
    act: Message


class ResultVoided(Event):
    """The game is to count for nothing. Its rows in `results` are deleted once the listeners have run."""


class TableDeleted(Event):
    """The table is about to be deleted, by an owner or because it never started."""
