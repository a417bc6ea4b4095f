"""The other players' holdings, summed up for the evaluation. Their cards' colours are secret, and play no part."""

from typing import final

from mypy_extensions import i64

from serai.core.network import Description
from serai.core.state import zeros
from serai.games.asara import bags, scoring
from serai.games.asara.names import COLOURS
from serai.games.asara.player import Player
from serai.games.asara.prospects import Prospects
from serai.games.asara.scoring import Contests
from serai.games.asara.state import AsaraState


def secured_years(state: AsaraState, player: Player) -> i64:
    """All that the player's towers, as they are, will have scored at the years' ends."""
    return player.years + (state.box.years - state.year + 1) * scoring.year_points(state.box, player, False)


@final
class Field:
    """Each figure is that of the rival who is best at it. The leader would have the most points if nobody built on."""

    def __init__(self) -> None:
        self.best = zeros(COLOURS)
        self.second = zeros(COLOURS)
        self.reach = zeros(COLOURS)
        self.tallest: i64 = 0
        self.tallest_reach: i64 = 0
        self.towers: i64 = 0
        self.fewest_towers: i64 = 0
        self.towers_reach: i64 = 0
        self.cards: i64 = 0
        """In all their hands."""
        self.builders: i64 = 0
        """How many have a card and something to build."""
        self.leader: i64 = 0
        self.leader_points: i64 = 0
        """Those that it has secured."""
        self.runner_up_gap: i64 = 0
        self._prospects = Prospects()

    def read(self, state: AsaraState, seat: i64, contests: Contests) -> None:
        for colour in range(COLOURS):
            self.best[colour] = self.second[colour] = self.reach[colour] = 0
        self.tallest = self.tallest_reach = self.towers = self.towers_reach = self.cards = self.builders = 0
        self.fewest_towers = 99
        contests.judge(state.seats)
        most: i64 = -99
        for other in range(state.players):
            if other != seat:
                player = state.seats[other]
                self._add(player)
                secured = player.building + secured_years(state, player)
                points = secured + contests.points(player) + self._prospects.buildable
                self.runner_up_gap = points - most if points > most else min(self.runner_up_gap, most - points)
                if points > most:
                    most, self.leader, self.leader_points = points, other, secured

    def _add(self, player: Player) -> None:
        its = self._prospects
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
        self.cards += bags.size(player.hand)
        self.builders += i64(player.hand != 0 and its.buildable > 0)

    def describe(self, state: AsaraState, stage: i64, stages: i64, out: Description) -> None:
        leader, its = state.seats[self.leader], self._prospects
        its.read(leader)
        out.amount_by(stage, stages, bags.size(leader.hand), 0, 11)
        out.amount_by(stage, stages, leader.coins >> 1, 0, 25)
        out.amount_by(stage, stages, its.buildable, 0, 12)
        out.amount_by(stage, stages, its.pairs, 0, 3)
        out.amount_by(stage, stages, its.ready_gold, 0, 5)
        out.amount(its.odd_ends, 0, 5)
        out.amount(its.stuck, 0, 4)
        out.amount(its.stuck_gold, 0, 4)
        out.amount(self.cards, 0, 24)
        out.amount(self.builders, 0, 3)
        out.amount(self.runner_up_gap >> 1, 0, 15)
