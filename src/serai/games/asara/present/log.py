"""What moves and shuffles add to the log. A code that ends in `_seen` is the mover's own version of an entry."""

from collections.abc import Iterator
from typing import Any

from serai.core.result import Result
from serai.core.rules import Line
from serai.games.asara.present.notation import (
    HIDDEN,
    card_texts,
    move_text,
    placement_text,
    play_cards,
    tile_texts,
    tiles_named,
)
from serai.games.asara.present.text import TEXT
from serai.games.asara.present.view import tiles_seen
from serai.games.asara.rules import bags, building, following_suit, moves, placing, scoring
from serai.games.asara.rules.cards import cards_of
from serai.games.asara.rules.names import (
    AREAS,
    BANK,
    BUYING,
    CARDS,
    COIN,
    MARKETS,
    OVER,
    PATRONAGE,
    PILES,
    RECRUIT,
    SPIES,
)
from serai.games.asara.rules.state import AsaraState


def narrate_move(before: AsaraState, move: int, after: AsaraState) -> list[Line]:
    line = _placement(before, move, after) if moves.kind(move) == moves.PLACE else _step(before, move, after)
    markets = list(before.markets)
    if before.phase == BUYING:
        markets[before.area] -= bags.one(moves.bought_face(move))
    return [line, *_between_years(markets, after)]


def narrate_shuffle(before: AsaraState, after: AsaraState) -> list[Line]:
    if before.due == CARDS:
        return list(_deal(after))
    told = [Line(TEXT("shuffled", pile=PILES[before.due]))] if before.year else []
    return [*told, *_between_years(list(before.markets), after)]


def _placement(before: AsaraState, move: int, after: AsaraState) -> Line:
    seat, area, play = before.turn, moves.area(move), moves.play(move)

    def facts(hidden: bool) -> dict[str, Any]:
        cards = play_cards(play, hidden)
        return {"seat": seat, "move": placement_text(area, cards), "area": AREAS[area], "cards": cards}

    public, own = facts(hidden=following_suit.is_face_down(area, play)), facts(hidden=False)
    if area == RECRUIT:
        drawn = card_texts(after.seats[seat].hand - before.seats[seat].hand + cards_of(play))
        terms = {"cost": placing.fee(before, area), "count": len(drawn)}
        return Line(TEXT("recruited", **public, **terms), seat, TEXT("recruited_seen", **own, **terms, drawn=drawn))
    if area in (BANK, COIN):
        code, terms = "took_coins", {"payout": placing.payout(before, area)}
    elif area == SPIES:
        code, terms = "hired_spy", {"cost": placing.fee(before, area)}
    else:
        code, terms = "took_patronage" if area == PATRONAGE else "placed", {}
    return Line(TEXT(code, **public, **terms), seat, TEXT(code, **own, **terms))


def _step(before: AsaraState, move: int, after: AsaraState) -> Line:
    """Any move but a placement."""
    seat, setup, named = before.turn, before.setup, tiles_named(move)
    facts: dict[str, Any] = {"seat": seat, "move": move_text(move)}

    def open_line(code: str, **params: Any) -> Line:
        return Line(TEXT(code, **facts, **params), seat)

    def look(code: str, **params: Any) -> Line:
        own = TEXT(f"{code}_seen", **facts, **params, tiles=tiles_seen(after))
        return Line(TEXT(code, **facts, **params), seat, own)

    match moves.kind(move):
        case moves.BUY if before.phase == BUYING:
            return open_line("bought", tile=named[0], cost=setup.price(moves.bought_face(move)))
        case moves.BUY:
            return open_line(
                "bribed", tile=named[0], cost=setup.price(moves.bought_face(move)), pile=PILES[before.pile]
            )
        case moves.LOOK:
            return look("looked", pile=PILES[after.pile])
        case moves.DECLINE:
            return open_line("declined", pile=PILES[before.pile])
        case moves.DRAW:
            return look("drew", cost=setup.draw_costs[moves.drawn(move)], count=after.seen, keep=after.to_keep)
        case moves.KEEP:
            return Line(TEXT("kept", seat=seat, move=f"keep {HIDDEN}"), seat, TEXT("kept_seen", **facts, tile=named[0]))
        case moves.START:
            return open_line("started", tower=after.seats[seat].tower_count, base=named[0], turret=named[1])
        case moves.ADD:
            return open_line("added", tower=moves.tower(move) + 1, tile=named[0])
    plot = building.plot_for(before, before.sections)
    return open_line(
        "built", plot=plot, cost=building.plot_cost(plot), prestige=building.prestige(setup, before.sections)
    )


def _between_years(markets: list[int], after: AsaraState) -> Iterator[Line]:
    """Nothing, unless a year or the set-up has just ended. `markets` is what they held before they were filled."""
    if after.due != CARDS and after.phase != OVER:
        return
    if after.year:
        yield from (_year_scored(after, seat) for seat in range(after.players))
    if after.phase == OVER:
        for seat, score in enumerate(Result.of(after).scores):
            yield Line(TEXT("final_score", seat=seat, prestige=score), seat)
        return
    for kind in range(MARKETS):
        if new := after.markets[kind] - markets[kind]:
            yield Line(TEXT("market_filled", area=AREAS[kind], tiles=tile_texts(kind, new)))
    if after.year:
        yield Line(TEXT("income", payout=after.setup.income))


def _year_scored(state: AsaraState, seat: int) -> Line:
    lines = scoring.year_lines(state.setup, state.seats[seat], state.patronage == seat)
    points = dict(zip(("towers", "ornaments", "lit", "patronage"), lines, strict=True))
    return Line(TEXT("year_scored", seat=seat, year=state.year, prestige=state.year_points(seat), **points), seat)


def _deal(state: AsaraState) -> Iterator[Line]:
    yield Line(TEXT("year_began", year=state.year, seat=state.turn))
    for seat, player in enumerate(state.seats):
        cards = card_texts(player.hand)
        own = TEXT("dealt_seen", seat=seat, count=len(cards), cards=cards)
        yield Line(TEXT("dealt", seat=seat, count=len(cards)), seat, own)
