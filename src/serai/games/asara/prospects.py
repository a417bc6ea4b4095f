"""What a player has built in each colour, and what the tiles behind the screen could make of it."""

from typing import final

from mypy_extensions import i64

from serai.core.state import zeros
from serai.games.asara import bags, tiles, towers
from serai.games.asara.names import BASE, COLOURS, LIT, TRUNK, TURRET, WINDOW
from serai.games.asara.player import Player


def in_colour(bag: i64, colour: i64) -> i64:
    """How many tiles of a colour a bag holds."""
    return bags.count(bag, tiles.face(colour, 0)) + bags.count(bag, tiles.face(colour, 1))


@final
class Prospects:
    def __init__(self) -> None:
        # By colour. A stature is twice a tower's height, plus one if it has a lit window to break ties.
        self.best = zeros(COLOURS)
        """The stature of the tallest tower."""
        self.second = zeros(COLOURS)
        self.reach = zeros(COLOURS)
        """The stature that the tiles in hand could give a tower."""
        self.fillers = zeros(COLOURS)
        """The unbuilt trunks and windows."""

        self.tallest: i64 = 0
        self.tallest_reach: i64 = 0
        self.pairs: i64 = 0
        """How many towers could be started."""
        self.odd_ends: i64 = 0
        """The bases and turrets that lack their other half."""
        self.buildable: i64 = 0
        """How many sections could be built, with no limit of plots or coins."""
        self.stuck: i64 = 0
        """The trunks and windows that have no tower to go in."""
        self.ready_gold: i64 = 0
        """The ornaments and lit windows among the buildable."""
        self.stuck_gold: i64 = 0
        self.usable: i64 = 0
        """A filter that keeps the faces whose colour has, or could have, a tower."""

    def read(self, player: Player) -> None:
        best, second = self.best, self.second
        for colour in range(COLOURS):
            best[colour] = second[colour] = 0
        for index in range(player.tower_count):
            tower = player.towers[index]
            colour, stature = towers.colour(tower), 2 * towers.height(tower) + min(towers.lit(tower), 1)
            second[colour] = max(second[colour], min(best[colour], stature))
            best[colour] = max(best[colour], stature)
        self.tallest = self.tallest_reach = self.pairs = self.odd_ends = self.buildable = self.stuck = self.usable = 0
        paired: i64 = 0
        for colour in range(COLOURS):
            paired |= self._read_colour(player, colour)
        screen = player.screen
        ends, middles = screen[BASE] + screen[TURRET] & tiles.GOLD, screen[TRUNK] + screen[WINDOW] & tiles.GOLD
        self.ready_gold = bags.size(ends & paired) + bags.size(middles + screen[LIT] & self.usable)
        self.stuck_gold = bags.size(ends & ~paired) + bags.size(middles + screen[LIT] & ~self.usable)

    def _read_colour(self, player: Player, colour: i64) -> i64:
        """Return the colour's filter if a tower of it could be started."""
        screen = player.screen
        bases, turrets = in_colour(screen[BASE], colour), in_colour(screen[TURRET], colour)
        fillers = in_colour(screen[TRUNK], colour) + in_colour(screen[WINDOW], colour)
        pairs = min(bases, turrets)
        self.fillers[colour] = fillers
        self.reach[colour] = 0
        self.pairs += pairs
        self.odd_ends += bases + turrets - 2 * pairs
        if pairs or self.best[colour]:
            self.reach[colour] = max(self.best[colour], 4) + 2 * fillers
            self.buildable += 2 * pairs + fillers + in_colour(screen[LIT], colour)
            self.usable |= tiles.coloured(colour)
        else:
            self.stuck += fillers
        self.tallest = max(self.tallest, self.best[colour])
        self.tallest_reach = max(self.tallest_reach, self.reach[colour])
        return tiles.coloured(colour) if pairs else i64(0)
