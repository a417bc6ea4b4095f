"""The scoring of a year, and the final scoring."""

from typing import Final, final

from mypy_extensions import i64

from serai.core.state import zeros
from serai.games.asara.rules import towers
from serai.games.asara.rules.names import CONTESTS, MOST_TOWERS, TALLEST
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup

_CONTESTS: Final[i64] = 7


def year_lines(setup: Setup, player: Player, has_patronage: bool) -> tuple[i64, i64, i64, i64]:
    """What the end of a year scores for towers, ornaments, lit windows and the patronage."""
    return (
        player.tower_count * setup.tower_points,
        player.ornaments * setup.ornament_points,
        player.lit * setup.lit_points,
        i64(has_patronage) * setup.patronage_points,
    )


def year_points(setup: Setup, player: Player, has_patronage: bool) -> i64:
    for_towers, for_ornaments, for_lit, for_patronage = year_lines(setup, player, has_patronage)
    return for_towers + for_ornaments + for_lit + for_patronage


def money_points(setup: Setup, player: Player) -> i64:
    return player.coins // setup.coins_per_point


def merit(size: i64, lit: i64) -> i64:
    """Entries rank by their height or their number of towers, then by their lit windows. No entry has merit 0."""
    return size << 8 | lit


def tower_merit(tower: i64) -> i64:
    return merit(towers.height(tower), towers.lit(tower))


def player_merit(player: Player) -> i64:
    return merit(player.tower_count, player.lit)


@final
class Contests:
    """The seven contests of the final scoring. Make one and `judge` again and again: that allocates nothing."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.best = zeros(_CONTESTS)
        """By contest, the highest merit."""
        self.best_count = zeros(_CONTESTS)
        """How many entries have it."""
        self.next_best = zeros(_CONTESTS)
        self.next_best_count = zeros(_CONTESTS)

    def judge(self, players: list[Player]) -> None:
        for contest in range(_CONTESTS):
            self.best[contest] = self.best_count[contest] = 0
            self.next_best[contest] = self.next_best_count[contest] = 0
        for player in players:
            for index in range(player.tower_count):
                tower = player.towers[index]
                self._enter(towers.colour(tower), tower_merit(tower))
                self._enter(TALLEST, tower_merit(tower))
            if player.tower_count:
                self._enter(MOST_TOWERS, player_merit(player))

    def place(self, contest: i64, merit: i64) -> i64:
        """1 or 2, or 0 for an entry that wins nothing. After a tie for first, nobody is second."""
        if merit == self.best[contest]:
            return 1
        if merit == self.next_best[contest] and self.best_count[contest] == 1:
            return 2
        return 0

    def prize(self, contest: i64, merit: i64) -> i64:
        """What an entry wins. Those tied for first share both prizes, and those tied for second the second."""
        place = self.place(contest, merit)
        if place == 0:
            return 0
        first, second = self._setup.first_prizes[contest], self._setup.second_prizes[contest]
        if place == 2:
            return _share(second, self.next_best_count[contest])
        return first if self.best_count[contest] == 1 else _share(first + second, self.best_count[contest])

    def points(self, player: Player) -> i64:
        """All that one of the judged players wins."""
        total = self.points_in(MOST_TOWERS, player)
        for index in range(player.tower_count):
            tower = player.towers[index]
            total += self.prize(towers.colour(tower), tower_merit(tower)) + self.prize(TALLEST, tower_merit(tower))
        return total

    def points_in(self, contest: i64, player: Player) -> i64:
        if contest == MOST_TOWERS:
            return self.prize(contest, player_merit(player)) if player.tower_count else i64(0)
        total: i64 = 0
        for index in range(player.tower_count):
            if competes(player.towers[index], contest):
                total += self.prize(contest, tower_merit(player.towers[index]))
        return total

    def _enter(self, contest: i64, merit: i64) -> None:
        if merit > self.best[contest]:
            self.next_best[contest] = self.best[contest]
            self.next_best_count[contest] = self.best_count[contest]
            self.best[contest] = merit
            self.best_count[contest] = 1
        elif merit == self.best[contest]:
            self.best_count[contest] += 1
        elif merit > self.next_best[contest]:
            self.next_best[contest] = merit
            self.next_best_count[contest] = 1
        elif merit == self.next_best[contest]:
            self.next_best_count[contest] += 1


def competes(tower: i64, contest: i64) -> bool:
    return contest == TALLEST or contest == towers.colour(tower)


def judged(setup: Setup, players: list[Player]) -> Contests:
    contests = Contests(setup)
    contests.judge(players)
    return contests


def final_breakdowns(setup: Setup, players: list[Player]) -> list[dict[str, int]]:
    contests = judged(setup, players)
    return [
        {
            "building": player.building,
            "years": player.years,
            **{name: contests.points_in(contest, player) for contest, name in enumerate(CONTESTS)},
            "money": money_points(setup, player),
        }
        for player in players
    ]


def _share(prize: i64, among: i64) -> i64:
    """Each share is rounded up."""
    return (prize + among - 1) // among
