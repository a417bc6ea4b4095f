"""The keys of a position. A sheet has those of a score file, and two that only matter while the game goes on."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from serai.core.edition import Folded, Whole
from serai.core.errors import BadPosition
from serai.core.messages import quoted
from serai.core.position import Names, PositionEntry, split_names
from serai.games.vegas.positions.text import MISTAKE
from serai.games.vegas.present.notation import CARD_NUMBERS
from serai.games.vegas.rules.names import LOT_NUMBERS, Effect
from serai.games.vegas.scorepad import reading


def _cards(names: list[str]) -> list[str]:
    for name in names:
        if name not in CARD_NUMBERS:
            raise BadPosition.saying(MISTAKE("no_card", value=quoted(name)))
    return names


def _lots(names: list[str]) -> list[str]:
    for name in names:
        if name.upper() not in LOT_NUMBERS:
            raise BadPosition.saying(MISTAKE("no_lot", value=quoted(name)))
    return [name.upper() for name in names]


Cards = Annotated[Names, AfterValidator(_cards)]
Lots = Annotated[Names, AfterValidator(_lots)]


class Player(reading.Player):
    bonuses: reading.Count | None = 0
    copies: Lots | None = None
    staged: Lots = Field(default_factory=list)


class VegasPosition(PositionEntry):
    round: Annotated[Whole, Field(ge=0, le=999)]
    projects: Annotated[Names, Field(min_length=3, max_length=3)]
    pairs: Cards = Field(default_factory=list)
    next_effects: Annotated[list[Effect], BeforeValidator(split_names)] = Field(default_factory=list)
    aside: Cards = Field(default_factory=list)
    vote: Annotated[Literal["borrow", "decline"] | None, Folded] = None
    turn: Annotated[list[Annotated[str, Folded]], Field(max_length=3)] = Field(default_factory=list)
    players: list[Player]
