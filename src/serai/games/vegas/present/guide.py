"""What each of a seat's choices costs and does, from only what the seat may know."""

from typing import Any, final

from mypy_extensions import i64

from serai.core import bits
from serai.core.messages import Message
from serai.games.vegas.present.notation import MOVE_TEXTS, effect_object, write_text
from serai.games.vegas.present.refusals import bonus_refusals
from serai.games.vegas.present.standings import possible_loans, public_standings, standing
from serai.games.vegas.present.text import TEXT
from serai.games.vegas.present.view import avenue_numbers
from serai.games.vegas.rules import bank, bonuses, golf, grid, hotels, moves, scoring, turn, writing
from serai.games.vegas.rules.cards import CRANE, IMPROVE, LIMO, NUMBERS, PAIRS, SHOW, number_of
from serai.games.vegas.rules.names import EFFECT_NAMES, JUNCTION_NAMES, LOT_NAMES
from serai.games.vegas.rules.roads import beyond
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.shapes import Choice, Opening, Standing, VegasDetails, WriteChoice


def prompt(state: VegasState, seat: i64) -> Message:
    if state.is_voting():
        return TEXT("prompt_vote")
    sheet, legal = state.sheets[seat], state.moves(seat)
    if not sheet.has_written():
        if writing.refusing_obstacle(sheet, state.offer):
            return TEXT("prompt_write")
        return TEXT("prompt_refuse" if len(legal) == 1 else "prompt_adjust_or_refuse")
    effect = EFFECT_NAMES[turn.chosen_effect(sheet, state.offer)]
    if any(moves.is_effect(move) and not moves.is_swap(move) for move in legal):
        return TEXT(f"prompt_{effect}")
    return TEXT("prompt_done" if len(legal) == 1 else "prompt_bonus", effect=effect)


def details(state: VegasState, seat: int | None) -> VegasDetails:
    public: VegasDetails = {
        "writes": [],
        "choices": [],
        "openings": {},
        "bonus_cost": None,
        "bonus_refusals": {},
        "next_holes": [],
        "deck": _unseen_numbers(state),
        "rounds_to_shuffle": state.stacks.rounds_left(),
        "loans": possible_loans(state, None),
        "standings": public_standings(state),
        "standing": None,
    }
    return public if seat is None else own_details(state, seat, public)


def own_details(state: VegasState, seat: i64, public: VegasDetails) -> VegasDetails:
    found = public.copy()
    found["loans"] = possible_loans(state, seat)
    sheet, legal = state.sheets[seat], state.moves(seat)
    preview = _Preview(state, seat, found["loans"])
    found["writes"] = preview.writes([move for move in legal if moves.is_write(move)])
    found["choices"] = [preview.choice(move) for move in legal if not moves.is_write(move)]
    found["openings"] = _openings(state, sheet, legal)
    found["bonus_cost"] = None if bonuses.cost(sheet) == bonuses.NO_BONUS else bonuses.cost(sheet)
    found["bonus_refusals"] = bonus_refusals(state, seat, legal)
    found["next_holes"] = avenue_numbers(golf.next_holes(sheet))
    found["standing"] = preview.standing()
    return found


@final
class _Preview:
    """Tries one seat's moves on a spare sheet."""

    def __init__(self, state: VegasState, seat: i64, loans: list[int]) -> None:
        self.state = state
        self.sheet = state.sheets[seat]
        self.rivals = state.rivals(seat)
        self.loans = loans
        self.trial = Sheet(state.setup)
        self.now = self.sheet.copy()
        state.award(self.now)

    def standing(self) -> Standing:
        return standing(self.state, self.now, self.rivals, self.loans)

    def writes(self, legal: list[int]) -> list[WriteChoice]:
        groups: dict[int, WriteChoice] = {}
        for move in legal:
            lot = moves.write_lot(move)
            first: int = move - lot
            if first not in groups:
                groups[first] = self._write_group(move)
            groups[first]["lots"].append(LOT_NAMES[lot])
            groups[first]["gains"].append(self._try(move))
        return list(groups.values())

    def choice(self, move: i64) -> Choice:
        kind: Any = MOVE_TEXTS[moves.unswapped(move)].split()[0]
        gain = self._try(move)
        choice: Choice = {
            "move": MOVE_TEXTS[move],
            "kind": kind,
            "swap": moves.is_swap(move),
            "cost": self._cost(move),
            "gain": gain,
            "debts": bank.debts(self.trial, self.rivals) - bank.debts(self.now, self.rivals),
            "lot": None,
            "source": None,
            "column": None,
            "junctions": [],
        }
        if moves.is_copy(move):
            choice["lot"] = LOT_NAMES[moves.copy_target(move)]
            choice["source"] = LOT_NAMES[moves.copy_source(move)]
        elif moves.is_effect(move):
            self._add_places(choice, move)
        return choice

    def _add_places(self, choice: Choice, move: i64) -> None:
        effect = moves.effect_used(move)
        named: Any = effect_object(move)
        if effect == CRANE:
            choice["lot"] = named
        elif effect == IMPROVE:
            choice["column"] = named
        elif effect == SHOW:
            choice["column"] = named
            choice["lot"] = LOT_NAMES[moves.write_lot(self.sheet.turn_write)]
        elif effect == LIMO:
            start = self.sheet.limo.at
            middle = beyond(start, moves.first_direction(move))
            choice["junctions"] = [JUNCTION_NAMES[start], JUNCTION_NAMES[middle], JUNCTION_NAMES[self.trial.limo.at]]

    def _write_group(self, move: i64) -> WriteChoice:
        pair, adjustment = moves.write_pair(move), moves.write_adjustment(move)
        return {
            "pair": pair + 1,
            "adjustment": adjustment,
            "number": turn.number_written(self.state.offer, move),
            "cost": self._cost(move),
            "move": write_text(pair, adjustment, "{lot}"),
            "lots": [],
            "gains": [],
        }

    def _cost(self, move: i64) -> i64:
        return bonuses.cost(self.sheet) if moves.uses_bonus(move) else 0

    def _try(self, move: i64) -> i64:
        """Leave the sheet after the move in `trial`, and return what the move gains."""
        self.trial.copy_from(self.sheet)
        if not self.state.is_voting():
            turn.take_step(self.trial, self.state.offer, move)
            self.state.award(self.trial)
        loan = self.loans[-1]
        return scoring.total(self.trial, self.rivals, loan) - scoring.total(self.now, self.rivals, loan)


def _openings(state: VegasState, sheet: Sheet, legal: list[int]) -> dict[str, Opening]:
    lots: i64 = 0
    for move in legal:
        if moves.is_write(move):
            lots |= bits.bit(moves.write_lot(move))
        elif moves.is_copy(move):
            lots |= bits.bit(moves.copy_target(move))
    found = {LOT_NAMES[lot]: _opening(state, sheet, lot) for lot in bits.listed(lots)}
    return {name: opening for name, opening in found.items() if opening["golf"] or opening["hotel"]}


def _opening(state: VegasState, sheet: Sheet, lot: i64) -> Opening:
    opening: Opening = {"golf": None, "hotel": None}
    if golf.is_in_play(sheet, lot):
        opening["golf"] = "circles" if golf.circles(sheet, lot) else "kills"
    if completed := hotels.due(sheet, sheet.open | bits.bit(lot)) & bits.bit(grid.avenue_of(lot)):
        opening["hotel"] = "large" if hotels.large_among(completed, state.hotels_taken) else "small"
    return opening


def _unseen_numbers(state: VegasState) -> list[int]:
    stacks = state.stacks
    counts = [0] * NUMBERS
    for stack in range(PAIRS):
        for depth in range(stacks.seen(), stacks.height):
            counts[number_of(stacks.card(stack, depth))] += 1
    return counts
