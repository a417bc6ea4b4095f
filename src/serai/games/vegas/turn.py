"""A turn on one sheet: write, perhaps copy, then use an effect. It needs only the sheet and the pairs on offer."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.vegas import grid, moves
from serai.games.vegas.cards import CRANE, EFFECTS, IMPROVE, LIMO, NUMBERS, PAIRS, RIBBON, pair_effect, pair_number
from serai.games.vegas.limo import DIRECTIONS, Limo, beyond
from serai.games.vegas.moves import DONE, MOST_ADJUSTMENT, NO_MOVE, REFUSE
from serai.games.vegas.printed import IMPROVABLE_COLUMNS, LEFT, RIGHT
from serai.games.vegas.sheet import Sheet


def legal_steps(sheet: Sheet, offer: i64, out: vec[i64]) -> i64:
    """Write the moves of a sheet whose turn has not ended to the start of `out`, and return how many there are."""
    if sheet.turn_write == NO_MOVE:
        return _list_writes(sheet, offer, out)
    own = chosen_effect(sheet, offer)
    count = _list_effect(sheet, own, 0, out, 0)
    if sheet.may_take_bonus():
        count = _list_copies(sheet, out, count)
        for effect in range(EFFECTS):
            if effect != own:
                count = _list_effect(sheet, effect, moves.SWAP, out, count)
    return _add(DONE, out, count)


def take_step(sheet: Sheet, offer: i64, move: i64) -> None:
    """Play a legal move on the sheet. Hotels and projects wait for the end of the round."""
    if moves.uses_bonus(move):
        sheet.take_bonus()
    if moves.is_write(move):
        sheet.write(moves.write_lot(move), number_written(offer, move))
        sheet.turn_write = move
    elif moves.is_copy(move):
        sheet.write_copy(moves.copy_source(move), moves.copy_target(move))
        sheet.turn_copy = move
    else:
        if move == REFUSE:
            sheet.mark_ribbons(sheet.printed.refusal_boxes)
        elif move != DONE:
            _use_effect(sheet, moves.unswapped(move))
        sheet.turn_end = move


def steps_taken(sheet: Sheet) -> list[int]:
    """The moves of this turn so far."""
    steps: list[int] = [sheet.turn_write, sheet.turn_copy, sheet.turn_end]
    return [move for move in steps if move != NO_MOVE]


def number_written(offer: i64, write: i64) -> i64:
    return pair_number(offer, moves.write_pair(write)) + moves.write_adjustment(write)


def chosen_effect(sheet: Sheet, offer: i64) -> i64:
    return pair_effect(offer, moves.write_pair(sheet.turn_write))


def may_refuse(sheet: Sheet, offer: i64) -> bool:
    """Only a player for whom no pair's printed number fits anywhere may refuse."""
    for pair in range(PAIRS):
        if sheet.lots_for(pair_number(offer, pair)):
            return False
    return True


def wrote_on_star(sheet: Sheet) -> bool:
    return bits.has(sheet.printed.stars, moves.write_lot(sheet.turn_write))


def _use_effect(sheet: Sheet, move: i64) -> None:
    effect = moves.effect_used(move)
    if effect == CRANE:
        sheet.unbuilt &= ~bits.bit(move - moves.CRANES)
    elif effect == IMPROVE:
        sheet.move_on(move - moves.IMPROVEMENTS, 1)
    elif effect == RIBBON:
        sheet.mark_ribbons(1)
    elif effect == LIMO:
        sheet.limo.drive(moves.first_direction(move), moves.second_direction(move))
    else:
        sheet.move_on(LEFT + move - moves.SHOWS, 1)
        sheet.staged |= bits.bit(moves.write_lot(sheet.turn_write))


# Each of these adds moves to the `count` that `out` already holds, and returns the new count.


def _add(move: i64, out: vec[i64], count: i64) -> i64:
    out[count] = move
    return count + 1


def _add_each(first: i64, lots: i64, out: vec[i64], count: i64) -> i64:
    while lots:
        count = _add(first + bits.lowest(lots), out, count)
        lots = bits.without_lowest(lots)
    return count


def _list_writes(sheet: Sheet, offer: i64, out: vec[i64]) -> i64:
    count: i64 = 0
    reach: i64 = 0
    if sheet.may_take_bonus():
        reach = MOST_ADJUSTMENT
    for pair in range(PAIRS):
        printed = pair_number(offer, pair)
        for number in range(max(printed - reach, 0), min(printed + reach + 1, NUMBERS)):
            count = _add_each(moves.write_move(pair, number - printed, 0), sheet.lots_for(number), out, count)
    return _add(REFUSE, out, count) if may_refuse(sheet, offer) else count


def _list_copies(sheet: Sheet, out: vec[i64], count: i64) -> i64:
    count = _add_copies(grid.east_neighbours(sheet.open) & sheet.vacant(), -1, out, count)
    return _add_copies(grid.west_neighbours(sheet.open) & sheet.vacant(), 1, out, count)


def _add_copies(targets: i64, to_source: i64, out: vec[i64], count: i64) -> i64:
    while targets:
        target = bits.lowest(targets)
        count = _add(moves.copy_move(target + to_source, target), out, count)
        targets = bits.without_lowest(targets)
    return count


def _list_effect(sheet: Sheet, effect: i64, swap: i64, out: vec[i64], count: i64) -> i64:
    if effect == CRANE:
        return _add_each(swap + moves.CRANES, sheet.unbuilt, out, count)
    if effect == IMPROVE:
        return _list_columns(sheet, 0, IMPROVABLE_COLUMNS, swap + moves.IMPROVEMENTS, out, count)
    if effect == RIBBON:
        return _add(swap + moves.MARK_RIBBON, out, count) if sheet.has_ribbon_left() else count
    if effect == LIMO:
        return _list_drives(sheet.limo, swap, out, count)
    return _list_columns(sheet, LEFT, RIGHT + 1, swap + moves.SHOWS, out, count) if wrote_on_star(sheet) else count


def _list_columns(sheet: Sheet, start: i64, stop: i64, first: i64, out: vec[i64], count: i64) -> i64:
    for column in range(start, stop):
        if sheet.may_move_on(column):
            count = _add(first + column - start, out, count)
    return count


def _list_drives(limo: Limo, swap: i64, out: vec[i64], count: i64) -> i64:
    for first in range(DIRECTIONS):
        middle = beyond(limo.at, first)
        if limo.may_pass(middle):
            for second in range(DIRECTIONS):
                if limo.may_stop(beyond(middle, second)):
                    count = _add(swap + moves.drive_move(first, second), out, count)
    return count
