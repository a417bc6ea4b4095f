"""Positions: what one seat knows at one moment, as a table of keys, and games that start from one."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError

from serai.core.copying import copied
from serai.core.documents import fold, fold_keys
from serai.core.edition import Whole
from serai.core.errors import BadPosition
from serai.core.messages import Mistake, quoted
from serai.core.mistakes import mistake
from serai.core.rng import Rng
from serai.core.rules import Line, Rules, Start
from serai.core.score_file import Entry
from serai.core.secrets import Hidden
from serai.core.state import Sampler, State
from serai.core.text import MISTAKE
from serai.core.validation import mistakes_in

FORMAT = 1
SET_UP_KEYS = ("format", "game", "options", "edition")
"""The keys of a position file that say which rules it is played by. The others are the game's own."""
MOST_DEALS = 200
"""How many deals are tried for one in which the seat to move has a move."""

_SEPARATORS = re.compile(r"[\s,;+、]+")
_SECRETS = TypeAdapter(list[Hidden])

Secrets = Mapping[tuple[str, int | None], list[str]]
"""The items of each `Hidden`, by its kind and its seat."""
Seat = Annotated[Whole, Field(ge=0)]


def split_names(value: object) -> object:
    """Names may be typed as one text, as a list, or as a list of texts with several in each."""
    texts = [value] if isinstance(value, str) else value
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        return value
    return [name for text in texts for name in _SEPARATORS.split(fold(text)) if name]


Names = Annotated[list[str], BeforeValidator(split_names)]


class PositionEntry(Entry):
    """The keys that every game's position has. A spectator's has no `seat`."""

    seat: Seat | None = None
    over: bool = False


Model = TypeVar("Model", bound=PositionEntry)


class Opening(ABC, Generic[Model]):
    """A position that is checked, and from which a game can start. An impossible one raises `BadPosition`."""

    model: type[Model]
    sampler: Sampler

    def read(self, keys: Mapping[str, Any]) -> Model:
        try:
            self.position = self.model.model_validate(keys)
        except ValidationError as invalid:
            raise BadPosition.listing(mistakes_in(invalid.errors())) from None
        return self.position

    @abstractmethod
    def dealt(self, secrets: Secrets) -> State | None:
        """The state that has these secrets, or None if they contradict the position."""

    @abstractmethod
    def lines(self, state: State) -> list[Line]:
        """How the log begins: it tells each seat what that seat knows of the state."""


def unknown_seats(players: int, seat: int | None, *place: str | int) -> Iterator[Mistake]:
    if seat is not None and seat >= players:
        yield mistake(MISTAKE("too_high", limit=players - 1, value=quoted(seat)), *place)


def started(rules: Rules, keys: Mapping[str, Any], rng: Rng) -> Rules:
    """The rules of a game that starts from a position, with all that its seat cannot see dealt at random."""
    opening = rules.opening(keys)
    for _ in range(MOST_DEALS):
        if _can_go_on(state := opening.sampler.sample(rng)):
            return _starting(rules, opening, state)
    raise BadPosition.saying(MISTAKE("no_move"), "turn")


def resumed(rules: Rules, start: Mapping[str, Any]) -> Rules:
    """The rules of a record that has a `start`."""
    start = fold_keys(start, BadPosition)
    keys = start.get("position")
    if not isinstance(keys, dict) or not isinstance(keys.get("players"), list) or len(keys["players"]) != rules.players:
        raise BadPosition.saying(MISTAKE("no_start", count=rules.players), "position")
    opening = rules.opening(keys)
    try:
        secrets = _SECRETS.validate_python(start.get("secrets"))
        state = opening.dealt({(fold(each["kind"]), each["seat"]): [*map(fold, each["items"])] for each in secrets})
    except ValidationError:
        state = None
    if state is None or not _can_go_on(state):
        raise BadPosition.saying(MISTAKE("wrong_secrets"), "secrets")
    return _starting(rules, opening, state)


def write_start(rules: Rules) -> dict[str, Any] | None:
    """What a record holds under `start`, if the game began from a position."""
    if rules.start is None:
        return None
    return {"position": copied(rules.start.position), "secrets": rules.secrets(rules.start.state)}


def _can_go_on(state: State) -> bool:
    return state.is_over() or bool(state.moves(state.next_seat()))


def _starting(rules: Rules, opening: Opening[Any], state: State) -> Rules:
    position = opening.position.model_dump(mode="json", exclude_defaults=True)
    return rules.starting_from(Start(position, state, opening.lines(state)))
