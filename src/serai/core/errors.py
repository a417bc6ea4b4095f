"""The errors that bad input raises. Each is a `ValueError` whose text names the cause."""

from serai.core.messages import Message


class SeraiError(ValueError):
    """Bad input of any kind."""


class BadSetup(SeraiError):
    """An unknown game, bot or option, or a player count that the game does not seat."""


class BadFile(SeraiError):
    """A file that cannot be read, or that does not hold what it should."""


class BadEdition(BadFile):
    """An edition that is unknown, unreadable, or outside the limits of what an edition may change."""


class BadRecord(BadFile):
    """A record that does not describe a legal game."""


class Refusal(SeraiError):
    """An error with a stable `code` and `params`, so that the page can translate it."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
        self.code = message["code"]
        self.params = message["params"]

    def __str__(self) -> str:
        return self.message["text"]


class IllegalMove(Refusal):
    """A move or a take-back that the rules forbid."""
