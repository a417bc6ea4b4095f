"""What a player's prospects are worth at the edition's prices and prizes. The other traits only count things."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.network import Description, clip
from serai.core.state import zeros
from serai.games.asara.bots.summaries import STAGES, Potential, Rivals, in_colour
from serai.games.asara.rules import bags
from serai.games.asara.rules.names import BASE, COLOURS, LIT, MARKETS, MOST_TOWERS, TALLEST, TRUNK, TURRET, WINDOW
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup
from serai.games.asara.rules.state import AsaraState

FIGURE_SIZE: Final[i64] = 9
GRADES: Final[i64] = 6
"""Prizes and prices are sorted into this many sizes."""


@final
class Stakes:
    def __init__(self, setup: Setup) -> None:
        ranked = sorted([(setup.first_prizes[colour], setup.prices[colour], colour) for colour in range(int(COLOURS))])
        self.colours = vec[i64]([colour for _, _, colour in ranked])
        """From the least prize to the greatest, which is how the traits tell colours apart."""
        self._setup = setup
        self._figures = _figures(setup)
        self._usual_price: i64 = max(1, sum(setup.prices) // COLOURS)
        self._prize_grades = vec[i64]([min(prize // 3, GRADES - 1) for prize in setup.first_prizes])
        self._stage: i64 = 0
        self._years: i64 = 0
        """How many scorings are left."""
        self._piles = zeros(MARKETS)

    def describe_edition(self, state: AsaraState, stage: i64, out: Description) -> None:
        self._stage, self._years = stage, self._setup.years - state.year + 1
        self._piles[BASE], self._piles[TURRET] = state.piles.contents(BASE), state.piles.contents(TURRET)
        for figure in self._figures:
            out.amount(figure, 0, FIGURE_SIZE)
        out.amount(self._years, 1, 6)

    def describe_holdings(self, player: Player, its: Potential, out: Description) -> None:
        setup, stage, years = self._setup, self._stage, self._years
        lit = bags.size(player.screen[LIT] & its.usable)
        yearly = its.pairs * setup.tower_points + (its.ready_gold - lit) * setup.ornament_points
        ready = its.buildable * setup.section_points + years * (yearly + lit * setup.lit_points)
        waiting = (its.odd_ends + its.stuck) * setup.section_points
        waiting += years * (its.odd_ends * setup.tower_points + 2 * its.stuck_gold * setup.ornament_points) // 2
        out.amount_by(stage, STAGES, ready if ready < 20 else 10 + ready // 2, 0, 45)
        out.amount_by(stage, STAGES, waiting, 0, 30)
        out.amount_by(stage, STAGES, player.coins // self._usual_price, 0, 12)

    def describe(self, draft: AsaraState, seat: i64, own: Potential, rivals: Rivals, out: Description) -> None:
        setup, stage, player = self._setup, self._stage, draft.seats[seat]
        self.describe_holdings(player, own, out)
        out.amount_by(stage, STAGES, player.coins // setup.coins_per_point, 0, 6)
        out.amount_by(stage, STAGES, setup.patronage_points if draft.patronage == seat else i64(0), 0, 6)
        tallest, towers = own.tallest_reach - rivals.tallest_reach, player.tower_count + own.pairs - rivals.towers_reach
        out.amount_by(self._prize_grades[TALLEST], GRADES, tallest, -6, 6)
        out.amount_by(self._prize_grades[MOST_TOWERS], GRADES, towers, -4, 4)
        within_reach = self._lead_worth(TALLEST, tallest) + self._lead_worth(MOST_TOWERS, 2 * towers)
        to_pay: i64 = 0
        scarce: i64 = 0
        shared = out.first_row
        for colour in self.colours:
            mine, theirs = own.reach[colour], rivals.reach[colour]
            out.first_row = shared
            out.amount_by(2 * self._prize_grades[colour] + i64(mine > 0), 2 * GRADES, mine - theirs, -6, 6)
            within_reach += self._lead_worth(colour, mine - theirs)
            within_reach += 4 * setup.second_prizes[colour] * (i64(mine > 0) - i64(theirs > 0))
            odd = in_colour(player.screen[BASE], colour) - in_colour(player.screen[TURRET], colour)
            if odd:
                kind = TURRET if odd > 0 else BASE
                to_pay += max(odd, -odd) * setup.prices[colour]
                scarce += i64(in_colour(draft.markets[kind] + self._piles[kind], colour) == 0)
        out.amount_by(stage, STAGES, within_reach >> 3, -30, 30)
        out.amount_by(stage, STAGES, to_pay, 0, 16)
        out.amount(scarce, 0, 2)

    def _lead_worth(self, contest: i64, lead: i64) -> i64:
        """In quarters of a point: a clear lead is worth the first prize in place of the second."""
        return (self._setup.first_prizes[contest] - self._setup.second_prizes[contest]) * clip(lead, -4, 4)


def _figures(setup: Setup) -> vec[i64]:
    """What sets an edition apart, each on a scale from 0 to `FIGURE_SIZE`."""
    usual_price = max(1, sum(setup.prices) // COLOURS)
    figures: list[int] = [
        setup.section_points,
        setup.tower_points,
        setup.ornament_points,
        setup.lit_points if setup.lit_windows else 0,
        usual_price,
        setup.income // usual_price,
        setup.coins_per_point // 2,
        setup.hand_size - 3,
        setup.plots - 3,
        setup.market_size - 3,
        setup.slots[BASE],
        sum(setup.first_prizes) // 10,
        (bags.size(setup.contents[BASE]) + bags.size(setup.contents[TURRET])) // 6,
        (bags.size(setup.contents[TRUNK]) + bags.size(setup.contents[WINDOW])) // 6,
    ]
    return vec[i64]([clip(figure, 0, FIGURE_SIZE) for figure in figures])
