"""How the search sees a sheet. Traits go by what is printed on a lot and not by its place, so they suit any edition.

The `.net` files beside this one belong to these traits: after any change here, train them again.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.evaluation import Evaluator
from serai.core.network import Description, clip
from serai.core.state import State, zeros
from serai.games.vegas.bots.forecast import MOST_GAPS, NO_WAY, UNIT, City, Supply, effort_in, takers_of, way_home
from serai.games.vegas.bots.opponents import Opponents
from serai.games.vegas.bots.payoffs import Payoffs
from serai.games.vegas.bots.stakes import STAGES, WHOLE, Stakes
from serai.games.vegas.rules import (
    bank,
    bonuses,
    ending,
    golf,
    grid,
    hotels,
    limousine,
    moves,
    projects,
    ribbons,
    shows,
    turn,
)
from serai.games.vegas.rules.cards import EFFECTS, PAIRS
from serai.games.vegas.rules.grid import AVENUES
from serai.games.vegas.rules.moves import NO_MOVE
from serai.games.vegas.rules.projects import PILES, PROJECTS
from serai.games.vegas.rules.roads import ROAD
from serai.games.vegas.rules.setup import (
    FOUNTAIN,
    LARGE,
    LEFT,
    PAR3,
    PAR4,
    PAR5,
    RIBBONS,
    RIGHT,
    SMALL,
    STRANDED,
    STREAK,
    VIP,
)
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState

LINES: Final = ("projects", "shows", "hotels", "streaks", "golf", "limo", "ribbons", "debt")
FEW_STEPS: Final[i64] = 16
EARLY_LOTS: Final[i64] = 14


@final
class Draft(State):
    """One sheet in a round that never closes. It gets its hotels and projects at once."""

    def __init__(self, game: VegasState) -> None:
        super().__init__(game.players, game.most_moves)
        self.game = game
        self.sheet = Sheet(game.setup)
        self.borrowed = False

    def copy_from(self, other: State) -> None:
        assert isinstance(other, Draft)
        self.game = other.game
        self.sheet.copy_from(other.sheet)
        self.borrowed = other.borrowed

    def legal_moves(self, seat: i64, out: vec[i64]) -> i64:
        if self.game.is_voting():
            return self.game.legal_moves(seat, out)
        return turn.legal_steps(self.sheet, self.game.offer, out)

    def apply(self, seat: i64, move: i64) -> None:
        if self.game.is_voting():
            self.borrowed = move == moves.BORROW
        else:
            turn.take_step(self.sheet, self.game.offer, move)
            self.game.award(self.sheet)

    def ends_turn(self, seat: i64, move: i64) -> bool:
        return moves.ends_turn(move)

    def reveals(self, seat: i64, move: i64) -> bool:
        return False


@final
class VegasEvaluator(Evaluator):
    def __init__(self, blank: VegasState) -> None:
        super().__init__(LINES, independent=True)
        self._game = blank
        self._supply = Supply()
        self._opponents = Opponents(blank.players, Sheet(blank.setup))
        self._city = City()
        self._stakes = Stakes(blank.setup)
        self._payoffs = Payoffs(self._stakes, self._city, self._opponents)
        self._lacking = zeros(PILES)

    def new_draft(self) -> State:
        return Draft(self._game)

    def gist(self, steps: list[int]) -> tuple[int, ...]:
        return (steps[0],)

    def effort(self, state: State, seat: i64) -> float:
        """A write settles most of a turn. The evaluation errs far less while the sheet is still roomy."""
        assert isinstance(state, VegasState)
        sheet = state.sheets[seat]
        is_early = bits.count(sheet.open) < EARLY_LOTS
        if state.is_voting() or sheet.has_written():
            return 0.2 if is_early else 0.45
        return 0.8 if is_early else 2.0

    def promising_steps(self, draft: State, seat: i64, out: vec[i64]) -> i64:
        """Among many writes, those that leave two lots without a number to fit them are not worth a look."""
        assert isinstance(draft, Draft)
        count = draft.legal_moves(seat, out)
        if count <= FEW_STEPS or not moves.is_write(out[0]):
            return count
        kept: i64 = 1
        for index in range(1, count):
            step = out[index]
            if not moves.is_write(step) or _crowding(draft.sheet, step, draft.game.offer) < 2:
                out[kept] = step
                kept += 1
        return kept

    def open(self, state: State, seat: i64, draft: State, out: Description) -> None:
        assert isinstance(state, VegasState)
        assert isinstance(draft, Draft)
        self._game = draft.game = state
        draft.sheet.copy_from(state.sheets[seat])
        draft.borrowed = bits.has(state.borrowers, seat)
        self._supply.count(state)
        self._city.forget()
        self._opponents.read(state, seat, self._supply)
        self.rival_score = self._opponents.leader_points
        self._opponents.describe(out)
        out.amount(state.players, 1, 6)
        out.amount(state.round, 0, 44)
        coming: i64 = 0
        for pair in range(i64(0) if state.is_voting() else PAIRS):
            coming |= bits.bit(state.stacks.next_effect(pair))
        for effect in range(EFFECTS):
            out.flag(bits.has(coming, effect))
        self._stakes.describe_rival(self._opponents.leader, self._opponents.city, out)

    def describe(self, draft: State, seat: i64, out: Description) -> None:
        assert isinstance(draft, Draft)
        sheet = draft.sheet
        self._city.read(sheet, self._supply)
        self._secure(sheet)
        self._describe_turn(sheet, out)
        self._describe_room(sheet, out)
        self._describe_streaks(sheet, out)
        self._describe_golf(sheet, out)
        self._describe_hotels(sheet, out)
        self._describe_limo(sheet, out)
        self._describe_shows(sheet, out)
        self._describe_ribbons(sheet, out)
        self._describe_debts(sheet, draft.borrowed, out)
        self._describe_projects(sheet, out)
        self._stakes.describe(sheet, self._city, out)
        self._describe_prizes(sheet, draft.borrowed, out)
        out.amount_by(self._stakes.stage, STAGES, self._supply.misfits(self._city.takers), 0, UNIT)
        if self.in_full:
            self._payoffs.describe(sheet, self._game.offer, self._likely_loan(draft.borrowed), out)

    def _secure(self, sheet: Sheet) -> None:
        lines = self.lines
        lines[0] = projects.points(sheet)
        lines[1] = shows.points(sheet)
        lines[2] = hotels.points(sheet)
        lines[3] = 0
        for street in self._city.streets:
            lines[3] += street.streak
        lines[4] = golf.points(sheet)
        lines[5] = limousine.points(sheet) - limousine.stranded_points(sheet)

    def _describe_turn(self, sheet: Sheet, out: Description) -> None:
        pending: i64 = 0
        if sheet.has_written() and sheet.turn_end == NO_MOVE:
            effect = turn.chosen_effect(sheet, self._game.offer)
            pending = 1 + 4 * effect + 2 * i64(shows.wrote_on_star(sheet)) + i64(not bonuses.obstacle(sheet))
        out.kind(pending, 1 + 4 * EFFECTS)
        is_ending = ending.ends_game(sheet)
        rounds = i64(0) if is_ending else 1 + min(self._city.rounds, self._opponents.rounds)
        self._stakes.begin(rounds)
        out.amount(rounds, 0, 32)
        out.flag(is_ending)

    def _describe_room(self, sheet: Sheet, out: Description) -> None:
        city = self._city
        out.amount_by(i64(city.surplus > 0), 2, bits.count(sheet.vacant()), 0, 36)
        out.amount(city.room // 4, 0, 120)
        out.amount(city.rounds - self._opponents.rounds, -8, 8)
        out.amount(city.surplus, 0, 8)
        out.amount(bits.count(sheet.unbuilt), 0, 8)
        out.amount(bits.count(sheet.unbuilt & city.easy), 0, 8)
        out.amount(bits.count(sheet.unbuilt & city.dead), 0, 6)
        out.amount(bits.count(sheet.vacant() & city.dead), 0, 6)
        for number in range(i64(1), 16):
            out.amount(takers_of(city.takers, number), 0, 4)
        shared = out.first_row
        for street in city.streets:
            for gap in range(MOST_GAPS):
                out.first_row = shared
                out.amount_by(street.gap_lots[gap], AVENUES + 1, street.gap_cards[gap] // UNIT, 0, 36)

    def _describe_streaks(self, sheet: Sheet, out: Description) -> None:
        opponents = self._opponents
        leads: i64 = 0
        chances: i64 = 0
        shared = out.first_row
        for street in self._city.streets:
            lead = street.streak - opponents.rivals.streaks[street.street]
            hope = street.best_promise()
            leads += i64(lead >= 0)
            chances += clip(5 + lead + (hope - opponents.promises[street.street] >> 3), 0, WHOLE)
            out.first_row = shared
            out.amount_by(clip(lead, -3, 2) + 3, 6, hope - opponents.promises[street.street] >> 2, -10, 10)
            out.amount_by(min(street.streak, 6), 7, hope - UNIT * street.streak >> 1, 0, 24)
        out.amount_by(min(sheet.step(STREAK), 2), 3, leads, 0, 4)
        self._stakes.expect(STREAK, 0, chances)

    def _describe_golf(self, sheet: Sheet, out: Description) -> None:
        city, setup = self._city, sheet.setup
        ahead = sheet.course & ~sheet.holes & ~city.dead
        self._describe_holes(sheet, PAR3, setup.par3, ahead, out)
        self._describe_holes(sheet, PAR4, setup.par4, ahead, out)
        self._describe_holes(sheet, PAR5, setup.par5, ahead, out)
        next_holes = golf.next_holes(sheet)
        out.amount_by(bits.count(next_holes & city.easy) % 3, 3, bits.count(ahead), 0, 11)
        out.amount_by(bits.count(next_holes & sheet.unbuilt) % 3, 3, bits.count(ahead & sheet.unbuilt), 0, 2)
        out.amount_by(i64(ahead != 0), 2, city.streets[0].room // 8, 0, 18)
        out.amount(bits.count(ahead & city.easy), 0, 11)

    def _describe_holes(self, sheet: Sheet, column: i64, holes: i64, ahead: i64, out: Description) -> None:
        improved = min(sheet.step(column), 1)
        out.amount_by(improved, 2, bits.count(holes & sheet.holes), 0, 5)
        out.amount_by(improved, 2, bits.count(holes & ahead), 0, 5)
        hope = 3 * bits.count(holes & ahead) + 3 * bits.count(holes & ahead & self._city.easy & ~sheet.unbuilt)
        self._stakes.expect(column, bits.count(holes & sheet.holes), hope)

    def _describe_hotels(self, sheet: Sheet, out: Description) -> None:
        taken, built = self._game.hotels_taken, sheet.hotels()
        large: i64 = 0
        small: i64 = 0
        shared = out.first_row
        for avenue in range(AVENUES):
            effort, rival = effort_in(self._city.efforts, avenue), self._opponents.efforts[avenue]
            race = i64(0) if bits.has(taken | built, avenue) else min(rival + 2, 12) >> 1
            hope = max(0, 11 - effort) if effort else i64(0)
            if race:
                large += hope
            else:
                small += hope
            out.first_row = shared
            out.amount_by(race, 7, effort, 0, 16)
        self._describe_column(sheet, LARGE, bits.count(sheet.large_hotels), large >> 2, out)
        self._describe_column(sheet, SMALL, bits.count(sheet.small_hotels), small >> 2, out)
        self._stakes.expect(LARGE, bits.count(sheet.large_hotels), 3 * large >> 2)
        self._stakes.expect(SMALL, bits.count(sheet.small_hotels), 3 * small >> 2)

    def _describe_column(self, sheet: Sheet, column: i64, have: i64, hope: i64, out: Description) -> None:
        step = min(sheet.step(column), 3)
        out.amount_by(step, 4, have, 0, 8)
        out.amount_by(step, 4, hope, 0, 12)

    def _describe_limo(self, sheet: Sheet, out: Description) -> None:
        limo, setup, city = sheet.limo, sheet.setup, self._city
        self._describe_casinos(sheet, VIP, setup.vip, out)
        self._describe_casinos(sheet, FOUNTAIN, setup.fountain, out)
        way = way_home(limo)
        along = limo.at % ROAD - limo.airport % ROAD
        out.amount_by(limo.at // ROAD - limo.airport // ROAD + 3, 7, max(along, -along), 0, 11)
        out.amount_by(min(sheet.step(STRANDED), 2), 3, limousine.moves_home(limo), 0, 7)
        out.amount_by(i64(way == NO_WAY), 2, way - limousine.moves_home(limo), 0, 4)
        out.amount_by(i64(limo.is_home()), 2, bits.count(limo.visited) >> 1, 0, 14)
        out.amount(min(city.rounds, self._opponents.rounds) - 2 * way if 0 < way < NO_WAY else i64(16), -8, 16)
        beside = grid.lot_at(limo.at // ROAD, 0) + limo.at % ROAD
        unpassed = (setup.vip | setup.fountain) & ~limo.passed & grid.street_lots(limo.at // ROAD)
        if limo.is_home():
            unpassed = 0
        out.amount(bits.count(unpassed & bits.below(beside)), 0, 3)
        out.amount(bits.count(unpassed >> beside & 15), 0, 3)

    def _describe_casinos(self, sheet: Sheet, column: i64, lots: i64, out: Description) -> None:
        waiting = sheet.limo.passed & ~sheet.open & ~self._city.dead
        likely = waiting & self._city.easy & ~sheet.unbuilt
        hope = bits.count(waiting & lots) + bits.count(likely & lots)
        have = bits.count(limousine.served(sheet) & lots)
        self._describe_column(sheet, column, have, hope, out)
        self._stakes.expect(column, have, 7 * hope >> 1)

    def _describe_shows(self, sheet: Sheet, out: Description) -> None:
        stars = sheet.setup.stars & ~sheet.open & ~self._city.dead
        out.amount_by(min(sheet.step(LEFT), 8), 9, bits.count(stars), 0, 10)
        out.amount_by(min(sheet.step(RIGHT), 6), 7, bits.count(stars), 0, 10)
        out.amount(sheet.step(LEFT), 0, 8)
        out.amount(sheet.step(RIGHT), 0, 6)
        out.amount(bits.count(stars & self._city.easy), 0, 12)

    def _describe_ribbons(self, sheet: Sheet, out: Description) -> None:
        rivals, unspent = self._opponents.rivals, sheet.unspent()
        out.amount(sheet.setup.boxes - sheet.ribbons, 0, 15)
        out.amount(unspent, 0, 10)
        out.amount(len(sheet.setup.bonus_costs) - sheet.bonuses, 0, 6)
        out.amount_by(min(sheet.step(RIBBONS), 1), 2, unspent - bits.highest(rivals.unspent), -6, 6)
        out.amount(unspent - bits.lowest(rivals.unspent), -4, 4)
        out.amount(ribbons.points(sheet, rivals), 0, 15)
        lead = unspent - max(bits.highest(rivals.unspent), 0)
        self._stakes.expect(RIBBONS, 0, clip(6 + lead, 3, WHOLE) if unspent else i64(1))

    def _describe_debts(self, sheet: Sheet, borrowed: bool, out: Description) -> None:
        """Of the loan, a seat knows only the least that its own vote ensures."""
        players = self._game.players
        funds = bank.money(sheet) + bank.loan_for(sheet.setup, i64(borrowed), players)
        lasting = bits.count(sheet.copies) + bits.count(sheet.setup.cranes & sheet.vacant() & self._city.dead)
        vote = 3 * i64(borrowed) + min(players, 3) - 1
        out.amount_by(vote, 6, funds - bank.debts(sheet, self._opponents.rivals), -7, 5)
        out.amount_by(vote, 6, funds - lasting, -4, 5)
        out.amount(funds - bank.own_debts(sheet), -7, 5)
        out.amount(bank.crane_debts(sheet), 0, 4)
        out.amount(bank.money(sheet), 1, 5)

    def _describe_projects(self, sheet: Sheet, out: Description) -> None:
        game = self._game
        out.amount(projects.scored(sheet), 0, 3)
        shared = out.first_row
        for pile in range(PILES):
            project, lack, race = PROJECTS, i64(0), i64(0)
            if not sheet.prize(pile):
                project = game.projects[pile]
                lack = projects.lacking(sheet, project)
                race = i64(1) if bits.has(game.projects_taken, pile) else 2 + min(lack - 1, 3)
            out.first_row = shared
            out.amount_by(project, PROJECTS + 1, lack, 0, 10)
            out.amount_by(project, PROJECTS + 1, self._difficulty(sheet, project), 0, 15)
            out.amount_by(race, 6, self._opponents.lacking[pile] - lack, -3, 3)
            self._lacking[pile] = lack

    def _describe_prizes(self, sheet: Sheet, borrowed: bool, out: Description) -> None:
        """What the projects pay, and what debt and the next bonus cost."""
        game, setup, stage = self._game, sheet.setup, self._stakes.stage
        shared = out.first_row
        for pile in range(PILES):
            prizes = setup.later_prizes if bits.has(game.projects_taken, pile) else setup.first_prizes
            out.first_row = shared
            out.amount_by(min(self._lacking[pile], 6), 7, prizes[game.projects[pile]], 2, 18)
        funds = bank.money(sheet) + self._likely_loan(borrowed)
        spare = funds - bank.debts(sheet, self._opponents.rivals)
        out.amount_by(4 * stage + clip(-setup.debt_penalty // 6 - 1, 0, 3), 4 * STAGES, spare, -4, 4)
        out.amount_by(min(bonuses.cost(sheet), 4), 5, sheet.unspent(), 0, 6)

    def _likely_loan(self, borrowed: bool) -> i64:
        """If half of the table borrows, besides this seat."""
        game = self._game
        return bank.loan_for(game.setup, i64(borrowed) + (game.players >> 1), game.players)

    def _difficulty(self, sheet: Sheet, project: i64) -> i64:
        """Whatever else than its progress tells how hard a project will be, on a scale of its own from 0 to 15."""
        city, setup = self._city, sheet.setup
        if project <= projects.SHOWCASE_STREET:
            edges = grid.WEST_EDGE | grid.EAST_EDGE
            cranes = setup.cranes & ~sheet.open & (edges if project == projects.EDGE_CRANES else grid.ALL_LOTS)
            return (
                bits.count(cranes & sheet.unbuilt)
                + bits.count(cranes & ~city.easy)
                + 4 * bits.count(cranes & city.dead)
            )
        if project == projects.GOLF_AND_SHOWS:
            return bits.count(setup.stars & grid.STREET_A & sheet.open & ~sheet.staged)
        if project == projects.PAR_FOURS:
            return bits.count(setup.par4 & (~sheet.course | city.dead))
        if projects.SIX_EVEN <= project <= projects.EVEN_END:
            return self._streak_difficulty(project)
        if project in (projects.LIMO_TRIO, projects.LIMO_STREETS):
            return i64(15) if sheet.limo.is_home() else _streets_with(sheet.limo.passed & setup.casinos)
        if project == projects.TWO_STREETS:
            return _streets_with(city.dead)
        if project == projects.EDGE_HOTELS:
            return effort_in(city.efforts, 0) + effort_in(city.efforts, AVENUES - 1) >> 1
        if project == projects.LARGE_NEIGHBOURS:
            return self._easiest_run(2, self._game.hotels_taken & ~sheet.large_hotels)
        return self._easiest_run(4, 0) >> 1 if project == projects.FOUR_NEIGHBOURS else i64(0)

    def _streak_difficulty(self, project: i64) -> i64:
        parity = i64(project in (projects.SIX_ODD, projects.TWO_ODD_FOURS))
        best: i64 = 0
        second: i64 = 0
        for street in self._city.streets:
            second = max(second, min(best, street.promise[parity]))
            best = max(best, street.promise[parity])
        return 15 - (3 * second if project == projects.TWO_ODD_FOURS else 2 * best) // UNIT

    def _easiest_run(self, width: i64, lost: i64) -> i64:
        """The least effort for hotels in this many neighbouring avenues, none of them lost."""
        least: i64 = 99
        for first in range(AVENUES - width + 1):
            effort: i64 = 99 if lost >> first & bits.below(width) else 0
            for avenue in range(first, first + width):
                effort += effort_in(self._city.efforts, avenue)
            least = min(least, effort)
        return least


def _streets_with(lots: i64) -> i64:
    count: i64 = 0
    for street in range(grid.STREETS):
        count += i64(lots & grid.street_lots(street) != 0)
    return count


def _crowding(sheet: Sheet, write: i64, offer: i64) -> i64:
    """How many more lots than numbers a write leaves on its worse side, not counting the rare outer numbers."""
    lot, number = moves.write_lot(write), turn.number_written(offer, write)
    west, east = sheet.open_west_of(lot), sheet.open_east_of(lot)
    to_west = grid.west_of(lot) & ~bits.below(west + 1) & ~sheet.unbuilt
    to_east = grid.east_of(lot) & ~sheet.unbuilt & (grid.ALL_LOTS if east == grid.NO_LOT else bits.below(east))
    smaller = number - 2 if west == grid.NO_LOT else number - sheet.number(west) - 1
    greater = 14 - number if east == grid.NO_LOT else sheet.number(east) - number - 1
    return max(bits.count(to_west) - max(smaller, 0), bits.count(to_east) - max(greater, 0))
