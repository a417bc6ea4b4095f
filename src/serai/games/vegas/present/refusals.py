"""The words of a refusal. The rules give the reason, and this fills in the lots and numbers that it is about."""

import re
from collections.abc import Sequence

from serai.core import bits
from serai.core.messages import Message, quoted
from serai.games.vegas.present.notation import MOVE_TEXTS, effect_object
from serai.games.vegas.present.text import TEXT
from serai.games.vegas.rules import bonuses, limousine, moves, obstacles, turn, writing
from serai.games.vegas.rules.cards import pair_number
from serai.games.vegas.rules.names import (
    COLUMN_NAMES,
    EFFECT_NAMES,
    JUNCTION_NAMES,
    LOT_NAMES,
    LOT_NUMBERS,
    SIDE_NAMES,
)
from serai.games.vegas.rules.roads import Limo, beyond
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState

_COMPASS = ("north", "east", "south", "west")
_SIGN = re.compile(r" ?([+-]) ?")


def refusal(state: VegasState, seat: int, move: int) -> Message:
    reason, sheet = state.obstacle(seat, move), state.sheets[seat]
    match reason:
        case obstacles.MUST_VOTE:
            return TEXT("must_vote")
        case obstacles.VOTE_IS_OVER:
            return TEXT("vote_is_over")
        case obstacles.MUST_WRITE:
            return TEXT("must_write")
        case obstacles.ALREADY_WROTE:
            return TEXT("already_wrote")
        case obstacles.ONE_BONUS | obstacles.NO_BONUS_LEFT | obstacles.BONUS_TOO_DEAR:
            return _about_bonus(reason, sheet)
        case obstacles.OUT_OF_RANGE:
            return TEXT("out_of_range", number=turn.number_written(state.offer, move))
        case obstacles.LOT_TAKEN:
            return TEXT("lot_taken", lot=LOT_NAMES[_target(move)], number=sheet.number(_target(move)))
        case obstacles.LOT_UNBUILT:
            return TEXT("lot_unbuilt", lot=LOT_NAMES[_target(move)])
        case obstacles.MUST_BE_GREATER:
            return _about_order("must_be_greater", sheet, _target(move), sheet.open_west_of(_target(move)))
        case obstacles.MUST_BE_LESS:
            return _about_order("must_be_less", sheet, _target(move), sheet.open_east_of(_target(move)))
        case obstacles.CANNOT_REFUSE:
            return _about_refusing(sheet, state.offer)
        case obstacles.NOTHING_TO_COPY:
            return TEXT("nothing_to_copy", lot=LOT_NAMES[moves.copy_source(move)])
        case obstacles.SAME_EFFECT:
            return TEXT("same_effect", effect=EFFECT_NAMES[moves.effect_used(move)])
        case obstacles.OTHER_EFFECT:
            own = turn.chosen_effect(sheet, state.offer)
            return TEXT("other_effect", effect=EFFECT_NAMES[own], wanted=EFFECT_NAMES[moves.effect_used(move)])
        case obstacles.NO_CRANE:
            return TEXT("no_crane", lot=effect_object(move))
        case obstacles.ALREADY_BUILT:
            return TEXT("already_built", lot=effect_object(move))
        case obstacles.COLUMN_AT_END:
            return TEXT("column_at_end", column=effect_object(move))
        case obstacles.TRACK_FULL:
            return TEXT("track_full")
        case obstacles.NO_STAR:
            return TEXT("no_star", lot=LOT_NAMES[moves.write_lot(sheet.turn_write)])
        case obstacles.SHOWS_FULL:
            return TEXT("shows_full", side=effect_object(move))
        case obstacles.LIMO_HOME:
            return TEXT("limo_home")
        case obstacles.SAME_STRETCH:
            return TEXT("same_stretch")
        case obstacles.NO_ROAD:
            start, direction = _blocked_stretch(sheet.limo, move)
            return TEXT("off_road", direction=_COMPASS[direction], junction=JUNCTION_NAMES[start])
        case obstacles.JUNCTION_VISITED:
            return TEXT("junction_visited", junction=JUNCTION_NAMES[beyond(*_blocked_stretch(sheet.limo, move))])
    raise ValueError(f"No rule forbids {MOVE_TEXTS[move]}")


def bonus_refusals(state: VegasState, seat: int, legal: list[int]) -> dict[str, Message]:
    """Why whole kinds of bonus are missing from the seat's legal moves. `VegasDetails` describes the keys."""
    sheet = state.sheets[seat]
    if state.is_voting() or not legal:
        return {}
    if reason := bonuses.obstacle(sheet):
        return {"all": _about_bonus(reason, sheet)}
    if not sheet.has_written():
        return {bonus: TEXT("write_first") for bonus in ("copy", *EFFECT_NAMES)}
    found = {"adjust": TEXT("adjust_first")}
    if not any(map(moves.is_copy, legal)):
        found["copy"] = TEXT("copy_nowhere")
    swaps = {moves.effect_used(move) for move in legal if moves.is_swap(move)}
    for effect, name in enumerate(EFFECT_NAMES):
        if bonuses.swap_obstacle(turn.chosen_effect(sheet, state.offer), effect, is_swap=True):
            found[name] = TEXT("same_effect", effect=name)
        elif effect not in swaps:
            found[name] = TEXT(f"unusable_{name}")
    return found


def _about_bonus(reason: int, sheet: Sheet) -> Message:
    if reason == obstacles.ONE_BONUS:
        return TEXT("one_bonus")
    if reason == obstacles.NO_BONUS_LEFT:
        return TEXT("no_bonus_left", count=sheet.bonuses)
    return TEXT("bonus_too_dear", cost=bonuses.cost(sheet), unspent=sheet.unspent())


def _about_order(code: str, sheet: Sheet, lot: int, other: int) -> Message:
    return TEXT(code, lot=LOT_NAMES[lot], number=sheet.number(other), other=LOT_NAMES[other])


def _about_refusing(sheet: Sheet, offer: int) -> Message:
    pair = writing.fitting_pair(sheet, offer)
    number = pair_number(offer, pair)
    lot = bits.lowest(writing.lots_for(sheet, number))
    return TEXT("cannot_refuse", pair=pair + 1, number=number, lot=LOT_NAMES[lot])


def _target(move: int) -> int:
    """The lot that a write or a copy would fill."""
    return moves.write_lot(move) if moves.is_write(move) else moves.copy_target(move)


def _blocked_stretch(limo: Limo, move: int) -> tuple[int, int]:
    """The junction and the direction of the stretch at which a drive fails."""
    middle = beyond(limo.at, moves.first_direction(move))
    if limousine.stretch_obstacle(limo, limo.at, middle):
        return limo.at, moves.first_direction(move)
    return middle, moves.second_direction(move)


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
