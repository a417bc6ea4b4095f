"""What the effect in hand, the bonuses and the end of the game would pay. Weights for one sheet learn that by heart."""

from typing import Final, final

from mypy_extensions import i64

from serai.core import bits
from serai.core.network import Description
from serai.games.vegas.bots.forecast import City
from serai.games.vegas.bots.opponents import Opponents
from serai.games.vegas.bots.stakes import STAGES, Stakes
from serai.games.vegas.rules import bank, bonuses, limousine, ribbons, shows, turn
from serai.games.vegas.rules.cards import CRANE, IMPROVE, LIMO, RIBBON, SHOW
from serai.games.vegas.rules.grid import STREETS
from serai.games.vegas.rules.moves import NO_MOVE
from serai.games.vegas.rules.setup import LEFT, RIBBONS, RIGHT, STRANDED, STREAK
from serai.games.vegas.rules.sheet import Sheet

# How an effect can be had in this turn.
_NOT_AT_ALL: Final[i64] = 0
_CHOSEN: Final[i64] = 1
_BY_SWAP: Final[i64] = 2
_WAYS: Final[i64] = 3


@final
class Payoffs:
    """It follows `Stakes.describe`, and builds on what that found."""

    def __init__(self, stakes: Stakes, city: City, opponents: Opponents) -> None:
        self._stakes = stakes
        self._city = city
        self._opponents = opponents

    def describe(self, sheet: Sheet, offer: i64, loan: i64, out: Description) -> None:
        self._describe_effects(sheet, offer, out)
        self._describe_bonuses(sheet, out)
        self._describe_ending(sheet, loan, out)

    def _describe_effects(self, sheet: Sheet, offer: i64, out: Description) -> None:
        stakes, city = self._stakes, self._city
        show = _way_to(SHOW, sheet, offer)
        if show and not shows.wrote_on_star(sheet):
            show = _NOT_AT_ALL
        likely = stakes.likely_shows
        _offer(show, stakes.show_gain(sheet, 1), 14, out)
        _offer(show, stakes.show_gain(sheet, likely + 1) - stakes.show_gain(sheet, likely), 14, out)
        _offer(_way_to(IMPROVE, sheet, offer), stakes.best_improvement >> 4, 20, out)
        _offer(_way_to(CRANE, sheet, offer), bits.count(sheet.unbuilt & city.easy), 4, out)
        _offer(_way_to(RIBBON, sheet, offer), bonuses.cost(sheet) - sheet.unspent(), 4, out)
        limo = _NOT_AT_ALL if sheet.limo.is_home() else _way_to(LIMO, sheet, offer)
        further = self._tour_points(sheet, stakes.drives + 1) - self._tour_points(sheet, stakes.drives)
        _offer(limo, further, 12, out)
        _offer(limo, stakes.casino_points(sheet, stakes.tours.one_way(1) & sheet.open), 12, out)
        _offer(limo, -sheet.value(STRANDED) * min(limousine.moves_home(sheet.limo), 1), 9, out)

    def _tour_points(self, sheet: Sheet, drives: i64) -> i64:
        return self._stakes.casino_points(sheet, max(self._stakes.tours.home_within(drives), 0) & ~self._city.dead)

    def _describe_bonuses(self, sheet: Sheet, out: Description) -> None:
        """A swap makes a show of any write on a star."""
        stakes, setup = self._stakes, sheet.setup
        now, ever = _bonuses_for(sheet, sheet.unspent()), _bonuses_for(sheet, setup.boxes - 1 - sheet.spent)
        stars, likely = stakes.stars, stakes.likely_shows
        usual = stakes.show_gain(sheet, likely)
        out.amount_by(stakes.stage, STAGES, now, 0, 4)
        out.amount_by(stakes.stage, STAGES, ever, 0, 7)
        out.amount_by(stakes.stage, STAGES, stakes.show_gain(sheet, min(stars, likely + now)) - usual >> 1, 0, 12)
        out.amount_by(stakes.stage, STAGES, stakes.show_gain(sheet, min(stars, likely + ever)) - usual >> 1, 0, 20)
        column = LEFT if sheet.step(LEFT) >= sheet.step(RIGHT) else RIGHT
        crossed, debts = sheet.step(column), setup.left_debts if column == LEFT else setup.right_debts
        out.amount_by(min(stars, 4), 5, setup.last_steps[column] - crossed, 0, 7)
        out.amount_by(stakes.stage, STAGES, shows.uncrossed(debts, crossed + likely) if crossed else i64(0), 0, 3)

    def _describe_ending(self, sheet: Sheet, loan: i64, out: Description) -> None:
        """The points that are not secured, as they would be if the game ended now. The leader's are rough."""
        rivals, leader = self._opponents.rivals, self._opponents.leader
        own = ribbons.points(sheet, rivals) + limousine.stranded_points(sheet) + bank.points(sheet, rivals, loan)
        theirs = limousine.stranded_points(leader)
        if leader.unspent() >= max(sheet.unspent(), 1):
            theirs += leader.value(RIBBONS)
        elif leader.unspent():
            theirs += leader.value(RIBBONS) >> 1
        if bank.own_debts(leader) + i64(leader.unspent() <= sheet.unspent()) > bank.money(leader) + loan:
            theirs += sheet.setup.debt_penalty
        for street in range(STREETS):
            streak = self._city.streets[street].streak
            longest = max(streak, max(rivals.streaks[street], 1))
            own += sheet.value(STREAK) * i64(streak == longest)
            theirs += leader.value(STREAK) * i64(self._opponents.city.streets[street].streak == longest)
        case = 1 + min(self._stakes.stage, 2) if self._stakes.rounds else i64(0)
        out.amount_by(case, 4, own >> 1, -12, 28)
        out.amount_by(case, 4, theirs >> 1, -12, 28)


def _way_to(effect: i64, sheet: Sheet, offer: i64) -> i64:
    if not sheet.has_written() or sheet.turn_end != NO_MOVE:
        return _NOT_AT_ALL
    if turn.chosen_effect(sheet, offer) == effect:
        return _CHOSEN
    return _NOT_AT_ALL if bonuses.obstacle(sheet) else _BY_SWAP


def _offer(way: i64, gain: i64, most: i64, out: Description) -> None:
    out.amount_by(way, _WAYS, gain if way else i64(0), 0, most)


def _bonuses_for(sheet: Sheet, boxes: i64) -> i64:
    """How many more bonuses so many ribbon boxes would buy."""
    costs = sheet.setup.bonus_costs
    for taken in range(sheet.bonuses, i64(len(costs))):
        boxes -= costs[taken]
        if boxes < 0:
            return taken - sheet.bonuses
    return len(costs) - sheet.bonuses
