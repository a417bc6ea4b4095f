"""Reading a score file, which describes how a game on a real table ended."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from serai.core.documents import first_problem, fold
from serai.core.edition import Figures, Folded
from serai.core.errors import BadFile
from serai.core.messages import quoted
from serai.games.asara.rules import bags, towers
from serai.games.asara.rules.names import BASE, LIT, TOWER_COLOURS, TRUNK, TURRET, WINDOW
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup

MOST_PLAYERS = 4


def _typed_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("it must be a whole number, not true or false")
    return fold(value) if isinstance(value, str) else value


Count = Annotated[int, Field(ge=0, le=99_999), BeforeValidator(_typed_number)]


class _Tower(Figures):
    colour: Annotated[Literal["brown", "green", "red", "black", "white"], Folded]
    height: Count
    lit: Count = 0

    @model_validator(mode="after")
    def _could_be_built(self) -> Self:
        if self.height < 2:
            raise ValueError(f"its height is {self.height}, but a tower has at least 2 sections: a base and a turret")
        if self.height > towers.MOST:
            raise ValueError(f"its height is {self.height}, and no tower is that tall")
        if self.lit > self.height - 2:
            raise ValueError(f"lit is {self.lit}, but a height of {self.height} leaves {self.height - 2} for windows")
        return self


class _Player(Figures):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: Annotated[str, Field(max_length=100)] = ""
    prestige: Count = 0
    coins: Count = 0
    towers: list[Any] = Field(default_factory=list)


class _Table(Figures):
    game: str
    players: Annotated[list[Any], Field(min_length=1, max_length=MOST_PLAYERS)]


Model = TypeVar("Model", bound=Figures)


def _checked(model: type[Model], table: object, place: str) -> Model:
    if not isinstance(table, Mapping):
        raise BadFile(f"{place}: it must be a table with the keys {', '.join(model.model_fields)}, not {quoted(table)}")
    try:
        return model.model_validate({key: value for key, value in table.items() if value is not None})
    except ValidationError as invalid:
        raise BadFile(f"{place}: {first_problem(invalid)}") from None


class _Supply:
    """The tiles that the towers have not used yet. Only totals count: how a box splits them by colour is a guess."""

    def __init__(self, setup: Setup) -> None:
        sizes = [bags.size(bag) for bag in setup.contents]
        self._limits = {
            "bases": sizes[BASE],
            "turrets": sizes[TURRET],
            "trunks and windows": sizes[TRUNK] + sizes[WINDOW],
            "lit windows": sizes[LIT],
        }
        self._left = dict(self._limits)

    def spend(self, tower: _Tower, place: str) -> None:
        for name, count in zip(self._left, (1, 1, tower.height - 2, tower.lit), strict=True):
            self._left[name] -= count
            if self._left[name] < 0:
                raise BadFile(f"{place}: the towers so far need more than the game's {self._limits[name]} {name}")


def read_players(document: Mapping[str, Any], setup: Setup) -> tuple[list[str], list[Player]]:
    """The players' names, and what each one owns at the end."""
    supply = _Supply(setup)
    described = _checked(_Table, document, "The game").players
    seated = [_read_player(seat, table, supply) for seat, table in enumerate(described)]
    return [name for name, _ in seated], [player for _, player in seated]


def _read_player(seat: int, table: object, supply: _Supply) -> tuple[str, Player]:
    given = table.get("name") if isinstance(table, Mapping) else None
    who = f"Player {quoted(given.strip()) if isinstance(given, str) and given.strip() else seat + 1}"
    described = _checked(_Player, table, who)
    player = Player(len(described.towers))
    player.years, player.coins = described.prestige, described.coins
    for number, entry in enumerate(described.towers, start=1):
        tower = _checked(_Tower, entry, f"{who}, tower {number}")
        supply.spend(tower, f"{who}, tower {number}")
        player.raise_tower(towers.outline(TOWER_COLOURS.index(tower.colour), tower.height, tower.lit))
    return described.name or f"Player {seat + 1}", player
