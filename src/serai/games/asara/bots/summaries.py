"""What the evaluation sums up before it describes a position: one player's potential, and that of the rivals."""

from typing import Final, final

from mypy_extensions import i64

from serai.core.network import Description
from serai.core.state import zeros
from serai.games.asara.rules import bags, building, scoring, tiles, towers
from serai.games.asara.rules.names import BASE, COLOURS, LIT, TRUNK, TURRET, WINDOW
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.scoring import Contests
from serai.games.asara.rules.state import AsaraState

STAGES: Final[i64] = 4
"""A year's stage is how many more follow it, up to three."""


def in_colour(bag: i64, colour: i64) -> i64:
    """How many tiles of a colour a bag holds."""
    return bags.count(bag, tiles.face(colour, 0)) + bags.count(bag, tiles.face(colour, 1))


def wanted_ends(player: Player, kind: i64) -> i64:
    """A filter that keeps the bases, or the turrets, whose other half the player has to spare."""
    wanted: i64 = 0
    for colour in range(COLOURS):
        if in_colour(player.screen[building.other_end(kind)], colour) > in_colour(player.screen[kind], colour):
            wanted |= tiles.coloured(colour)
    return wanted


@final
class Potential:
    """What a player has built in each colour, and what the tiles behind the screen could make of it."""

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


def secured_years(state: AsaraState, player: Player) -> i64:
    """All that the player's towers, as they are, will have scored at the years' ends."""
    return player.years + (state.setup.years - state.year + 1) * scoring.year_points(state.setup, player, False)


@final
class Rivals:
    """The other players, summed up. Their cards' colours are secret, and play no part.

    Each figure is that of the rival who is best at it. The leader would have the most points if nobody built on.
    """

    def __init__(self) -> None:
        self.best = zeros(COLOURS)
        self.second = zeros(COLOURS)
        self.reach = zeros(COLOURS)
        self.tallest: i64 = 0
        self.tallest_reach: i64 = 0
        self.towers: i64 = 0
        self.fewest_towers: i64 = 0
        self.towers_reach: i64 = 0
        self.bases: i64 = 0
        """Bits of the faces that any of them has behind the screen."""
        self.turrets: i64 = 0
        self.wanted_bases: i64 = 0
        """A filter that keeps the faces with which any of them could start another tower."""
        self.wanted_turrets: i64 = 0
        self.cards: i64 = 0
        """In all their hands."""
        self.builders: i64 = 0
        """How many have a card and something to build."""
        self.leader: i64 = 0
        self.leader_points: i64 = 0
        """Those that it has secured."""
        self.runner_up_gap: i64 = 0
        self.potential = Potential()
        """After `describe`, the leader's."""

    def read(self, state: AsaraState, seat: i64, contests: Contests) -> None:
        for colour in range(COLOURS):
            self.best[colour] = self.second[colour] = self.reach[colour] = 0
        self.tallest = self.tallest_reach = self.towers = self.towers_reach = self.cards = self.builders = 0
        self.bases = self.turrets = self.wanted_bases = self.wanted_turrets = 0
        self.fewest_towers = 99
        contests.judge(state.seats)
        most: i64 = -99
        for other in range(state.players):
            if other != seat:
                player = state.seats[other]
                self._add(player)
                secured = player.building + secured_years(state, player)
                points = secured + contests.points(player) + self.potential.buildable
                self.runner_up_gap = points - most if points > most else min(self.runner_up_gap, most - points)
                if points > most:
                    most, self.leader, self.leader_points = points, other, secured

    def _add(self, player: Player) -> None:
        its = self.potential
        its.read(player)
        for colour in range(COLOURS):
            self.second[colour] = max(
                self.second[colour], max(its.second[colour], min(self.best[colour], its.best[colour]))
            )
            self.best[colour] = max(self.best[colour], its.best[colour])
            self.reach[colour] = max(self.reach[colour], its.reach[colour])
        self.tallest = max(self.tallest, its.tallest)
        self.tallest_reach = max(self.tallest_reach, its.tallest_reach)
        self.towers = max(self.towers, player.tower_count)
        self.fewest_towers = min(self.fewest_towers, player.tower_count)
        self.towers_reach = max(self.towers_reach, player.tower_count + its.pairs)
        self.bases |= player.screen[BASE]
        self.turrets |= player.screen[TURRET]
        self.wanted_bases |= wanted_ends(player, BASE)
        self.wanted_turrets |= wanted_ends(player, TURRET)
        self.cards += bags.size(player.hand)
        self.builders += i64(player.hand != 0 and its.buildable > 0)

    def describe(self, state: AsaraState, stage: i64, out: Description) -> None:
        leader, its = state.seats[self.leader], self.potential
        its.read(leader)
        out.amount_by(stage, STAGES, bags.size(leader.hand), 0, 11)
        out.amount_by(stage, STAGES, leader.coins >> 1, 0, 25)
        out.amount_by(stage, STAGES, its.buildable, 0, 12)
        out.amount_by(stage, STAGES, its.pairs, 0, 3)
        out.amount_by(stage, STAGES, its.ready_gold, 0, 5)
        out.amount(its.odd_ends, 0, 5)
        out.amount(its.stuck, 0, 4)
        out.amount(its.stuck_gold, 0, 4)
        out.amount(self.cards, 0, 24)
        out.amount(self.builders, 0, 3)
        out.amount(self.runner_up_gap >> 1, 0, 15)
