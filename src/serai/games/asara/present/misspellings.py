"""What is wrong with a text that is no move in the notation."""

import re
from collections.abc import Sequence

from serai.core.messages import Message, quoted
from serai.games.asara.present.notation import TILES, move_text, placement_text
from serai.games.asara.present.text import TEXT
from serai.games.asara.rules.names import AREAS, CARD_COLOURS, KINDS, LIT, MARKETS, TRUNK, WINDOW
from serai.games.asara.rules.state import AsaraState


def misspelling(state: AsaraState, text: str) -> Message:
    match re.sub(r" ?([+-]) ?", r"\1", text).split():
        case ["pass" | "skip"]:
            return TEXT("no_passing")
        case ["place", area, cards] if cards.count("+") < 2:
            return _placement(text, area, cards.split("+"))
        case ["look", pile]:
            return _unknown(pile, KINDS[:MARKETS])
        case ["draw", count]:
            return _unknown(count, [str(count) for count in state.setup.draws])
        case ["buy" | "keep", tile] | ["start", tile, _] | ["add", tile, _] if tile not in TILES:
            return TEXT("unknown_tile", word=quoted(tile))
        case ["start", _, tile] if tile not in TILES:
            return TEXT("unknown_tile", word=quoted(tile))
        case ["buy", _]:
            return TEXT("lit_not_sold")
        case ["start", base, turret]:
            return TEXT("mixed_tower", base=base, turret=turret)
        case ["add", tile, _] if TILES[tile][0] not in (TRUNK, WINDOW, LIT):
            return TEXT("cannot_add", tile=tile)
        case ["add", _, tower] if re.fullmatch("0|[1-9][0-9]{0,5}", tower):
            return TEXT("no_such_tower", tower=int(tower), count=state.seats[state.turn].tower_count)
    return TEXT("unknown_move", text=quoted(text), example=move_text(state.moves(state.turn)[0]))


def _placement(text: str, area: str, cards: list[str]) -> Message:
    if area not in AREAS:
        return _unknown(area, AREAS)
    for card in cards:
        if card not in CARD_COLOURS:
            return _unknown(card, CARD_COLOURS)
    if area == "coin":
        return TEXT("coin_takes_one")
    return TEXT("unknown_move", text=quoted(text), example=placement_text(AREAS.index(area), sorted(cards)))


def _unknown(word: str, choices: Sequence[str]) -> Message:
    return TEXT("unknown_word", word=quoted(word), choices=list(choices))
