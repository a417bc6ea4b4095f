"""The errors that bad input raises. Each is a `ValueError` whose text names the cause."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Self

from serai.core.messages import Message, Mistake
from serai.core.mistakes import MOST_MISTAKES, in_words, mistake
from serai.core.text import MISTAKE


class SeraiError(ValueError):
    """Bad input of any kind."""

    mistakes: Sequence[Mistake] = ()
    """If a file or a request was checked, each thing that is wrong in it."""

    @classmethod
    def listing(cls, mistakes: Iterable[Mistake], heading: str = "") -> Self:
        """The error whose one line of text names each mistake, up to the limit."""
        listed = list(islice(mistakes, MOST_MISTAKES + 1))
        if len(listed) > MOST_MISTAKES:
            listed[-1] = mistake(MISTAKE("more", limit=MOST_MISTAKES))
        error = cls(heading + "; ".join(map(in_words, listed)))
        error.mistakes = listed
        return error

    @classmethod
    def saying(cls, message: Message, *place: str | int) -> Self:
        """The error for a single mistake."""
        return cls.listing([mistake(message, *place)])

    @classmethod
    def raise_any(cls, mistakes: Iterable[Mistake]) -> None:
        """Raise the error that lists the mistakes, if there are any."""
        error = cls.listing(mistakes)
        if error.mistakes:
            raise error


class BadSetup(SeraiError):
    """An unknown game, bot or option, or a player count that the game does not seat."""


class BadFile(SeraiError):
    """A file that cannot be read, or that does not hold what it should."""


class BadEdition(BadFile):
    """An edition that is unknown, unreadable, or outside the limits of what an edition may change."""


class BadRecord(BadFile):
    """A record that does not describe a legal game."""


class BadPosition(BadFile):
    """A position that is unreadable, or that no game could have come to."""


class BadView(SeraiError):
    """A view that no game gave, such as one that was edited and so contradicts its log."""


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
