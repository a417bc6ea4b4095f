"""The score if the game ended now, for a viewer who does not know the size of the loan."""

from typing import Literal

from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas.rules import bank, limousine, ribbons, scoring, shows, streaks
from serai.games.vegas.rules.grid import STREETS
from serai.games.vegas.rules.names import STREET_NAMES
from serai.games.vegas.rules.projects import PILES, progress
from serai.games.vegas.rules.rivals import Rivals
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.shapes import Debts, Standing


def possible_loans(state: VegasState, seat: int | None) -> list[int]:
    """Ascending. Until the game is over, any of the other seats may have voted either way."""
    if state.is_over():
        return [state.loan()]
    fewest, most = 0, int(state.players)
    if seat is not None and state.has_voted(seat):
        if bits.has(state.borrowers, seat):
            fewest += 1
        else:
            most -= 1
    telling = (fewest, fewest + 1, most)
    return sorted({bank.loan_for(state.setup, borrowers, state.players) for borrowers in telling if borrowers <= most})


def public_standings(state: VegasState) -> list[Standing]:
    rivals, loans = state.rivals(), possible_loans(state, None)
    return [standing(state, sheet, rivals, loans) for sheet in state.shown]


def known_scores(state: VegasState) -> list[int]:
    """Each seat's own total: with its turn so far and what that has earned, and the best loan that it can hope for."""
    sheet = Sheet(state.setup)
    scores: list[int] = []
    for seat in range(state.players):
        sheet.copy_from(state.sheets[seat])
        state.award(sheet)
        scores.append(scoring.total(sheet, state.rivals(seat), possible_loans(state, seat)[-1]))
    return scores


def standing(state: VegasState, sheet: Sheet, rivals: Rivals, loans: list[int]) -> Standing:
    lengths: list[int] = [streaks.best(sheet, street) for street in range(STREETS)]
    return {
        "total": scoring.total(sheet, rivals, loans[-1]),
        "lines": scoring.breakdown(sheet, rivals, loans[-1]),
        "streaks": lengths,
        "leads": [
            STREET_NAMES[street] for street in range(STREETS) if streaks.leads(lengths[street], rivals.streaks[street])
        ],
        "ribbon_place": ribbons.place(sheet, rivals) if ribbons.wins_prize(sheet, rivals) else None,
        "debts": debts_of(sheet, rivals),
        "money": bank.money(sheet),
        "solvency": _solvency(sheet, rivals, loans),
        "moves_home": limousine.moves_home(sheet.limo),
        "progress": [_progress(sheet, pile, state.projects[pile]) for pile in range(PILES)],
    }


def debts_of(sheet: Sheet, rivals: Rivals) -> Debts:
    return {
        "copies": bits.count(sheet.copies),
        "cranes": bank.crane_debts(sheet),
        "shows": shows.debts(sheet),
        "ribbons": 1 if ribbons.has_fewest(sheet, rivals) else 0,
        "total": bank.debts(sheet, rivals),
    }


def _solvency(sheet: Sheet, rivals: Rivals, loans: list[int]) -> Literal["safe", "depends", "short"]:
    if not bank.is_short(sheet, rivals, loans[0]):
        return "safe"
    return "short" if bank.is_short(sheet, rivals, loans[-1]) else "depends"


def _progress(sheet: Sheet, pile: i64, project: i64) -> list[int]:
    """A project that is scored stays met, even if a later number breaks its streak."""
    have, need = progress(sheet, project)
    return [need if sheet.prize(pile) else have, need]
