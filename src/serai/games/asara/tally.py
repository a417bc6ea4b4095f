"""Scoring a game that was played on a real table, from a description of how it ended."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from serai.core.documents import first_problem, fold
from serai.core.edition import Figures, Folded
from serai.core.errors import BadFile
from serai.core.messages import Message, quoted
from serai.core.result import Result, Tally
from serai.games.asara import bags, scoring, standings, towers
from serai.games.asara.box import Box
from serai.games.asara.names import BASE, LIT, TOWER_COLOURS, TRUNK, TURRET, WINDOW
from serai.games.asara.player import Player
from serai.games.asara.shapes import AsaraContest, AsaraEntry
from serai.games.asara.text import TEXT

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

    def __init__(self, box: Box) -> None:
        sizes = [bags.size(bag) for bag in box.contents]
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


def tally(document: Mapping[str, Any], box: Box) -> Tally:
    supply = _Supply(box)
    described = _checked(_Table, document, "The game").players
    seated = [_read_player(seat, table, supply) for seat, table in enumerate(described)]
    names, players = [name for name, _ in seated], [player for _, player in seated]
    reasons = [_own_reasons(box, player) for player in players]
    for contest in standings.contests(box, players):
        for entry in contest["entries"]:
            told = [_entry(entry, players[entry["seat"]]), _award(contest, entry, names)]
            reasons[entry["seat"]].setdefault(contest["name"], []).extend(told)
    return Tally(names, Result.ranked(scoring.final_breakdowns(box, players)), reasons)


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


def _own_reasons(box: Box, player: Player) -> dict[str, list[Message]]:
    money = scoring.money_points(box, player)
    return {
        "years": [TEXT("reason_track", prestige=player.years)],
        "money": [TEXT("reason_money", prestige=money, coins=player.coins, rate=box.coins_per_point)],
    }


def _entry(entry: AsaraEntry, player: Player) -> Message:
    if entry["tower"] is None:
        return TEXT("reason_towers", size=entry["size"], lit=entry["lit"])
    colour = TOWER_COLOURS[towers.colour(player.towers[entry["tower"] - 1])]
    return TEXT("reason_tower", tower=entry["tower"], colour=colour, size=entry["size"], lit=entry["lit"])


def _award(contest: AsaraContest, entry: AsaraEntry, names: list[str]) -> Message:
    place = "first" if entry["place"] == 1 else "second"
    tied = [other for other in contest["entries"] if other["place"] == entry["place"]]
    if len(tied) == 1:
        return TEXT(f"reason_{place}", prestige=entry["prestige"])
    others = [_label(other, names) for other in tied if other is not entry]
    first, second = contest["prizes"]
    terms = {"first": first, "second": second, "count": len(tied), "prestige": entry["prestige"]}
    return TEXT(f"reason_tied_{place}", others=others, **terms)


def _label(entry: AsaraEntry, names: list[str]) -> str:
    """A player, with the number of the tower if towers are the entries."""
    return names[entry["seat"]] if entry["tower"] is None else f"{names[entry['seat']]} #{entry['tower']}"
