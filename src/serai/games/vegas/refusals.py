"""Why a move is illegal. The state has already refused it: these only find the rule to name."""

import re
from collections.abc import Sequence

from serai.core import bits
from serai.core.messages import Message, quoted
from serai.games.vegas import moves, turn
from serai.games.vegas.cards import CRANE, IMPROVE, LIMO, NUMBERS, PAIRS, RIBBON, pair_number
from serai.games.vegas.limo import OFF_ROAD, Limo, beyond
from serai.games.vegas.moves import BORROW, DECLINE, NO_MOVE, REFUSE
from serai.games.vegas.names import (
    COLUMN_NAMES,
    EFFECT_NAMES,
    JUNCTION_NAMES,
    LOT_NAMES,
    LOT_NUMBERS,
    SIDE_NAMES,
)
from serai.games.vegas.notation import MOVE_TEXTS, effect_object
from serai.games.vegas.sheet import NO_BONUS, Sheet
from serai.games.vegas.state import VegasState
from serai.games.vegas.text import TEXT

_COMPASS = ("north", "east", "south", "west")
_SIGN = re.compile(r" ?([+-]) ?")


def refusal(state: VegasState, seat: int, move: int) -> Message:
    sheet = state.sheets[seat]
    if state.is_voting():
        return TEXT("must_vote")
    if move in (BORROW, DECLINE):
        return TEXT("vote_is_over")
    begins_turn = moves.is_write(move) or move == REFUSE
    if begins_turn != (sheet.turn_write == NO_MOVE):
        return TEXT("already_wrote" if begins_turn else "must_write")
    if move == REFUSE:
        return _refuse(sheet, state.offer)
    if moves.uses_bonus(move) and not sheet.may_take_bonus():
        return _bonus(sheet)
    if moves.is_write(move):
        return _write(sheet, moves.write_lot(move), turn.number_written(state.offer, move))
    if moves.is_copy(move):
        source = moves.copy_source(move)
        if not bits.has(sheet.open, source):
            return TEXT("nothing_to_copy", lot=LOT_NAMES[source])
        return _not_vacant(sheet, moves.copy_target(move))
    return _effect(sheet, turn.chosen_effect(sheet, state.offer), move)


def _refuse(sheet: Sheet, offer: int) -> Message:
    pair = next(pair for pair in range(PAIRS) if sheet.lots_for(pair_number(offer, pair)))
    number = pair_number(offer, pair)
    return TEXT("cannot_refuse", pair=pair + 1, number=number, lot=LOT_NAMES[bits.lowest(sheet.lots_for(number))])


def _bonus(sheet: Sheet) -> Message:
    if sheet.turn_has_bonus:
        return TEXT("one_bonus")
    if sheet.bonus_cost() == NO_BONUS:
        return TEXT("no_bonus_left", count=sheet.bonuses)
    return TEXT("bonus_too_dear", cost=sheet.bonus_cost(), unspent=sheet.unspent())


def _write(sheet: Sheet, lot: int, number: int) -> Message:
    if not 0 <= number < NUMBERS:
        return TEXT("out_of_range", number=number)
    if not bits.has(sheet.vacant(), lot):
        return _not_vacant(sheet, lot)
    if number < sheet.least_for(lot):
        code, other = "must_be_greater", sheet.open_west_of(lot)
    else:
        code, other = "must_be_less", sheet.open_east_of(lot)
    return TEXT(code, lot=LOT_NAMES[lot], number=sheet.number(other), other=LOT_NAMES[other])


def _not_vacant(sheet: Sheet, lot: int) -> Message:
    if bits.has(sheet.open, lot):
        return TEXT("lot_taken", lot=LOT_NAMES[lot], number=sheet.number(lot))
    return TEXT("lot_unbuilt", lot=LOT_NAMES[lot])


def _effect(sheet: Sheet, own: int, move: int) -> Message:
    effect, named = moves.effect_used(move), effect_object(move)
    if effect == own and moves.is_swap(move):
        return TEXT("same_effect", effect=EFFECT_NAMES[own])
    if effect != own and not moves.is_swap(move):
        return TEXT("other_effect", effect=EFFECT_NAMES[own], wanted=EFFECT_NAMES[effect])
    if effect == CRANE:
        return TEXT("already_built" if bits.has(sheet.printed.cranes, LOT_NUMBERS[named]) else "no_crane", lot=named)
    if effect == IMPROVE:
        return TEXT("column_at_end", column=named)
    if effect == RIBBON:
        return TEXT("track_full")
    if effect == LIMO:
        return _drive(sheet.limo, moves.first_direction(move), moves.second_direction(move))
    if not turn.wrote_on_star(sheet):
        return TEXT("no_star", lot=LOT_NAMES[moves.write_lot(sheet.turn_write)])
    return TEXT("shows_full", side=named)


def _drive(limo: Limo, first: int, second: int) -> Message:
    if limo.is_home():
        return TEXT("limo_home")
    middle = beyond(limo.at, first)
    start, direction = (middle, second) if limo.may_pass(middle) else (limo.at, first)
    end = beyond(start, direction)
    if end == OFF_ROAD:
        return TEXT("off_road", direction=_COMPASS[direction], junction=JUNCTION_NAMES[start])
    if end == limo.airport and not limo.has_left():
        return TEXT("same_stretch")
    return TEXT("junction_visited", junction=JUNCTION_NAMES[end])


def misspelling(state: VegasState, seat: int, text: str) -> Message:
    """What is wrong with a folded text that is no move at all."""
    example = MOVE_TEXTS[state.moves(seat)[0]]
    return _wrong_word(_SIGN.sub(r" \1", text).split()) or TEXT("unknown_move", text=quoted(text), example=example)


def _wrong_word(words: list[str]) -> Message | None:
    match words:
        case ["write", pair, lot]:
            return _not_among(pair, ["1", "2", "3"]) or _not_a_lot(lot)
        case ["write", pair, lot, adjustment]:
            return _wrong_word(["write", pair, lot]) or _not_among(adjustment, ["-2", "-1", "+1", "+2"])
        case ["copy", source, lot]:
            unknown = _not_a_lot(source) or _not_a_lot(lot)
            return unknown or TEXT("not_neighbours", source=source.upper(), lot=lot.upper())
        case ["swap", effect, *rest]:
            return _not_among(effect, EFFECT_NAMES) or _wrong_word([effect, *rest])
        case ["crane", lot]:
            return _not_a_lot(lot)
        case ["improve", column]:
            return _not_among(column, COLUMN_NAMES)
        case ["show", side]:
            return _not_among(side, SIDE_NAMES)
        case ["limo", drive]:
            return TEXT("unknown_drive", word=quoted(drive))
    return None


def _not_among(word: str, choices: Sequence[str]) -> Message | None:
    return None if word in choices else TEXT("unknown_word", word=quoted(word), choices=list(choices))


def _not_a_lot(word: str) -> Message | None:
    return None if word.upper() in LOT_NUMBERS else TEXT("unknown_lot", word=quoted(word))
