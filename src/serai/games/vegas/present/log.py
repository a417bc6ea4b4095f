"""The log. Steps are secret while a round lasts, so all of a round is told when it closes."""

from serai.core import bits
from serai.core.messages import Message
from serai.core.rules import Line
from serai.games.vegas.present.notation import MOVE_TEXTS, effect_object
from serai.games.vegas.present.text import TEXT
from serai.games.vegas.present.view import avenue_numbers, endings, pair_views, project_view
from serai.games.vegas.rules import bonuses, moves, turn
from serai.games.vegas.rules.cards import CRANE, IMPROVE, LIMO, RIBBON
from serai.games.vegas.rules.names import EFFECT_NAMES, JUNCTION_NAMES, LOT_NAMES, PROJECT_NAMES
from serai.games.vegas.rules.projects import PILES
from serai.games.vegas.rules.setup import LEFT
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import CARDS, VegasState


def narrate_shuffle(before: VegasState, after: VegasState) -> list[Line]:
    if before.due != CARDS:
        card = project_view(after, before.due)
        pile = before.due + 1
        return [Line(TEXT("project_drawn", pile=pile, project=card["name"], first=card["first"], later=card["later"]))]
    return [] if before.is_voting() else [Line(TEXT("reshuffled")), _round_began(after)]


def narrate_move(before: VegasState, seat: int, move: int, after: VegasState) -> list[Line]:
    if not before.reveals(seat, move):
        return []
    lines = [Line(TEXT("voted"))] if before.is_voting() else _round(before, seat, move, after)
    if after.is_over():
        lines += _end(after)
    elif after.round > before.round:
        lines.append(_round_began(after))
    return lines


def _round_began(state: VegasState) -> Line:
    pairs = [f"{pair['number']}-{pair['effect']}" for pair in pair_views(state)]
    return Line(TEXT("round_began", round=state.round, pairs=pairs))


def _round(before: VegasState, last_seat: int, last_move: int, after: VegasState) -> list[Line]:
    lines: list[Line] = []
    for seat, sheet in enumerate(before.sheets):
        steps = turn.steps_taken(sheet) + ([last_move] if seat == last_seat else [])
        told = [message for move in steps for message in _step(before, seat, move, after.shown[seat])]
        lines += [Line(message, seat) for message in told + _awards(before, seat, after.shown[seat])]
    return lines


def _step(before: VegasState, seat: int, move: int, sheet: Sheet) -> list[Message]:
    """`sheet` is the seat's, once the round has closed."""
    began = before.shown[seat]
    cost = bonuses.cost(began)
    about = {"seat": seat, "move": MOVE_TEXTS[move]}
    if moves.is_write(move):
        number, lot = turn.number_written(before.offer, move), LOT_NAMES[moves.write_lot(move)]
        if adjustment := moves.write_adjustment(move):
            return [TEXT("adjusted", **about, number=number, lot=lot, printed=number - adjustment, cost=cost)]
        return [TEXT("wrote", **about, number=number, lot=lot)]
    if moves.is_copy(move):
        source, target = moves.copy_source(move), moves.copy_target(move)
        number = sheet.number(target)
        return [TEXT("copied", **about, number=number, source=LOT_NAMES[source], lot=LOT_NAMES[target], cost=cost)]
    if move == moves.REFUSE:
        return [TEXT("refused", **about, count=sheet.ribbons - began.ribbons)]
    if move == moves.DONE:
        return []
    used = _effect(about, moves.unswapped(move), before.sheets[seat].turn_write, sheet)
    if moves.is_swap(move):
        return [TEXT("swapped", **about, effect=EFFECT_NAMES[moves.effect_used(move)], cost=cost), used]
    return [used]


def _effect(about: dict[str, object], move: int, write: int, sheet: Sheet) -> Message:
    effect, named = moves.effect_used(move), effect_object(move)
    if effect == CRANE:
        return TEXT("built", **about, lot=named)
    if effect == IMPROVE:
        return TEXT("improved", **about, column=named, value=sheet.value(move - moves.IMPROVEMENTS))
    if effect == RIBBON:
        return TEXT("marked", **about, box=sheet.ribbons)
    if effect == LIMO:
        return TEXT("drove_home" if sheet.limo.is_home() else "drove", **about, junction=JUNCTION_NAMES[sheet.limo.at])
    value = sheet.value(LEFT + move - moves.SHOWS)
    return TEXT("staged", **about, lot=LOT_NAMES[moves.write_lot(write)], side=named, value=value)


def _awards(before: VegasState, seat: int, sheet: Sheet) -> list[Message]:
    began = before.shown[seat]
    large = avenue_numbers(sheet.large_hotels & ~began.large_hotels)
    small = avenue_numbers(sheet.small_hotels & ~began.small_hotels)
    return [
        *(TEXT("large_hotel", seat=seat, avenue=avenue) for avenue in large),
        *(TEXT("small_hotel", seat=seat, avenue=avenue) for avenue in small),
        *(
            TEXT("project_met", seat=seat, project=PROJECT_NAMES[before.projects[pile]], points=sheet.prize(pile))
            for pile in range(PILES)
            if sheet.prize(pile) != began.prize(pile)
        ),
    ]


def _end(state: VegasState) -> list[Line]:
    lines = [
        Line(TEXT(f"ended_{ending}", seat=seat), seat)
        for seat, sheet in enumerate(state.shown)
        for ending in endings(sheet)
    ]
    lines.append(Line(TEXT("loan", borrowers=bits.count(state.borrowers), players=state.players, loan=state.loan())))
    for seat, breakdown in enumerate(state.breakdowns()):
        lines.append(Line(TEXT("final_score", seat=seat, points=sum(breakdown.values())), seat))
    return lines
