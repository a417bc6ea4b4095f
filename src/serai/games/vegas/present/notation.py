"""The text of every move and card."""

from serai.games.vegas.rules import moves
from serai.games.vegas.rules.cards import CARD_KINDS, CRANE, IMPROVE, LIMO, SHOW, effect_of, number_of
from serai.games.vegas.rules.names import COLUMN_NAMES, DIRECTION_NAMES, EFFECT_NAMES, LOT_NAMES, SIDE_NAMES

_BARE_MOVES = {moves.BORROW: "borrow", moves.DECLINE: "decline", moves.REFUSE: "refuse", moves.DONE: "done"}


def write_text(pair: int, adjustment: int, lot: str) -> str:
    return f"write {pair + 1} {lot} {adjustment:+}" if adjustment else f"write {pair + 1} {lot}"


def effect_object(move: int) -> str:
    """What follows the effect's name: a lot, a column, two directions, a side, or nothing."""
    move = moves.unswapped(move)
    effect = moves.effect_used(move)
    if effect == CRANE:
        return LOT_NAMES[move - moves.CRANES]
    if effect == IMPROVE:
        return COLUMN_NAMES[move - moves.IMPROVEMENTS]
    if effect == LIMO:
        return DIRECTION_NAMES[moves.first_direction(move)] + DIRECTION_NAMES[moves.second_direction(move)]
    return SIDE_NAMES[move - moves.SHOWS] if effect == SHOW else ""


def _move_text(move: int) -> str:
    if moves.is_write(move):
        return write_text(moves.write_pair(move), moves.write_adjustment(move), LOT_NAMES[moves.write_lot(move)])
    if moves.is_copy(move):
        return f"copy {LOT_NAMES[moves.copy_source(move)]} {LOT_NAMES[moves.copy_target(move)]}"
    if moves.is_swap(move):
        return f"swap {_move_text(moves.unswapped(move))}"
    if moves.is_effect(move):
        return f"{EFFECT_NAMES[moves.effect_used(move)]} {effect_object(move)}".strip()
    return _BARE_MOVES[move]


MOVE_TEXTS = [_move_text(move) for move in range(moves.MOVE_COUNT)]
MOVE_NUMBERS = {text: move for move, text in enumerate(MOVE_TEXTS)}
CARD_TEXTS = [f"{number_of(card)}-{EFFECT_NAMES[effect_of(card)]}" for card in range(CARD_KINDS)]
CARD_NUMBERS = {text: card for card, text in enumerate(CARD_TEXTS)}
