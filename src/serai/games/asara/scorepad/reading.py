"""What a score file says of each player of Asara. Towers that no game could have left are refused."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, ValidationInfo, field_validator

from serai.core.edition import Folded, Whole
from serai.core.errors import BadFile
from serai.core.messages import Message, Mistake
from serai.core.mistakes import mistake
from serai.core.score_file import Entry, PlayerEntry, ScoreReader
from serai.games.asara.rules import bags, towers
from serai.games.asara.rules.names import BASE, LIT, TOWER_COLOURS, TRUNK, TURRET, WINDOW
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup
from serai.games.asara.scorepad.text import MISTAKE, PLACE

Count = Annotated[Whole, Field(ge=0, le=99_999)]


class _Tower(Entry):
    colour: Annotated[Literal["brown", "green", "red", "black", "white"], Folded]
    height: Count
    lit: Count = 0

    @field_validator("height")
    @classmethod
    def _could_be_built(cls, height: int) -> int:
        if not 2 <= height <= towers.MOST:
            raise BadFile.saying(MISTAKE("too_low" if height < 2 else "too_tall", height=height))
        return height

    @field_validator("lit")
    @classmethod
    def _fit_in_the_tower(cls, lit: int, checked: ValidationInfo) -> int:
        height = checked.data.get("height")
        if height and lit > height - 2:
            raise BadFile.saying(MISTAKE("too_many_lit", lit=lit, height=height, room=height - 2))
        return lit


class _Player(PlayerEntry):
    entry_names: ClassVar = {"towers": lambda index: PLACE("tower", number=index + 1)}

    prestige: Count = 0
    coins: Count = 0
    towers: list[_Tower] = Field(default_factory=list)


class _Reader(ScoreReader[_Player, Player]):
    """It counts the tiles that the towers use. Only totals count: how a box splits them by colour is a guess."""

    model = _Player
    most_players = 4

    def __init__(self, setup: Setup) -> None:
        sizes = [bags.size(bag) for bag in setup.contents]
        self._supply = {
            "out_of_bases": sizes[BASE],
            "out_of_turrets": sizes[TURRET],
            "out_of_middles": sizes[TRUNK] + sizes[WINDOW],
            "out_of_lit": sizes[LIT],
        }
        self._left = dict(self._supply)

    def holdings(self, player: _Player, unread: set[str | int]) -> tuple[Player, list[Mistake]]:
        owner, mistakes = Player(len(player.towers)), []
        owner.years, owner.coins = player.prestige, player.coins
        for index, tower in enumerate(player.towers):
            mistakes += [mistake(shortage, "towers", index) for shortage in self._spend(tower)]
            if min(self._left.values()) >= 0:
                owner.raise_tower(towers.outline(TOWER_COLOURS.index(tower.colour), tower.height, tower.lit))
        return owner, mistakes

    def _spend(self, tower: _Tower) -> Iterator[Message]:
        """Each kind of tile runs out once, at the first tower that needs too many."""
        for shortage, count in zip(self._left, (1, 1, tower.height - 2, tower.lit), strict=True):
            if 0 <= self._left[shortage] < count:
                yield MISTAKE(shortage, limit=self._supply[shortage])
            self._left[shortage] -= count


def read_players(document: Mapping[str, Any], setup: Setup) -> tuple[list[str], list[Player]]:
    """The players' names, and what each one owns at the end."""
    seated = _Reader(setup).read(document)
    return [entry.name for entry, _ in seated], [player for _, player in seated]
