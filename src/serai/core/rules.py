"""One game, set up for a number of players, options and an edition: all that surrounds its integer state."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, cast

from typing_extensions import TypeVar

from serai.core import bits
from serai.core.commentary import Commentator
from serai.core.copying import copied
from serai.core.documents import fold, whole_number
from serai.core.edition import Edition, EditionSource
from serai.core.errors import BadSetup, IllegalMove
from serai.core.evaluation import Evaluator
from serai.core.history import Event
from serai.core.messages import TEXT, Catalogue, Message, quoted
from serai.core.observer import Observer
from serai.core.options import Choices, Options, complete_options
from serai.core.result import Result, Tally
from serai.core.rng import Rng
from serai.core.secrets import Hidden
from serai.core.state import Sampler, State
from serai.core.view import LogEntry, View

if TYPE_CHECKING:
    from rich.console import RenderableType

    from serai.core.position import Opening

LONGEST_MOVE = 200
_SIGN = re.compile(r" ?([+-]) ?")

GameState = TypeVar("GameState", bound=State, default=Any)
GameEdition = TypeVar("GameEdition", bound=Edition, default=Any)


class Line(NamedTuple):
    """One entry of the log. All see `public`, but `seat` sees `private` in its place if there is one."""

    public: Message
    seat: int | None = None
    private: Message | None = None


class Start(NamedTuple):
    """Where a game begins in place of the first shuffle."""

    position: dict[str, Any]
    """What one seat knows there."""
    state: State
    """That position, with all that is hidden dealt."""
    lines: list[Line]
    """How the log begins."""


class Feature(NamedTuple):
    """`size` numbers of an observation, each from `low` to `high`."""

    name: str
    size: int
    low: int
    high: int


class Rules(ABC, Generic[GameState, GameEdition]):
    """Each game has one subclass. An instance never changes, and all games of one set-up share it.

    Only the abstract methods are needed to play. The bots, the replays and the score pad each need a few more.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    designers: ClassVar[tuple[str, ...]]
    player_counts: ClassVar[range]
    simultaneous: ClassVar[bool] = False
    """Whether all take their turns at once, unseen by each other until a move `reveals` them."""
    choices: ClassVar[Choices] = {}
    presets: ClassVar[Mapping[str, Options]] = {}
    piles: ClassVar[tuple[str, ...]]
    """The piles' names, by the number that `State.due` holds."""
    catalogue: ClassVar[Catalogue]
    edition_type: ClassVar[type[Edition]]
    board_type: ClassVar[type]
    """The TypedDict of a view's `board`."""
    details_type: ClassVar[type]
    """The TypedDict of a guide's `details`."""
    weights_file: ClassVar[Path]
    """What `serai train` learned for the evaluator's traits."""
    budget_scale: ClassVar[float] = 1
    """Where positions are quicker to judge, a level judges more, unless `bots/ladder.toml` gives it a budget."""
    depth_scale: ClassVar[float] = 1
    """How much longer a search's last rollouts are. Where deals differ little, long ones all repeat the same errors."""
    near_distance: ClassVar[float] = 0
    """Within this distance of a built-in edition's key figures, the bots use `NAME-near.net`, or else `NAME.net`."""
    chance_exponent: ClassVar[float] = 1
    """The coach's graph raises the seats' chances to this power. Over 1, it corrects chances that are too even."""
    line_sources: ClassVar[Mapping[str, str]]
    """By the key of a breakdown: where its points come from, to follow "About 6 points more from"."""

    def __init__(self, players: int, options: Options, edition: GameEdition) -> None:
        self.players = players
        self.options = options
        self.edition = edition
        self.start: Start | None = None
        """Only for a game that was started from a position."""

    @classmethod
    def set_up(cls, players: int, options: Mapping[str, object], edition: EditionSource = None) -> Self:
        """The rules for a set-up, which is checked."""
        seats = whole_number(players)
        if seats is None or seats not in cls.player_counts:
            counts = cls.player_counts
            raise BadSetup(f"{cls.title} seats {counts[0]} to {counts[-1]} players, not {quoted(players)}")
        chosen = complete_options(cls.title, cls.choices, options)
        figures = None if edition is None else cls.edition_type.load(edition).model_dump_json()
        return _shared(cls, seats, tuple(chosen.items()), figures)

    def __reduce__(self) -> tuple[object, ...]:
        if self.start:
            return Rules.starting_from, (self.set_up(self.players, self.options, self.edition), self.start)
        return self.set_up, (self.players, self.options, self.edition_data())

    def starting_from(self, start: Start) -> Self:
        """The same rules for one game alone, whose `initial_state` is a position."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, move_numbers=self.move_numbers, start=start)
        return twin

    def gave(self, view: View) -> bool:
        """Whether the view is of this set-up."""
        set_up = view["game"], view["players"], view["options"], view["edition"]
        return set_up == (self.name, self.players, self.options, self._edition_data)

    def recorded_edition(self) -> str | dict[str, Any]:
        """As a file or a table keeps it: a built-in edition by its name, and any other whole."""
        return self.edition.name if self.edition.is_built_in() else self.edition_data()

    def edition_data(self) -> dict[str, Any]:
        """The whole edition, as a JSON-ready dict that the caller may keep."""
        data: dict[str, Any] = copied(self._edition_data)
        return data

    @cached_property
    def _edition_data(self) -> dict[str, Any]:
        return self.edition.model_dump(mode="json")

    @cached_property
    def move_numbers(self) -> dict[str, int]:
        """Each move's number, by its text in the notation."""
        return {text: move for move, text in enumerate(self.move_texts) if text}

    @cached_property
    def _folded_moves(self) -> dict[str, int]:
        return {_compact(text): move for text, move in self.move_numbers.items()}

    def parse_move(self, text: object) -> int | None:
        """The number of a move in any letter case and with stray spaces, or None if the notation has no such move."""
        if not isinstance(text, str) or len(text) > LONGEST_MOVE:
            return None
        return self.move_numbers[text] if text in self.move_numbers else self._folded_moves.get(_compact(text))

    def check_seat(self, seat: object) -> int:
        number = whole_number(seat)
        if number is None or not 0 <= number < self.players:
            raise IllegalMove(TEXT("no_such_seat", seat=quoted(seat), last=self.players - 1))
        return number

    def check_move(self, state: GameState, seat: int, text: object) -> int:
        """The number of a legal move. Any other raises `IllegalMove`, which says what forbids it."""
        self.check_seat(seat)
        if state.is_over():
            raise IllegalMove(TEXT("over"))
        if not state.may_act(seat):
            raise IllegalMove(TEXT("turn_ended" if self.simultaneous else "not_your_turn", seat=seat))
        move = self.parse_move(text)
        if move is None:
            raise IllegalMove(self.misspelling(state, seat, fold(str(text)[:LONGEST_MOVE])))
        if move not in state.moves(seat):
            raise IllegalMove(self.refusal(state, seat, move))
        return move

    def view(self, state: GameState, seat: int | None, log: list[LogEntry]) -> View:
        """A seat's view of a state, with the log as it saw it. A state alone allows no take-back."""
        texts = self.move_texts
        return {
            "game": self.name,
            "players": self.players,
            "options": dict(self.options),
            "edition": self.edition_data(),
            "seat": seat,
            "to_act": bits.listed(state.acting),
            "is_over": state.is_over(),
            "legal_moves": [] if seat is None else [texts[move] for move in state.moves(seat)],
            "can_take_back": False,
            "board": dict(self.board(state, seat)),
            "log_from": 0,
            "log": log,
            "result": Result.of(state).view() if state.is_over() else None,
        }

    def known_scores(self, state: GameState) -> list[int]:
        """Each seat's score so far, from only what that seat knows. Override it if a score holds secrets."""
        return Result.of(state).scores

    def stopped(self, state: GameState) -> GameState:
        """A copy of an unfinished state that shows as it is scored: over, and without what does not count."""
        stopped = cast(GameState, state.copy())
        stopped.acting = 0
        return stopped

    # What every game must have: play, and views

    @property
    @abstractmethod
    def move_texts(self) -> list[str]:
        """Each move's text, by its number. A number that no move has holds the empty string."""

    @abstractmethod
    def item_texts(self, pile: int) -> Sequence[str]:
        """The names of what a pile may hold, by the numbers of `State.pile_contents`."""

    @abstractmethod
    def initial_state(self) -> GameState:
        """A new state, with its first shuffle due. With a `start`, it is a copy of that state."""

    @abstractmethod
    def refusal(self, state: GameState, seat: int, move: int) -> Message:
        """Which rule forbids an acting seat this move. It tells nothing that the seat may not know."""

    @abstractmethod
    def board(self, state: GameState, seat: int | None) -> Mapping[str, Any]:
        """What the seat sees of the state, built by listing it. Once the game is over, secrets may show."""

    # Words and help, which have plain defaults

    def misspelling(self, state: GameState, seat: int, text: str) -> Message:
        """What is wrong with a folded text that is no move at all."""
        return TEXT("no_such_move", text=quoted(text))

    def narrate_move(self, before: GameState, seat: int, move: int, after: GameState) -> list[Line]:
        """What a move adds to the log."""
        return []

    def narrate_shuffle(self, before: GameState, after: GameState) -> list[Line]:
        """What the shuffle of `before.due` adds to the log."""
        return []

    def prompt(self, state: GameState, seat: int) -> Message:
        """The choice that an acting seat faces."""
        return TEXT("choose_a_move")

    def details(self, state: GameState, seat: int | None) -> Mapping[str, Any]:
        """What the seat's choices cost and do, and the score so far, from only what the seat may know."""
        return {}

    def own_board(self, state: GameState, seat: int, public: Any) -> Mapping[str, Any]:
        """The seat's `board`. A game may make it sooner from a spectator's, which it must not change."""
        return self.board(state, seat)

    def own_details(self, state: GameState, seat: int, public: Any) -> Mapping[str, Any]:
        """The seat's `details`. A game may make them sooner from a spectator's, which it must not change."""
        return self.details(state, seat)

    def draw(self, view: View) -> "RenderableType":
        """The view as a coloured board, for a terminal or a notebook."""
        return repr(view["board"])

    # Parts that a game may add: replays, bots, observations and a score pad

    def secrets(self, state: GameState) -> list[Hidden]:
        """All that is hidden from anyone."""
        raise self._lacks("list of its secrets")

    def redeal(self, events: list[Event], seat: int, rng: Rng) -> list[Event]:
        """A legal game that looks the same to the seat, with what it has not seen dealt afresh. No shuffle is due.

        It is not for a game with a `start`, which is dealt afresh from the seat's position instead.
        """
        raise self._lacks("way to deal afresh")

    def sampler(self, view: View) -> Sampler:
        """A source of the full states that fit a view with its whole log."""
        raise self._lacks("sampler")

    def describe(self, view: View) -> dict[str, Any]:
        """The game's own keys of a position file, for a view with its whole log."""
        raise self._lacks("position file")

    def opening(self, keys: Mapping[str, Any]) -> "Opening[Any]":
        """The position with those keys, which are folded."""
        raise self._lacks("position file")

    def evaluator(self) -> Evaluator:
        """A new evaluator, for one search."""
        raise self._lacks("evaluator")

    def commentator(self) -> Commentator[GameState] | None:
        """What the coach says about the board. Without one, its reasons name only a line of the score."""
        return None

    @classmethod
    def varied(cls, edition: GameEdition, draws: Random) -> GameEdition:
        """An edition drawn at random around this one, for training."""
        return edition

    @classmethod
    def key_figures(cls, edition: GameEdition) -> list[float]:
        """The figures that set an edition apart, for weights that serve many. Every edition has equally many."""
        return []

    def beginner_move(self, state: GameState, seat: int, rng: Rng) -> int:
        """What a sensible beginner would play."""
        raise self._lacks("beginner's bot")

    def observation_layout(self) -> list[Feature]:
        """What the numbers of an observation mean, in order."""
        raise self._lacks("observations")

    def observer(self) -> Observer:
        """What writes the observations."""
        raise self._lacks("observations")

    def observe(self, state: GameState, seat: int) -> memoryview:
        """What the seat's view holds, as a new buffer of 16-bit integers."""
        return self._observer.observe(state, seat)

    @cached_property
    def _observer(self) -> Observer:
        return self.observer()

    @classmethod
    def tally(cls, document: Mapping[str, Any], edition: GameEdition) -> Tally:
        """Score a finished game from its description, whose keys are folded. An impossible one raises `BadFile`."""
        raise cls._lacks("score pad")

    @classmethod
    def _lacks(cls, part: str) -> BadSetup:
        return BadSetup(f"{cls.title} has no {part}")


AnyRules = TypeVar("AnyRules", bound=Rules)


def _shared(
    kind: type[AnyRules], players: int, options: tuple[tuple[str, bool | str], ...], figures: str | None
) -> AnyRules:
    rules = _build(kind, players, options, figures)
    assert isinstance(rules, kind)
    return rules


@lru_cache(maxsize=256)
def _build(kind: type[Rules], players: int, options: tuple[tuple[str, bool | str], ...], figures: str | None) -> Rules:
    edition = kind.edition_type.load() if figures is None else kind.edition_type.model_validate_json(figures)
    return kind(players, dict(options), edition)


def _compact(text: str) -> str:
    return _SIGN.sub(r"\1", fold(text).replace("\N{MINUS SIGN}", "-"))
