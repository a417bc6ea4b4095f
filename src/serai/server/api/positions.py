"""What crosses the wire for position files."""

from serai.server.api.requests import SeatKind, Upload


class PlayOn(Upload):
    """A position file, from which to open a practice game."""

    others: SeatKind = "strong"
    hints: bool = True
    passphrase: str | None = None
    """For a server that asks for one."""
