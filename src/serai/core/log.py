"""A game's log. It is written only when someone looks, so a game that nobody views pays nothing for it."""

from serai.core.copying import copied
from serai.core.history import Event, Shuffle, advance, move_of, replay, seat_of
from serai.core.messages import Message
from serai.core.rules import Line, Rules
from serai.core.state import State
from serai.core.view import LogEntry


class Log:
    """Follows a game's events with a state of its own. Every viewer's log has the same length."""

    def __init__(self, rules: Rules, start: State) -> None:
        self._rules = rules
        self._start = start
        self._state = start.copy()
        self._before = start.copy()
        self._lengths: list[int] = []
        """How many lines there were before each event that is told."""
        self._lines: list[tuple[LogEntry, int | None, LogEntry]] = []
        """The public entry, a seat, and that seat's entry."""
        self._tell(rules.start.lines if rules.start else [])

    def copy(self) -> "Log":
        twin = Log(self._rules, self._start)
        twin._state.copy_from(self._state)
        twin._lengths = self._lengths.copy()
        twin._lines = self._lines.copy()
        return twin

    def length(self, events: list[Event]) -> int:
        self._catch_up(events)
        return len(self._lines)

    def entries(self, events: list[Event], viewer: int | None, start: int) -> list[LogEntry]:
        self._catch_up(events)
        seen: list[LogEntry] = copied([own if seat == viewer else public for public, seat, own in self._lines[start:]])
        return seen

    def uncensored(self, events: list[Event]) -> list[LogEntry]:
        """Each entry as the seat that it is about saw it."""
        self._catch_up(events)
        return [copied(own) for _, _, own in self._lines]

    def rewind(self, events: list[Event], kept: int) -> None:
        """Forget all but the first `kept` events."""
        if kept < len(self._lengths):
            del self._lines[self._lengths[kept] :]
            del self._lengths[kept:]
            self._state = replay(self._start.copy(), events[:kept])

    def _catch_up(self, events: list[Event]) -> None:
        for event in events[len(self._lengths) :]:
            self._lengths.append(len(self._lines))
            self._before.copy_from(self._state)
            advance(self._state, event)
            if isinstance(event, Shuffle):
                lines = self._rules.narrate_shuffle(self._before, self._state)
            else:
                lines = self._rules.narrate_move(self._before, seat_of(event), move_of(event), self._state)
            self._tell(lines)

    def _tell(self, lines: list[Line]) -> None:
        for public, seat, private in lines:
            entry = _entry(public, seat)
            self._lines.append((entry, seat, _entry(private, seat) if private else entry))


def _entry(message: Message, seat: int | None) -> LogEntry:
    return {**message, "seat": seat}
