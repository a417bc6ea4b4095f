"""What clients send."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from serai.bots.ladder import LevelName
from serai.core.edition import Folded

SeatKind = Annotated[Literal["human", "local", LevelName], Folded]
"""A seat for whoever joins, one more seat for the caller, or a bot's level."""
Count = Annotated[int, Field(strict=True, ge=0, lt=2**53)]
Step = Annotated[Count, Field(description="The seat's `step` in the answer that the client acts on.")]
LessonStep = Annotated[int, Field(strict=True, ge=0, le=999)]
TurnSeconds = Annotated[float, Field(strict=True, ge=1, le=30 * 24 * 3600)]
BankSeconds = Annotated[float, Field(strict=True, ge=1, le=90 * 24 * 3600)]
IncrementSeconds = Annotated[float, Field(strict=True, ge=0, le=30 * 24 * 3600)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Secret(Body):
    secret: str
    """What follows the `=` in a private link."""


class Upload(Body):
    """The text of a TOML or JSON file."""

    filename: Annotated[str, Field(max_length=255, pattern=r"^\P{C}*$")] = "The file"
    text: str


class NewTable(Body):
    game: str | None = None
    """Needed unless a `record` names it."""
    options: dict[str, Any] = {}
    seats: Annotated[list[SeatKind], Field(min_length=1, max_length=64)]
    names: Annotated[list[str | None], Field(max_length=64)] = []
    """By seat: who sits in each `local` one."""
    sit: bool = True
    """False keeps the creator out of the human seats, as for the room's screen at a party."""
    start: Annotated[Literal["full", "host"], Folded] = "full"
    edition: str | dict[str, Any] | None = None
    """A whole edition, or the name of a built-in one, an official one or one that the caller has saved."""
    edition_file: Upload | None = None
    listed: bool = False
    random_order: bool = False
    """Shuffle the seats at the start."""
    turn_seconds: TurnSeconds | None = None
    """The clock: minutes a turn for a live game, days for a slow one. When it runs out, a bot stands in."""
    bank_seconds: BankSeconds | None = None
    """Each seat's time for the whole game. With `turn_seconds` too, the first to run out counts."""
    increment_seconds: IncrementSeconds = 0
    """What a seat's bank gains with each turn after its first."""
    practice: bool = False
    """A practice game is unrated. A table that starts from a `record` is always one."""
    hints: bool = False
    """Only in a practice game."""
    lesson: LessonStep | None = None
    """Only in a practice game: marks it as one of the page's lessons, at this step."""
    record: dict[str, Any] | None = None
    """Start where this record stops. It gives the game, the options, the edition and the deal."""
    position: Count | None = None
    """Start after only this many of the record's events. Its later shuffles are reused wherever they fit."""
    seed: Count | None = None
    """Only in a practice game: fixes the shuffles and the bots' choices."""
    passphrase: str | None = None
    """For a server that asks for one."""


class TableChanges(Body):
    """A key that is left out stays as it is. Only `listed`, `paused` and `lesson` can change after the start."""

    options: dict[str, Any] = {}
    listed: bool = False
    random_order: bool = False
    turn_seconds: TurnSeconds | None = None
    bank_seconds: BankSeconds | None = None
    increment_seconds: IncrementSeconds = 0
    hints: bool = False
    paused: bool = False
    lesson: LessonStep | None = None


class NewSeat(Body):
    kind: SeatKind
    name: str | None = None
    """Who sits in a `local` seat."""


class OwnSeat(Body):
    seat: Count | None = None
    """One that the caller holds. A client with several seats should always say which."""


class TakeBack(OwnSeat):
    step: Step


class Move(OwnSeat):
    step: Step
    move: str


class Say(Body):
    text: str


class Scoring(Body):
    """A game played on a real table: either its `description` or the `file` that holds it."""

    description: dict[str, Any] | None = None
    file: Upload | None = None
    edition: str | dict[str, Any] | None = None
    edition_file: Upload | None = None
