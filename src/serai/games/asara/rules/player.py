"""All that one player owns."""

from typing import final

from mypy_extensions import i64

from serai.core.pickling import reduced
from serai.core.state import overwrite, zeros
from serai.games.asara.rules import bags, tiles, towers
from serai.games.asara.rules.names import BASE, LIT, TURRET


@final
class Player:
    def __init__(self, most_towers: i64) -> None:
        self.coins: i64 = 0
        self.hand: i64 = 0
        """A bag of card colours."""
        self.screen = zeros(LIT + 1)
        """By kind, the bag of the unbuilt tiles' faces."""
        self.building: i64 = 0
        """The prestige from building."""
        self.years: i64 = 0
        """The prestige from the years that have ended."""
        self.towers = zeros(most_towers)
        """Only the first `tower_count` are real."""
        self.tower_count: i64 = 0
        self.tower_colours: i64 = 0
        """A filter that keeps the faces whose colour has a tower."""
        self.ornaments: i64 = 0
        """Uncovered, in all the towers."""
        self.lit: i64 = 0
        """The lit windows in all the towers."""

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self, 0)

    def copy_from(self, other: "Player") -> None:
        self.coins = other.coins
        self.hand = other.hand
        overwrite(self.screen, other.screen)
        self.building = other.building
        self.years = other.years
        self.tower_count = other.tower_count
        for index in range(other.tower_count):
            self.towers[index] = other.towers[index]
        self.tower_colours = other.tower_colours
        self.ornaments = other.ornaments
        self.lit = other.lit

    def prestige(self) -> i64:
        return self.building + self.years

    def skyline(self) -> list[int]:
        """The towers, in the order that they were started."""
        return [self.towers[index] for index in range(self.tower_count)]

    def holds(self, kind: i64, face: i64) -> bool:
        return bags.has(self.screen[kind], face)

    def unbuilt(self, kind: i64, colour: i64) -> i64:
        """The bag of the tiles of a kind and a colour that are behind the screen."""
        return self.screen[kind] & tiles.coloured(colour)

    def start(self, base: i64, turret: i64) -> None:
        self.screen[BASE] -= bags.one(base)
        self.screen[TURRET] -= bags.one(turret)
        self.raise_tower(towers.started(base, turret))

    def raise_tower(self, tower: i64) -> None:
        self.towers[self.tower_count] = tower
        self.tower_count += 1
        self.tower_colours |= tiles.coloured(towers.colour(tower))
        self.ornaments += towers.ornaments(tower)
        self.lit += towers.lit(tower)

    def add(self, kind: i64, face: i64, index: i64) -> None:
        self.screen[kind] -= bags.one(face)
        before = self.towers[index]
        after = towers.extended(before, kind, face)
        self.towers[index] = after
        self.ornaments += towers.ornaments(after) - towers.ornaments(before)
        self.lit += towers.lit(after) - towers.lit(before)
