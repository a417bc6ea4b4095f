"""A state with what OpenSpiel asks beyond it: shuffles one item at a time, and each seat's memory."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from copy import copy
from functools import cached_property

from serai.bots.sampling import catch_up, sampler
from serai.core.errors import SeraiError
from serai.core.history import Event, Shuffle, advance, pack
from serai.core.log import Log
from serai.core.record import write_event
from serai.core.rng import Rng
from serai.core.rules import Rules
from serai.core.state import NO_PILE, Sampler, State
from serai.core.view import LogEntry, View


class Knowledge:
    """A seat's view, read once for the many positions that are drawn from it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.past = _told(view["log"])

    def __reduce__(self) -> tuple[object, ...]:
        return Knowledge, (self.view,)

    def sample(self, rng: Rng) -> State:
        return catch_up(self._sampler.sample(rng), self.view, rng)

    @cached_property
    def _sampler(self) -> Sampler:
        return sampler(self.view)


class Position:
    """It starts before the first shuffle or, with `knowledge`, from the sample of it that `seed` picks."""

    def __init__(
        self,
        rules: Rules,
        knowledge: Knowledge | None = None,
        seed: int = 0,
        events: Sequence[Event] = (),
        stacked: Sequence[int] = (),
    ) -> None:
        self.rules = rules
        self._knowledge = knowledge
        self._seed = seed
        self._start = knowledge.sample(Rng(seed)) if knowledge else rules.initial_state()
        self.state = self._start.copy()
        self._events: list[Event] = []
        self._stacked = list(stacked)
        """The top of the pile that is being shuffled."""
        self._log: Log | None = None
        self._known: dict[int, Knowledge] = {}
        self._information: dict[int, str] = {}
        """Both are by seat, and last until the next event: a search asks for them again and again."""
        for event in events:
            self._advance(event)
        self._skip_empty_piles()

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self.rules, self._knowledge, self._seed, self._events, self._stacked)

    def __deepcopy__(self, memo: object) -> "Position":
        twin = Position.__new__(Position)
        twin.__dict__.update(self.__dict__)
        twin.state, twin._events, twin._stacked = self.state.copy(), copy(self._events), copy(self._stacked)
        twin._log = self._log and self._log.copy()
        return twin

    def __str__(self) -> str:
        """All of it, secrets included."""
        lines = [json.dumps(write_event(self.rules, event)) for event in self._events]
        if self._knowledge:
            lines.insert(0, f"{self._knowledge.past}Sample {self._seed} for seat {self._knowledge.view['seat']}")
        if self._stacked:
            lines.append(json.dumps(write_event(self.rules, Shuffle(self.state.due, self._stacked))))
        return "\n".join(lines)

    def play(self, move: int) -> None:
        self._advance(pack(self.state.next_seat(), move))
        self._skip_empty_piles()

    def unstacked(self) -> Counter[int]:
        """What may come next in the pile that is being shuffled."""
        return Counter(self.state.pile_contents()) - Counter(self._stacked)

    def stack(self, item: int) -> None:
        self._stacked.append(item)
        if len(self._stacked) == len(self.state.pile_contents()):
            order, self._stacked = self._stacked, []
            self._advance(Shuffle(self.state.due, order))
            self._skip_empty_piles()

    def observation(self, seat: int) -> str:
        """What the seat sees now."""
        if self.state.due != NO_PILE:
            return f"Seat {seat} waits for the shuffle of the pile {self.rules.piles[self.state.due]}"
        board = json.dumps(self.rules.board(self.state, seat), separators=(",", ":"))
        return f"Seat {seat} sees {board} with seat {self.state.next_seat()} to act"

    def information(self, seat: int) -> str:
        """All that the seat has seen. In a sample, the other seats remember only what has happened since."""
        if seat not in self._information:
            past = self._knowledge.past if self._knowledge and self._knowledge.view["seat"] == seat else ""
            self._information[seat] = past + _told(self._news(seat)) + self._present(seat)
        return self._information[seat]

    def knowledge(self, seat: int) -> Knowledge:
        if seat not in self._known:
            if self.state.due != NO_PILE:
                raise SeraiError("A state cannot be resampled in the middle of a shuffle")
            if self._knowledge and self._knowledge.view["seat"] != seat:
                raise SeraiError("A resampled state can be resampled again only for the same seat")
            past = self._knowledge.view["log"] if self._knowledge else []
            self._known[seat] = Knowledge(self.rules.view(self.state, seat, past + self._news(seat)))
        return self._known[seat]

    def _present(self, seat: int) -> str:
        """What the log does not tell yet, such as a secret turn so far. A digest keeps it quick for a search."""
        if self.state.due != NO_PILE:
            return self.observation(seat)
        digest = hashlib.blake2b(self.rules.observe(self.state, seat), digest_size=12).hexdigest()
        return f"Seat {seat} sees {digest} with seat {self.state.next_seat()} to act"

    def _news(self, seat: int) -> list[LogEntry]:
        if not self._events:
            return []
        self._log = self._log or Log(self.rules, self._start)
        return self._log.entries(self._events, seat, 0)

    def _advance(self, event: Event) -> None:
        self._events.append(event)
        self._known, self._information = {}, {}
        advance(self.state, event)

    def _skip_empty_piles(self) -> None:
        while self.state.due != NO_PILE and not len(self.state.pile_contents()):
            self._advance(Shuffle(self.state.due, []))


def _told(entries: list[LogEntry]) -> str:
    return "".join([entry["text"] + "\n" for entry in entries])
