"""A sensible beginner: it looks one step ahead, keeps room in its streets, and lets a whim settle close choices."""

from typing import Final, final

from mypy_extensions import i64

from serai.core import bits
from serai.core.rng import Rng
from serai.games.vegas.rules import bank, grid, limousine, moves, scoring, shows, streaks, turn, writing
from serai.games.vegas.rules.cards import CRANE, IMPROVE, LIMO, RIBBON, SHOW, number_of
from serai.games.vegas.rules.grid import AVENUES, NO_LOT
from serai.games.vegas.rules.moves import BORROW, DECLINE, NO_MOVE
from serai.games.vegas.rules.setup import STRANDED
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState

# What things are worth to it, in points
WHIM: Final = 2.0
LOT_OUT_OF_PLACE: Final = -2.5
LOT_SQUEEZED_OUT: Final = -5.0
HOLE_LOST: Final = -0.5
BONUS: Final = -6.0
DEBT: Final = -0.5
EFFECT_USED: Final = 2.5
SHOW_IN_REACH: Final = 3.0
CASINO_PASSED: Final = 2.0
STREAK_NUMBER: Final = 1.5

OUTWARD_STRETCHES: Final[i64] = 6
"""How far it drives before it minds the way home."""
CAREFREE_ROUNDS: Final[i64] = 18
"""How long it plays before it fears its debts."""


def beginner_move(state: VegasState, seat: i64, rng: Rng) -> i64:
    if state.is_voting():
        return BORROW if state.players == 1 or rng.below(4) else DECLINE
    judge = _Judge(state, seat)
    best, best_worth = NO_MOVE, 0.0
    for move in state.moves(seat):
        worth = judge.worth(move) + WHIM * rng.random()
        if best == NO_MOVE or worth > best_worth:
            best, best_worth = move, worth
    return best


@final
class _Judge:
    def __init__(self, state: VegasState, seat: i64) -> None:
        self.state = state
        self.sheet = state.sheets[seat]
        self.rivals = state.rivals(seat)
        self.trial = Sheet(state.setup)

    def worth(self, move: i64) -> float:
        trial = self.trial
        trial.copy_from(self.sheet)
        turn.take_step(trial, self.state.offer, move)
        self.state.award(trial)
        worth = self._looks_of(trial) + (BONUS if moves.uses_bonus(move) else 0.0)
        if moves.is_write(move):
            return worth + self._placing(moves.write_lot(move)) + self._effect_ahead()
        if moves.is_effect(move) and not moves.is_swap(move):
            return worth + self._using(move)
        return worth

    def _looks_of(self, sheet: Sheet) -> float:
        looks = float(scoring.own_points(sheet)) + DEBT * float(bank.own_debts(sheet))
        looks += HOLE_LOST * float(AVENUES - bits.count(sheet.course))
        looks += CASINO_PASSED * float(bits.count(sheet.limo.passed & sheet.setup.casinos))
        for street in range(grid.STREETS):
            looks += STREAK_NUMBER * float(streaks.best(sheet, street))
        if bits.count(self.sheet.limo.visited) <= OUTWARD_STRETCHES and self.state.round <= CAREFREE_ROUNDS:
            looks -= float(limousine.moves_home(sheet.limo) * sheet.value(STRANDED))
        if self.state.round > CAREFREE_ROUNDS:
            looks += float(bank.points(sheet, self.rivals, sheet.setup.loans[1]))
        return looks

    def _placing(self, lot: i64) -> float:
        """A number belongs as far along its gap as it is along the numbers that the gap can take."""
        sheet, cards = self.sheet, self.state.setup.cards
        number = self.trial.number(lot)
        below = max(number - max(writing.least_for(sheet, lot), number_of(cards[0])), 0)
        above = max(min(writing.most_for(sheet, lot), number_of(cards[len(cards) - 1])) - number, 0)
        west = bits.count(sheet.vacant() & _gap_west_of(sheet, lot))
        east = bits.count(sheet.vacant() & _gap_east_of(sheet, lot))
        ideal = float((west + east) * below) / float(max(below + above, 1))
        squeezed = max(west - below, 0) + max(east - above, 0)
        return LOT_OUT_OF_PLACE * abs(float(west) - ideal) + LOT_SQUEEZED_OUT * float(squeezed)

    def _effect_ahead(self) -> float:
        effect = turn.chosen_effect(self.trial, self.state.offer)
        if effect == SHOW:
            return SHOW_IN_REACH if shows.wrote_on_star(self.trial) else 0.0
        if effect == LIMO:
            return 0.0 if self.trial.limo.is_home() else EFFECT_USED
        return EFFECT_USED if effect in (IMPROVE, RIBBON) else 0.0

    def _using(self, move: i64) -> float:
        """Any effect is better than none, but for a crane on a lot that hardly a number fits."""
        if moves.effect_used(move) != CRANE:
            return EFFECT_USED
        lot = move - moves.CRANES
        return EFFECT_USED if writing.most_for(self.sheet, lot) > writing.least_for(self.sheet, lot) else -EFFECT_USED


def _gap_west_of(sheet: Sheet, lot: i64) -> i64:
    return grid.west_of(lot) & ~bits.below(sheet.open_west_of(lot) + 1)


def _gap_east_of(sheet: Sheet, lot: i64) -> i64:
    east = sheet.open_east_of(lot)
    return grid.east_of(lot) if east == NO_LOT else grid.east_of(lot) & bits.below(east)
