"""What a player's prospects are worth at the edition's prices and prizes. The other traits only count things."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.network import Description, clip
from serai.core.state import zeros
from serai.games.asara.bots.summaries import STAGES, Potential, Rivals, in_colour
from serai.games.asara.rules import bags, placing, tiles
from serai.games.asara.rules.names import (
    BANK,
    BASE,
    COLOURS,
    LIT,
    MARKETS,
    MOST_TOWERS,
    RECRUIT,
    TALLEST,
    TRUNK,
    TURRET,
    WINDOW,
)
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup
from serai.games.asara.rules.state import AsaraState

GRADES: Final[i64] = 6
"""Prizes and prices are sorted into this many sizes."""

# How near a player is to a tower of one colour.
_BARRED: Final[i64] = 0
_SCARCE: Final[i64] = 1
_FAR: Final[i64] = 2
_HALF: Final[i64] = 3
_THERE: Final[i64] = 4
_HALF_ON_SALE: Final[i64] = 5
_RACES: Final[i64] = 6 * 5
"""A player's nearness with that of the rivals, for whom `_HALF_ON_SALE` is just `_HALF`."""
_CONTEST_CASES: Final[i64] = _RACES + 7 * 3


@final
class Stakes:
    def __init__(self, setup: Setup) -> None:
        ranked = sorted([(setup.first_prizes[colour], setup.prices[colour], colour) for colour in range(int(COLOURS))])
        self.colours = vec[i64]([colour for _, _, colour in ranked])
        """From the least prize to the greatest, which is how the traits tell colours apart."""
        self._setup = setup
        self._usual_price: i64 = max(1, sum(setup.prices) // COLOURS)
        self._prize_grades = vec[i64]([min(prize // 3, GRADES - 1) for prize in setup.first_prizes])
        self._stage: i64 = 0
        self._years: i64 = 0
        """How many scorings are left."""
        self.piles = zeros(MARKETS)
        """By kind, what each pile held at `begin`."""

    def begin(self, state: AsaraState, stage: i64, out: Description) -> None:
        self._stage, self._years = stage, self._setup.years - state.year + 1
        for kind in range(MARKETS):
            self.piles[kind] = state.piles.contents(kind)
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
                scarce += i64(in_colour(draft.markets[kind] + self.piles[kind], colour) == 0)
        out.amount_by(stage, STAGES, within_reach >> 3, -30, 30)
        out.amount_by(stage, STAGES, to_pay, 0, 16)
        out.amount(scarce, 0, 2)
        self._describe_contests(draft, player, own, rivals, out)
        out.amount(placing.payout(draft, BANK) if placing.has_vacant_slot(draft, BANK) else i64(0), 0, 14)
        fee = min(placing.fee(draft, RECRUIT), 7) if placing.has_vacant_slot(draft, RECRUIT) else i64(8)
        out.amount_by(setup.recruits - 1, 3, fee, 0, 8)
        self._describe_leads(draft, player, rivals, out)

    def _describe_leads(self, draft: AsaraState, player: Player, rivals: Rivals, out: Description) -> None:
        """Two hands are mostly alike, so what their difference is worth is hard to learn from each alone."""
        leader, stage = draft.seats[rivals.leader], self._stage
        cards = bags.size(player.hand) - min(bags.size(leader.hand), rivals.cards)
        out.amount_by(stage, STAGES, cards, -7, 7)
        out.amount_by(min(draft.players - 2, 1), 2, cards, -7, 7)
        out.amount_by(stage, STAGES, 2 * (player.coins - leader.coins) // self._usual_price, -10, 10)
        bases, turrets = draft.markets[BASE] & rivals.wanted_bases, draft.markets[TURRET] & rivals.wanted_turrets
        out.amount_by(min(rivals.cards, 2), 3, bags.size(bases) + bags.size(turrets), 0, 4)

    def _describe_contests(
        self, draft: AsaraState, player: Player, own: Potential, rivals: Rivals, out: Description
    ) -> None:
        """Each colour's prize, by how the race for it stands and by the tiles that are left to decide it."""
        setup, markets, piles = self._setup, draft.markets, self.piles
        all_bases, all_turrets = markets[BASE] + piles[BASE], markets[TURRET] + piles[TURRET]
        all_trunks, all_windows = markets[TRUNK] + piles[TRUNK], markets[WINDOW] + piles[WINDOW]
        towers_left: i64 = 0
        shared = out.first_row
        for colour in range(COLOURS):
            bases, turrets = in_colour(all_bases, colour), in_colour(all_turrets, colour)
            towers_left += min(bases, turrets)
            mine, theirs = own.reach[colour], rivals.reach[colour]
            if mine and theirs:
                fillers = in_colour(all_trunks, colour) + in_colour(all_windows, colour)
                case = _RACES + 3 * (3 + clip(mine - theirs >> 1, -3, 3)) + i64(fillers > 1) + i64(fillers > 4)
                prize = setup.first_prizes[colour] - setup.second_prizes[colour]
            else:
                has_base = in_colour(player.screen[BASE], colour) > 0
                near = _nearness(mine, has_base, in_colour(player.screen[TURRET], colour) > 0, bases, turrets)
                if near == _HALF and in_colour(markets[TURRET if has_base else BASE], colour):
                    near = _HALF_ON_SALE
                faces = tiles.coloured(colour)
                rival = _nearness(theirs, rivals.bases & faces != 0, rivals.turrets & faces != 0, bases, turrets)
                case, prize = 5 * near + rival, setup.first_prizes[colour] >> 1
            out.first_row = shared
            out.amount_by(2 * case + i64(self._stage == 0), 2 * _CONTEST_CASES, prize, 0, 11)
        out.amount_by(self._stage, STAGES, towers_left, 0, 14)

    def _lead_worth(self, contest: i64, lead: i64) -> i64:
        """In quarters of a point: a clear lead is worth the first prize in place of the second."""
        return (self._setup.first_prizes[contest] - self._setup.second_prizes[contest]) * clip(lead, -4, 4)


def _nearness(reach: i64, has_base: bool, has_turret: bool, bases_left: i64, turrets_left: i64) -> i64:
    if reach:
        return _THERE
    if (has_base and turrets_left > 0) or (has_turret and bases_left > 0):
        return _HALF
    towers = min(bases_left, turrets_left)
    return _FAR if towers > 2 else _SCARCE if towers else _BARRED
