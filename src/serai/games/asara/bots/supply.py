"""What the tiles that are still to be had mean to a player. Weights for one edition learn that colour by colour."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.network import Description
from serai.core.state import zeros
from serai.games.asara.bots.summaries import Potential, in_colour
from serai.games.asara.rules import bags, building, tiles
from serai.games.asara.rules.names import BASE, COLOURS, TRUNK, TURRET, WINDOW
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup
from serai.games.asara.rules.state import AsaraState

# Where the other half of a base or a turret is.
_ON_SALE: Final[i64] = 0
_IN_PILE: Final[i64] = 1
_GONE: Final[i64] = 2
_PLACES: Final[i64] = 3


@final
class Supply:
    def __init__(self, setup: Setup, piles: vec[i64]) -> None:
        """`piles` are those that `Stakes` keeps up to date."""
        self._setup = setup
        self._piles = piles
        self._is_last_year: i64 = 0
        self._tower_worth: i64 = 0
        """From now to the end of the game, as is an ornament's."""
        self._gold_worth: i64 = 0

        # By where the other half is, the points that hang on getting it.
        self._towers = zeros(_PLACES)
        self._gold_halves = zeros(_PLACES)
        self._fillers = zeros(_PLACES)
        self._prizes = zeros(_PLACES)
        self._last_halves: i64 = 0
        """The worth of the towers whose other half is the last of its kind."""

    def begin(self, state: AsaraState) -> None:
        setup = self._setup
        years = setup.years - state.year + 1
        self._is_last_year = i64(years == 1)
        self._tower_worth = 2 * setup.section_points + years * setup.tower_points
        self._gold_worth = years * setup.ornament_points

    def describe(self, markets: vec[i64], player: Player, its: Potential, others: vec[i64], out: Description) -> None:
        """`others` is the reach of the player's rivals, by colour."""
        self._describe_colours(markets, player, its, others, out)
        self._last_halves = 0
        for place in range(_PLACES):
            self._towers[place] = self._gold_halves[place] = self._fillers[place] = self._prizes[place] = 0
        for colour in range(COLOURS):
            self._add_halves(markets, player, colour, its.reach[colour] > 0, others[colour] > 0)
        for place in range(_PLACES):
            out.amount_by(self._is_last_year, 2, self._towers[place] >> 1, 0, 14)
            out.amount(self._fillers[place], 0, 16)
            out.amount_by(self._is_last_year, 2, self._prizes[place] >> 1, 0, 10)
        out.amount(self._gold_halves[_ON_SALE], 0, 14)
        out.amount(self._gold_halves[_IN_PILE], 0, 14)
        out.amount(self._last_halves >> 1, 0, 10)

    def _describe_colours(
        self, markets: vec[i64], player: Player, its: Potential, others: vec[i64], out: Description
    ) -> None:
        """The gold that fits the player's towers, and the second prizes of the colours that no rival has."""
        alone: i64 = 0
        second_prizes: i64 = 0
        for colour in range(COLOURS):
            if its.reach[colour] and not others[colour]:
                alone |= tiles.coloured(colour)
                pairs = min(in_colour(player.screen[BASE], colour), in_colour(player.screen[TURRET], colour))
                if pairs + i64(its.best[colour] > 0) + i64(its.second[colour] > 0) > 1:
                    second_prizes += self._setup.second_prizes[colour]
        on_sale = (markets[TRUNK] & tiles.GOLD) + (markets[WINDOW] & tiles.GOLD)
        in_piles = (self._piles[TRUNK] & tiles.GOLD) + (self._piles[WINDOW] & tiles.GOLD)
        out.amount(self._gold_worth * bags.size(on_sale & alone), 0, 24)
        out.amount(self._gold_worth * bags.size(on_sale & its.usable & ~alone) >> 1, 0, 12)
        out.amount_by(self._is_last_year, 2, self._gold_worth * bags.size(in_piles & alone) >> 1, 0, 12)
        out.amount_by(self._is_last_year, 2, second_prizes, 0, 12)

    def _add_halves(self, markets: vec[i64], player: Player, colour: i64, has_tower: bool, rival_has: bool) -> None:
        setup, piles, faces = self._setup, self._piles, tiles.coloured(colour)
        odd = in_colour(player.screen[BASE], colour) - in_colour(player.screen[TURRET], colour)
        fillers = i64(0) if has_tower else (player.screen[TRUNK] & faces) + (player.screen[WINDOW] & faces)
        waiting = (1 + setup.section_points) * bags.size(fillers) + self._gold_worth * bags.size(fillers & tiles.GOLD)
        if not odd:
            if not (markets[BASE] | piles[BASE]) & faces or not (markets[TURRET] | piles[TURRET]) & faces:
                self._fillers[_GONE] += waiting
            return
        kind, halves = TURRET if odd > 0 else BASE, max(odd, -odd)
        on_sale, in_pile = markets[kind] & faces, piles[kind] & faces
        place = _ON_SALE if on_sale else _IN_PILE if in_pile else _GONE
        left = bags.size(on_sale) + bags.size(in_pile)
        is_gold = player.screen[building.other_end(kind)] & faces & tiles.GOLD != 0
        self._towers[place] += min(halves, left) * self._tower_worth + i64(is_gold) * self._gold_worth
        self._towers[_GONE] += max(halves - left, 0) * self._tower_worth
        self._gold_halves[_ON_SALE] += self._gold_worth * i64(on_sale & tiles.GOLD != 0)
        self._gold_halves[_IN_PILE] += self._gold_worth * i64(in_pile & tiles.GOLD != 0)
        self._fillers[place] += waiting
        if not (has_tower and rival_has):
            self._prizes[place] += (setup.second_prizes if has_tower or rival_has else setup.first_prizes)[colour]
        self._last_halves += i64(left == 1) * self._tower_worth
