"""A turn on one sheet: write, perhaps copy, then use an effect. It needs only the sheet and the pairs on offer."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.games.vegas.rules import bonuses, effects, moves, obstacles, ribbons, writing
from serai.games.vegas.rules.cards import EFFECTS, pair_effect, pair_number
from serai.games.vegas.rules.moves import DONE, NO_MOVE, REFUSE
from serai.games.vegas.rules.sheet import Sheet


def legal_steps(sheet: Sheet, offer: i64, out: vec[i64]) -> i64:
    """Write the moves of a sheet whose turn has not ended to the start of `out`, and return how many there are."""
    if not sheet.has_written():
        return writing.list_writes(sheet, offer, bonuses.most_adjustment(sheet), out)
    own = chosen_effect(sheet, offer)
    count = effects.list_uses(sheet, own, 0, out, 0)
    if not bonuses.obstacle(sheet):
        count = bonuses.list_copies(sheet, out, count)
        for effect in range(EFFECTS):
            if not bonuses.swap_obstacle(own, effect, True):
                count = effects.list_uses(sheet, effect, moves.SWAP, out, count)
    return moves.add(DONE, out, count)


def obstacle(sheet: Sheet, offer: i64, move: i64) -> i64:
    """Why a move, other than a vote, is not among the `legal_steps`."""
    if moves.is_write(move) or move == REFUSE:
        if sheet.has_written():
            return obstacles.ALREADY_WROTE
    elif not sheet.has_written():
        return obstacles.MUST_WRITE
    if moves.uses_bonus(move) and (reason := bonuses.obstacle(sheet)):
        return reason
    if moves.is_write(move):
        return writing.obstacle(sheet, moves.write_lot(move), number_written(offer, move))
    if moves.is_copy(move):
        return bonuses.copy_obstacle(sheet, moves.copy_source(move), moves.copy_target(move))
    if moves.is_effect(move):
        reason = bonuses.swap_obstacle(chosen_effect(sheet, offer), moves.effect_used(move), moves.is_swap(move))
        return reason or effects.obstacle(sheet, moves.unswapped(move))
    return writing.refusing_obstacle(sheet, offer) if move == REFUSE else obstacles.NONE


def take_step(sheet: Sheet, offer: i64, move: i64) -> None:
    """Play a legal move on the sheet. Hotels and projects wait for the end of the round."""
    if moves.uses_bonus(move):
        bonuses.take(sheet)
    if moves.is_write(move):
        writing.write(sheet, moves.write_lot(move), number_written(offer, move))
        sheet.turn_write = move
    elif moves.is_copy(move):
        bonuses.copy(sheet, moves.copy_source(move), moves.copy_target(move))
        sheet.turn_copy = move
    else:
        if move == REFUSE:
            ribbons.mark(sheet, sheet.setup.refusal_boxes)
        elif move != DONE:
            effects.use(sheet, moves.unswapped(move))
        sheet.turn_end = move


def steps_taken(sheet: Sheet) -> list[int]:
    """The moves of this turn so far."""
    steps: list[int] = [sheet.turn_write, sheet.turn_copy, sheet.turn_end]
    return [move for move in steps if move != NO_MOVE]


def number_written(offer: i64, write: i64) -> i64:
    return pair_number(offer, moves.write_pair(write)) + moves.write_adjustment(write)


def chosen_effect(sheet: Sheet, offer: i64) -> i64:
    return pair_effect(offer, moves.write_pair(sheet.turn_write))
