"""`Game`: a state with notation, checking, take-backs, a record and views around it."""

from collections.abc import Iterator, Mapping
from typing import Any, SupportsIndex, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.documents import whole_number
from serai.core.errors import IllegalMove, SeraiError
from serai.core.history import Event, Shuffle, advance, move_of, pack, replay, seat_of
from serai.core.log import Log
from serai.core.messages import TEXT, Message
from serai.core.pictures import to_html
from serai.core.record import write_event, write_record
from serai.core.result import Result
from serai.core.rng import deal
from serai.core.rules import Rules
from serai.core.state import NO_PILE, State
from serai.core.view import Guide, LogEntry, View


@final
class Game:
    """One game from its deal to its result. `serai.new_game` and `serai.from_record` make them."""

    def __init__(self, rules: Rules, seed: int | None = None, events: list[Event] | None = None) -> None:
        self.rules = rules
        self._seed = seed
        self._texts: list[str] = rules.move_texts
        self._numbers: dict[str, int] = rules.move_numbers
        self._simultaneous: bool = rules.simultaneous
        self._state: State = rules.initial_state()
        self._events: list[Event] = []
        self._shuffles: list[int] = [0] * len(rules.piles)
        self._settled: i64 = 0
        """No event before this one can be taken back."""
        self._log: Log | None = None
        self._legal: vec[i64] = self._state.move_buffer()
        self._legal_count: i64 = 0
        self._legal_seat: i64 = -1
        """Whose moves `_legal` holds, so that listing moves and then playing one generates them once."""
        for event in events or []:
            if isinstance(event, Shuffle):
                self._stack(event)
            else:
                self._apply(seat_of(event), move_of(event))
        self._shuffle_what_is_due()

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def to_act(self) -> list[int]:
        """The seats that may move now, ascending."""
        acting = self._state.acting
        return [bits.lowest(acting)] if acting and not bits.without_lowest(acting) else bits.listed(acting)

    @property
    def is_over(self) -> bool:
        return self._state.is_over()

    @property
    def state(self) -> State:
        """The true state, secrets included. It belongs to the game: copy it before changing it."""
        return self._state

    def legal_moves(self, seat: SupportsIndex) -> list[str]:
        """The seat's moves in a stable order. There are none if it may not move."""
        mover = seat if type(seat) is int else whole_number(seat)
        if mover is None or not self._may_act(mover):
            return []
        texts, count = self._texts, self._list_moves(mover)
        return [texts[move] for move in self._legal[:count]]

    def play(self, seat: Any, move: Any) -> None:
        """Play a move, or raise `IllegalMove`, which says what forbids it, and change nothing."""
        number = self._numbers.get(move) if isinstance(move, str) else None
        if number is None or type(seat) is not int or not self._is_legal(seat, number):
            seat = self.rules.check_seat(seat)
            number = self.rules.check_move(self._state, seat, move)
        self._apply(seat, number)
        self._shuffle_what_is_due()

    def why_not(self, seat: SupportsIndex, move: object) -> Message | None:
        """What `play` would refuse the move with, or None if it is legal."""
        try:
            self.rules.check_move(self._state, self.rules.check_seat(seat), move)
        except IllegalMove as refusal:
            return refusal.message
        return None

    def can_take_back(self, seat: SupportsIndex) -> bool:
        mover = whole_number(seat)
        return mover is not None and self._last_step(mover, self._settled) >= 0

    def take_back(self, seat: SupportsIndex) -> None:
        """Undo the seat's last step, if it revealed nothing and nobody could have acted on it."""
        mover = self.rules.check_seat(seat)
        index = self._last_step(mover, self._settled)
        if index < 0:
            moved = self._last_step(mover, 0) >= 0
            raise IllegalMove(TEXT("too_late_to_take_back" if moved else "nothing_to_take_back", seat=mover))
        del self._events[index]
        self._state = replay(self.rules.initial_state(), self._events)
        self._legal_seat = -1
        if self._log is not None:
            self._log.rewind(self._events, index)

    def result(self) -> Result:
        if not self.is_over:
            raise SeraiError("The game is not over, so it has no result yet")
        return Result.of(self._state)

    def view(self, seat: SupportsIndex | None, log_from: int = 0) -> View:
        """All that the seat knows and nothing else, as a JSON-ready dict. `None` is a spectator."""
        viewer = None if seat is None else self.rules.check_seat(seat)
        if log_from < 0:
            raise SeraiError(f"log_from must be 0 or more, not {log_from}")
        view = self.rules.view(self._state, viewer, self._opened_log().entries(self._events, viewer, log_from))
        view["log_from"] = log_from
        view["can_take_back"] = viewer is not None and self.can_take_back(viewer)
        return view

    def guide(self, seat: SupportsIndex | None) -> Guide:
        """What an interface needs beside the seat's view: the choice at hand, its costs, and the score so far."""
        viewer = None if seat is None else self.rules.check_seat(seat)
        return self._guide(viewer, self.rules.details(self._state, viewer))

    def seen_from(self, seat: int, public_view: View, public_guide: Guide) -> tuple[View, Guide]:
        """A seat's view and guide, made by adding what only it knows to a spectator's, whose other parts they share.

        The log is left as the spectator's.
        """
        state, view = self._state, public_view.copy()
        view["seat"] = seat
        view["legal_moves"] = self.legal_moves(seat)
        view["can_take_back"] = self.can_take_back(seat)
        view["board"] = dict(self.rules.own_board(state, seat, public_view["board"]))
        return view, self._guide(seat, self.rules.own_details(state, seat, public_guide["details"]))

    def log(self, seat: int | None, start: int = 0) -> list[LogEntry]:
        """The log of the seat's view from an entry on, without the cost of the rest of the view."""
        return self._opened_log().entries(self._events, seat, start)

    @property
    def log_length(self) -> int:
        """How many entries the log has. It is the same for every viewer."""
        return self._opened_log().length(self._events)

    @property
    def event_count(self) -> int:
        return len(self._events)

    def events(self, start: int = 0) -> list[dict[str, Any]]:
        """The record's events from an index on."""
        return [write_event(self.rules, event) for event in self._events[start:]]

    def record(self) -> dict[str, Any]:
        """The whole game so far, secrets included, as a JSON-ready dict."""
        return write_record(self.rules, self._events)

    def copy(self) -> "Game":
        """An independent game. With a seed, it gets the same later shuffles as this one."""
        twin = self._opening()
        twin._state.copy_from(self._state)
        twin._events, twin._shuffles, twin._settled = self._events.copy(), self._shuffles.copy(), self._settled
        twin._log = None if self._log is None else self._log.copy()
        return twin

    def positions(self) -> Iterator[tuple["Game", int, str]]:
        """For each move so far, an independent game as it stood before the move, then the seat and the move."""
        walker = self._opening()
        for event in self._events[walker.event_count :]:
            if isinstance(event, Shuffle):
                walker._stack(event)
            else:
                walker._opened_log().length(walker._events)  # Written once here, and not by each copy from its start.
                yield walker.copy(), seat_of(event), self._texts[move_of(event)]
                walker._apply(seat_of(event), move_of(event))

    def __reduce__(self) -> tuple[object, ...]:
        return Game, (self.rules, self._seed, self._events)

    def __repr__(self) -> str:
        moment = "over" if self.is_over else f"to act: {self.to_act}"
        return f"<Game of {self.rules.title} for {self.players}, {len(self._events)} events, {moment}>"

    def _repr_html_(self) -> str:
        """In a notebook a game draws itself, as a spectator sees it."""
        return to_html(self.rules.draw(self.view(None)))

    def _opening(self) -> "Game":
        """This game before its first move."""
        shuffles = 0
        while shuffles < len(self._events) and isinstance(self._events[shuffles], Shuffle):
            shuffles += 1
        return Game(self.rules, self._seed, self._events[:shuffles])

    def _guide(self, viewer: int | None, details: Mapping[str, Any]) -> Guide:
        state = self._state
        prompt: Message | None = None
        committing: list[str] = []
        if viewer is not None and state.may_act(viewer):
            prompt = self.rules.prompt(state, viewer)
            for move in state.moves(viewer):
                if state.ends_turn(viewer, move) or state.reveals(viewer, move):
                    committing.append(self._texts[move])
        return {"prompt": prompt, "committing": committing, "details": dict(details)}

    def _may_act(self, seat: int) -> bool:
        return 0 <= seat < self.players and self._state.may_act(seat)

    def _list_moves(self, seat: i64) -> i64:
        if self._legal_seat != seat:
            self._legal_count = self._state.legal_moves(seat, self._legal)
            self._legal_seat = seat
        return self._legal_count

    def _is_legal(self, seat: int, move: i64) -> bool:
        if self._may_act(seat):
            for index in range(self._list_moves(seat)):
                if self._legal[index] == move:
                    return True
        return False

    def _apply(self, seat: i64, move: i64) -> None:
        state = self._state
        self._events.append(pack(seat, move))
        if state.reveals(seat, move) or (not self._simultaneous and state.ends_turn(seat, move)):
            self._settled = len(self._events)
        state.apply(seat, move)
        self._legal_seat = -1

    def _stack(self, shuffle: Shuffle) -> None:
        self._events.append(shuffle)
        self._settled = len(self._events)
        self._shuffles[shuffle.pile] += 1
        advance(self._state, shuffle)

    def _shuffle_what_is_due(self) -> None:
        while self._state.due != NO_PILE:
            pile = self._state.due
            order = self._state.pile_contents()
            deal(order, self._seed, f"{self.rules.piles[pile]}/{self._shuffles[pile]}")
            self._stack(Shuffle(pile, [item for item in order]))  # noqa: C416 - compiled, this skips the iterator

    def _last_step(self, seat: int, earliest: i64) -> int:
        """The index of the seat's last move, or -1 if it made none from the event `earliest` on."""
        for index in range(len(self._events) - 1, earliest - 1, -1):
            event = self._events[index]
            if not isinstance(event, Shuffle) and seat_of(event) == seat:
                return index
        return -1

    def _opened_log(self) -> Log:
        if self._log is None:
            self._log = Log(self.rules, self.rules.initial_state())
        return self._log
