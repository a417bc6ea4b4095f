"""Who plays whom, in which seats and on which deals."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, count, islice
from typing import Self

from serai.bots.loading import BotSpec
from serai.bots.process import USUAL_TIMEOUT, checked_timeout
from serai.bots.weights import WeightsFile
from serai.core.edition import EditionSource
from serai.core.errors import BadSetup
from serai.core.messages import quoted
from serai.core.rng import derive_seed
from serai.core.rules import Rules
from serai.games import checked_seed, find_game

MOST_GAMES = 1_000_000


@dataclass(frozen=True)
class Fixture:
    """One game of a tournament."""

    number: int
    """From 1."""
    deal: int
    entries: tuple[int, ...]
    """By seat, indexes into the tournament's `bots`."""


@dataclass(frozen=True)
class Tournament:
    """All that decides a tournament's results. `Tournament.of` makes and checks one."""

    rules: Rules
    bots: tuple[str, ...]
    """The entries. A bot that is named twice is two entries."""
    games: int
    seed: int | None
    timeout: float
    """The seconds that a user's bot may take for one decision."""

    @classmethod
    def of(
        cls,
        game: str,
        bots: Sequence[str],
        games: int,
        *,
        players: int | None = None,
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
        edition: EditionSource = None,
        timeout: float = USUAL_TIMEOUT,
    ) -> Self:
        """By default the bots all sit at one table, as far as the game has seats. Too short a list starts again."""
        if isinstance(bots, str) or not bots:
            raise BadSetup(f"A tournament needs a list of bots, not {quoted(bots)}")
        if not 1 <= games <= MOST_GAMES:
            raise BadSetup(f"A tournament has 1 to {MOST_GAMES:,} games, not {quoted(games)}")
        checked_timeout(timeout)
        kind = find_game(game)
        if players is None:
            players = min(max(len(bots), kind.player_counts[0]), kind.player_counts[-1])
        rules = kind.set_up(players, options or {}, edition)
        specs = [BotSpec.parse(bot) for bot in bots]
        for file in {spec.weights for spec in specs if spec.weights is not None}:
            WeightsFile.read(file).packed_for(kind.name)
        names = [str(spec) for spec in specs]
        entries = tuple(names[index % len(names)] for index in range(max(players, len(names))))
        tournament = cls(rules, entries, games, checked_seed(seed), timeout)
        if games <= (len(entries) - players) * players:
            raise BadSetup(f"Some bots would not play: a full rotation takes {tournament.games_per_deal:,} games")
        return tournament

    @property
    def games_per_deal(self) -> int:
        """On each deal, every possible table of entries plays once in each rotation."""
        return math.comb(len(self.bots), self.rules.players) * self.rules.players

    @property
    def sides(self) -> list[list[int]]:
        """The entries of each bot. One that meets only itself makes two sides, of alternate entries."""
        entries = range(len(self.bots))
        sides = [[entry for entry in entries if self.bots[entry] == bot] for bot in dict.fromkeys(self.bots)]
        return [list(entries[::2]), list(entries[1::2])] if len(sides) == 1 < len(entries) else sides

    def deal_of(self, number: int) -> int:
        return (number - 1) // self.games_per_deal

    def fixtures(self) -> Iterator[Fixture]:
        seatings = ((deal, entries) for deal in count() for entries in self._seatings(deal))
        for number, (deal, entries) in enumerate(islice(seatings, self.games), start=1):
            yield Fixture(number, deal, entries)

    def _seatings(self, deal: int) -> Iterator[tuple[int, ...]]:
        """Rotation alone would keep everyone's neighbours, so each deal draws a new order round the table."""
        draws = random.Random(derive_seed(self.seed, f"order/{deal}"))
        order = sorted(range(len(self.bots)), key=lambda _: draws.random())
        for table in combinations(order, self.rules.players):
            for turn in range(len(table)):
                yield table[turn:] + table[:turn]
