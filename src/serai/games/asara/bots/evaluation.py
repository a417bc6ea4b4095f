"""How the search sees a position of Asara.

The `.net` files beside this one belong to these traits: after any change here, train them again.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.evaluation import Evaluator
from serai.core.network import Description, clip
from serai.core.rng import Rng
from serai.core.state import State, zeros
from serai.games.asara.bots.stakes import Stakes
from serai.games.asara.bots.summaries import STAGES, Potential, Rivals, in_colour, secured_years, wanted_ends
from serai.games.asara.bots.supply import Supply
from serai.games.asara.rules import bags, building, moves, placing, tiles
from serai.games.asara.rules.cards import SINGLES, cards_of, plays_in
from serai.games.asara.rules.names import (
    BASE,
    BRIBING,
    BUILD,
    BUILDING,
    BUYING,
    COIN,
    COLOURS,
    CONTESTS,
    DRAWING,
    KEEPING,
    LIT,
    LOOKING,
    MARKETS,
    MOST_TOWERS,
    NONE,
    PLACING,
    TALLEST,
    TRUNK,
    TURRET,
    WINDOW,
)
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.scoring import Contests
from serai.games.asara.rules.setup import Setup
from serai.games.asara.rules.state import AsaraState

FIRST_COLOUR_LINE: Final[i64] = 2
MOST_LEANING: Final = 0.65


@final
class AsaraEvaluator(Evaluator):
    def __init__(self, setup: Setup) -> None:
        super().__init__(("building", "years", *CONTESTS, "money"), independent=False)
        self._setup = setup
        self._own = Potential()
        self._rivals = Rivals()
        self._stakes = Stakes(setup)
        self._supply = Supply(setup, self._stakes.piles)
        for rank, colour in enumerate(self._stakes.colours):
            self.line_places[FIRST_COLOUR_LINE + colour] = FIRST_COLOUR_LINE + rank
        self._contests = Contests(setup)
        self._stage: i64 = 0
        self._vacant_plots: i64 = 0
        self._contests_hold = False
        """Whether the three figures below are for the towers as they were at `open`. Most steps build nothing."""
        self._contest_lead: i64 = 0
        self._tallest_points: i64 = 0
        self._most_towers_points: i64 = 0
        self._reluctance = zeros(COLOURS)

    def new_draft(self) -> State:
        return AsaraState(self._setup)

    def gist(self, steps: list[int]) -> tuple[int, ...]:
        """Whichever cards are placed, and in whatever order sections are built."""
        return tuple(sorted([-1 - moves.area(step) if step < moves.BUY else step for step in steps]))

    def effort(self, state: State, seat: i64) -> float:
        """A placement settles most of a turn. The evaluation errs most in the last year, when the contests close."""
        assert isinstance(state, AsaraState)
        is_last_year = state.year == self._setup.years
        if state.phase == PLACING:
            return 1.8 if is_last_year else 1.4
        return 0.8 if is_last_year else 0.35

    def draw_leanings(self, rng: Rng) -> vec[float]:
        """Most of the board is the same on every deal, so without them all rollouts would repeat the same errors."""
        steps = moves.total(self._setup.most_towers)
        return vec[float]([MOST_LEANING * (2 * rng.random() - 1) for _ in range(steps)])

    def can_judge(self, draft: State) -> bool:
        assert isinstance(draft, AsaraState)
        return draft.phase not in (BUYING, LOOKING, DRAWING) and not (draft.phase == BUILDING and draft.sections == 0)

    def promising_steps(self, draft: State, seat: i64, out: vec[i64]) -> i64:
        """In each area, only the play that is easiest to spare."""
        assert isinstance(draft, AsaraState)
        count = draft.legal_moves(seat, out)
        if draft.phase != PLACING:
            return count
        self._weigh_hand(draft, draft.seats[seat].hand)
        kept: i64 = 0
        for index in range(1, count):
            step = out[index]
            if moves.area(step) != moves.area(out[kept]):
                kept += 1
                out[kept] = step
            elif self._cost(step) < self._cost(out[kept]):
                out[kept] = step
        return kept + 1

    def _weigh_hand(self, draft: AsaraState, hand: i64) -> None:
        """A card is dear if areas follow its colour, and cheap if the hand has more like it."""
        for colour in range(COLOURS):
            self._reluctance[colour] = 50 - 3 * bags.count(hand, colour)
        for area in range(COIN):
            if draft.areas.follow(area) != NONE and placing.has_vacant_slot(draft, area):
                self._reluctance[draft.areas.follow(area)] += 6 if area == BUILD else 2

    def _cost(self, placement: i64) -> i64:
        cards = cards_of(moves.play(placement))
        cost: i64 = 0
        for colour in range(COLOURS):
            cost += bags.count(cards, colour) * self._reluctance[colour]
        return cost

    def open(self, state: State, seat: i64, draft: State, out: Description) -> None:
        assert isinstance(state, AsaraState)
        assert isinstance(draft, AsaraState)
        setup, rivals = self._setup, self._rivals
        rivals.read(state, seat, self._contests)
        self.rival_score = rivals.leader_points
        self._stage = clip(setup.years - state.year, 0, STAGES - 1)
        self._vacant_plots, self._contests_hold = state.areas.vacant_plots, False
        draft.copy_from(state)
        if rivals.cards == 0:
            draft.seats[rivals.leader].hand = bags.one(0)  # So that a draft's year never ends.
        rivals.describe(state, self._stage, out)
        out.kind(STAGES * (state.players - 2) + self._stage, 3 * STAGES)
        out.flag(setup.must_follow)
        out.flag(setup.search)
        out.flag(setup.bank_payouts[0] > setup.bank_payouts[-1])
        self._stakes.begin(state, self._stage, out)
        self._stakes.describe_holdings(state.seats[rivals.leader], rivals.potential, out)
        if self.in_full:
            self._supply.begin(state)

    def describe(self, draft: State, seat: i64, out: Description) -> None:
        assert isinstance(draft, AsaraState)
        player = draft.seats[seat]
        self._own.read(player)
        self._judge_contests(draft, player)
        self.lines[0] = player.building + building.prestige(self._setup, draft.sections)
        self.lines[1] = secured_years(draft, player)
        self._describe_turn(draft, player, out)
        self._describe_means(draft, seat, out)
        self._describe_areas(draft, player, out)
        self._describe_skyline(draft, player, out)
        for colour in self._stakes.colours:
            self._describe_colour(draft, player, colour, out)
        own, rivals = self._own, self._rivals
        self._stakes.describe(draft, seat, own, rivals, out)
        if self.in_full:
            self._supply.describe(draft.markets, player, own, rivals.reach, out)
            self._supply.describe(draft.markets, draft.seats[rivals.leader], rivals.potential, own.reach, out)

    def _judge_contests(self, draft: AsaraState, player: Player) -> None:
        has_built = draft.sections > 0 or draft.areas.vacant_plots != self._vacant_plots
        if has_built or not self._contests_hold:
            contests = self._contests
            contests.judge(draft.seats)
            self._contest_lead = contests.points(player) - contests.points(draft.seats[self._rivals.leader])
            self._tallest_points = contests.points_in(TALLEST, player)
            self._most_towers_points = contests.points_in(MOST_TOWERS, player)
            self._contests_hold = not has_built

    def _describe_turn(self, draft: AsaraState, player: Player, out: Description) -> None:
        """What a spy or a draw is about to show counts only by what the pile holds."""
        case: i64 = 0
        hope: i64 = 0
        if draft.phase == BUILDING:
            case = 1 + self._stage
            hope = min(self._own.buildable, building.most_sections(draft, player.coins) - draft.sections)
        elif draft.phase == KEEPING:
            case, hope = 4 + min(draft.to_keep, 2), bags.size(draft.piles.contents(LIT) & self._own.usable) >> 1
        elif draft.phase == BRIBING:
            case = 7 + draft.pile + MARKETS * i64(self._setup.search)
            affordable = self._setup.affordable(draft.piles.contents(draft.pile), player.coins)
            hope = 8 * bags.size(affordable & self._wanted(player, draft.pile)) // draft.piles.size(draft.pile)
        out.amount_by(case, 7 + 2 * MARKETS, hope, 0, 8)

    def _wanted(self, player: Player, kind: i64) -> i64:
        """A filter that keeps the faces of a kind that the player could build at once."""
        return self._own.usable if kind in (TRUNK, WINDOW) else wanted_ends(player, kind)

    def _describe_means(self, draft: AsaraState, seat: i64, out: Description) -> None:
        own, stage, player = self._own, self._stage, draft.seats[seat]
        cards = bags.size(player.hand)
        coins = player.coins - (
            building.plot_cost(building.plot_for(draft, draft.sections)) if draft.sections else i64(0)
        )
        most = building.most_sections(draft, coins)
        builds = i64(2) if draft.sections else min(cards, 3) if self._access(draft, player, BUILD) > 1 else i64(0)
        out.amount_by(stage, STAGES, cards, 0, 11)
        out.amount_by(stage, STAGES, coins, 0, 50)
        out.amount_by(min(cards, 5), 6, coins - own.buildable, -6, 30)
        out.amount_by(4 * stage + builds, 4 * STAGES, own.buildable, 0, 12)
        out.amount_by(4 * stage + builds, 4 * STAGES, own.ready_gold + own.pairs, 0, 7)
        out.amount_by(stage, STAGES, own.buildable - most, 0, 8)
        out.amount_by(stage, STAGES, own.pairs, 0, 4)
        out.amount_by(stage, STAGES, own.odd_ends, 0, 5)
        out.amount_by(stage, STAGES, own.stuck, 0, 5)
        out.amount_by(stage, STAGES, own.stuck_gold, 0, 4)
        out.amount(bags.size(player.screen[LIT]), 0, 3)
        out.amount(building.plot_for(draft, min(own.buildable, most)) - min(own.buildable, most), 0, 5)
        out.amount(building.most_sections(draft, 99), 0, 7)
        out.amount(bits.count(plays_in(player.hand) & SINGLES), 0, 5)
        out.amount_by(stage, STAGES, (draft.patronage - seat + draft.players) % draft.players, 0, 3)

    def _access(self, draft: AsaraState, player: Player, area: i64) -> i64:
        """0 if it is closed to the player, 1 for a pair, 2 if nobody has led, and 3 or 4 for one or more followers."""
        if not player.hand or not placing.has_vacant_slot(draft, area):
            return 0
        colour = draft.areas.follow(area)
        if colour == NONE:
            return 2
        held = bags.count(player.hand, colour)
        return 2 + min(held, 2) if held else i64(1)

    def _describe_areas(self, draft: AsaraState, player: Player, out: Description) -> None:
        for area in range(COIN):
            access = self._access(draft, player, area)
            out.amount_by(access, 5, placing.vacant_slots(draft, area), 0, 4)
            if area < MARKETS:
                wanted = draft.markets[area] & self._wanted(player, area)
                out.amount_by(min(access, 2), 3, bags.size(wanted), 0, 4)
                out.amount_by(min(access, 2), 3, bags.size(draft.markets[area] & tiles.GOLD), 0, 3)

    def _describe_skyline(self, draft: AsaraState, player: Player, out: Description) -> None:
        own, rivals, stage = self._own, self._rivals, self._stage
        out.amount_by(stage, STAGES, self._contest_lead >> 1, -25, 25)
        out.amount_by(stage, STAGES, player.tower_count - rivals.towers, -4, 4)
        out.amount_by(stage, STAGES, player.tower_count + own.pairs - rivals.towers_reach, -4, 4)
        out.amount(player.tower_count - rivals.fewest_towers, -3, 3)
        out.amount(player.tower_count, 0, 10)
        out.amount(player.lit - draft.seats[rivals.leader].lit, -3, 3)
        out.amount_by(stage, STAGES, own.tallest - rivals.tallest, -8, 8)
        out.amount_by(stage, STAGES, own.tallest_reach - rivals.tallest_reach, -8, 8)
        out.amount(self._tallest_points, 0, 12)
        out.amount(self._most_towers_points, 0, 12)

    def _describe_colour(self, draft: AsaraState, player: Player, colour: i64, out: Description) -> None:
        own, rivals, stage, markets = self._own, self._rivals, self._stage, draft.markets
        best, reach = own.best[colour], own.reach[colour]
        bases, turrets = (
            min(in_colour(player.screen[BASE], colour), 2),
            min(in_colour(player.screen[TURRET], colour), 2),
        )
        out.amount_by(2 * stage + i64(best > 0), 2 * STAGES, best - rivals.best[colour], -7, 7)
        out.amount_by(2 * stage + i64(reach > 0), 2 * STAGES, reach - rivals.reach[colour], -7, 7)
        leads = best > rivals.best[colour]
        for_second = own.second[colour] - rivals.best[colour] if leads else best - rivals.second[colour]
        out.amount_by(i64(leads), 2, for_second, -5, 5)
        out.amount_by(i64(reach > 0) + i64(best > 0), 3, own.fillers[colour], 0, 4)
        out.kind(3 * bases + turrets, 9)
        other_half = markets[TURRET if bases > turrets else BASE]
        out.amount_by(i64(bases != turrets), 2, in_colour(other_half, colour), 0, 2)
        on_sale = in_colour(markets[TRUNK], colour) + in_colour(markets[WINDOW], colour)
        out.amount_by(2 * i64(reach > 0) + i64(rivals.reach[colour] > 0), 4, on_sale, 0, 6)
