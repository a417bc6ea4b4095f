"""What a game tells the coach: how two plans differ on the board, and what to count when a playout has ended."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from serai.core.messages import Catalogue, Message
from serai.core.state import State

GameState = TypeVar("GameState", bound=State)
_PLURAL = re.compile(r"\{(\w+)\|([^|}]*)\|([^}]*)\}")


class Remark(NamedTuple):
    """One true statement that may explain why a plan is better."""

    kind: Literal["fault", "merit", "trend", "price"]
    """Against the plan that was played, for the better one, about how their playouts end, or against the better one."""
    topic: str
    weight: float
    """Roughly the points at stake. It only decides which remarks are made."""
    message: Message
    lines: tuple[str, ...] = ()
    """Keys of a breakdown. With any, the remark is made only if the better plan is expected to gain in them."""


class Measure(NamedTuple):
    """Something to count at the end of a game, such as whether a rival has won one contest."""

    name: str
    subject: int = 0
    rival: int = 0


class Shift(NamedTuple):
    """A measure's mean over the playouts of each plan."""

    played: float
    better: float

    @property
    def gain(self) -> float:
        return self.better - self.played

    def in_percent(self) -> dict[str, int]:
        return {"played": round(100 * self.played), "better": round(100 * self.better)}

    def rounded(self) -> dict[str, float]:
        return {"played": round(self.played, 1), "better": round(self.better, 1)}


class Commentator(ABC, Generic[GameState]):
    """The states that it is given are samples, so it speaks only of what the seat can know."""

    puzzles_file: ClassVar[Path]
    """What `python -m serai.coach.composing` wrote."""
    line_topics: ClassVar[Mapping[str, str]]
    """The topic of each key of a breakdown."""
    advice: ClassVar[Mapping[str, Message]]
    """For each topic, what to practise."""

    @abstractmethod
    def period(self, state: GameState) -> Message:
        """The year or the round."""

    @abstractmethod
    def contrast(self, state: GameState, seat: int, played: list[int], better: list[int]) -> Iterable[Remark]:
        """The faults of one plan that the other avoids, and the merits that only the other has, by the rules alone."""

    @abstractmethod
    def measures(self, ended: GameState, seat: int) -> Mapping[Measure, int]:
        """How a game ended for the seat. A measure that is left out is 0."""

    @abstractmethod
    def trend(self, state: GameState, seat: int, measure: Measure, shift: Shift) -> Remark:
        """A measure's shift in words. Its weight is below 0 if the shift speaks for the plan that was played."""

    @abstractmethod
    def is_worth_telling(self, entry: Message, seat: int) -> bool:
        """Whether an entry of the log belongs in a short account of the seat's next turns."""


class CountingCatalogue(Catalogue):
    """As in the page's catalogues, `{count|lot|lots}` is the first word if the value is 1, and else the second."""

    def __call__(self, code: str, /, **params: Any) -> Message:
        template = _PLURAL.sub(lambda found: found[2] if params[found[1]] == 1 else found[3], self.templates[code])
        return Catalogue(self.prefix, {code: template})(code, **params)
