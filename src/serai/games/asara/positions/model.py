"""The keys of a position. Names are checked here, and how they fit together in `checks.py`."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from serai.core.edition import Folded, Whole
from serai.core.errors import BadPosition
from serai.core.messages import quoted
from serai.core.position import Names, PositionEntry, Seat
from serai.core.score_file import Entry
from serai.core.text import MISTAKE as CORE
from serai.games.asara.positions.text import MISTAKE
from serai.games.asara.present.notation import HIDDEN, TILES
from serai.games.asara.rules.names import CARD_COLOURS

Colour = Literal["blue", "green", "orange", "purple", "yellow"]
Market = Literal["base", "trunk", "window", "turret"]
Area = Literal["base", "trunk", "window", "turret", "lit", "bank", "patronage", "spies", "recruit", "build", "coin"]
Phase = Literal["place", "buy", "look", "bribe", "draw", "keep", "build"]


def _cards_among(*allowed: str) -> AfterValidator:
    def checked(names: list[str]) -> list[str]:
        for name in names:
            if name not in allowed:
                raise BadPosition.saying(CORE("not_a_choice", choices=list(allowed), value=quoted(name)))
        return sorted(names)

    return AfterValidator(checked)


def _tiles_or(*others: str) -> AfterValidator:
    def checked(names: list[str]) -> list[str]:
        for name in names:
            if name not in TILES and name not in others:
                raise BadPosition.saying(MISTAKE("no_tile", value=quoted(name)))
        return names

    return AfterValidator(checked)


Count = Annotated[Whole, Field(ge=0, le=9999)]
Ordinal = Annotated[Whole, Field(ge=1, le=9999)]
Cards = Annotated[Names, _cards_among(*CARD_COLOURS, HIDDEN)]
Tiles = Annotated[Names, _tiles_or()]
TilesOrHidden = Annotated[Names, _tiles_or(HIDDEN)]


class Turn(Entry):
    seat: Seat
    phase: Annotated[Phase, Folded] = "place"
    market: Annotated[Market | None, Folded] = None
    pile: Annotated[Market | None, Folded] = None
    seen: TilesOrHidden = Field(default_factory=list)
    to_keep: Count = 0
    sections: Count = 0


class Worker(Entry):
    seat: Seat
    cards: Annotated[Cards, Field(min_length=1, max_length=2)]
    lacks: Annotated[Names, _cards_among(*CARD_COLOURS)] = Field(default_factory=list)
    plot: Ordinal | None = None


class Player(Entry):
    coins: Count
    prestige: Count = 0
    hand: Cards = Field(default_factory=list)
    lacks: dict[Colour, Count] = Field(default_factory=dict)
    screen: TilesOrHidden = Field(default_factory=list)
    towers: list[Tiles] = Field(default_factory=list)


class Glimpse(Entry):
    tiles: Annotated[Tiles, Field(min_length=1)]
    depths: list[Ordinal] = Field(default_factory=list)
    screens: list[Seat] = Field(default_factory=list)


class AsaraPosition(PositionEntry):
    year: Ordinal
    patronage: Seat = 0
    turn: Turn | None = None
    markets: dict[Market, Tiles]
    areas: dict[Area, list[Worker]] = Field(default_factory=dict)
    players: list[Player]
    glimpses: list[Glimpse] = Field(default_factory=list)
