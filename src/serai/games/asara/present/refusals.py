"""The words for the obstacles that the rules return. Nothing here decides what is legal."""

from serai.core.messages import Message
from serai.games.asara.present.notation import PHASES, TILE_TEXTS, move_text, play_cards, tiles_named, tiles_of
from serai.games.asara.present.text import TEXT
from serai.games.asara.rules import bags, building, moves, obstacles, placing, tiles, towers
from serai.games.asara.rules.cards import missing_colour
from serai.games.asara.rules.names import (
    AREAS,
    BASE,
    BRIBING,
    BUYING,
    CARD_COLOURS,
    LIT,
    MARKETS,
    PILES,
    PLACING,
    RECRUIT,
    TOWER_COLOURS,
    TURRET,
)
from serai.games.asara.rules.state import AsaraState

_OPTIONS = {LIT: "lit_windows", RECRUIT: "recruit"}


def refusal(state: AsaraState, move: int) -> Message:
    """Why the seat whose turn it is cannot play an illegal move."""
    player, placement = state.seats[state.turn], moves.kind(move) == moves.PLACE
    match obstacle := state.obstacle(move):
        case obstacles.WRONG_PHASE:
            return _what_is_due(state)
        case obstacles.PILE_EMPTY:
            return TEXT("pile_empty", pile=PILES[LIT if placement else moves.pile(move)])
        case obstacles.NO_SUCH_DRAW | obstacles.DRAW_TOO_DEAR | obstacles.TOO_FEW_TO_KEEP:
            return _about_draw(state, obstacle, state.setup.cheapest_draw if placement else moves.drawn(move))
        case obstacles.NO_PLOT | obstacles.PLOT_TOO_DEAR:
            step = building.smallest_step(player) if placement else len(tiles_of(move))
            return _about_plot(state, obstacle, state.sections + step)
        case obstacles.NOTHING_BUILT:
            return TEXT("nothing_built")
    return _about_placement(state, obstacle, move) if placement else _about_tile(state, obstacle, move)


def unbuilt_refusal(state: AsaraState, kind: int, face: int) -> Message:
    """Why a tile behind the screen has no building step: what it lacks, or else what forbids its likeliest step."""
    player, colour = state.seats[state.turn], tiles.colour(face)
    if kind in (BASE, TURRET):
        if not building.can_start(player, colour):
            return TEXT("needs_turret" if kind == BASE else "needs_base", colour=TOWER_COLOURS[colour])
        other = bags.first(player.unbuilt(building.other_end(kind), colour))
        return refusal(state, moves.start(face, other) if kind == BASE else moves.start(other, face))
    matching = [index for index, tower in enumerate(player.skyline()) if towers.colour(tower) == colour]
    if not matching:
        return TEXT("needs_tower", colour=TOWER_COLOURS[colour], tile=TILE_TEXTS[kind][face])
    likeliest = max(matching, key=lambda index: towers.uncovered_windows(player.towers[index]))
    return refusal(state, moves.add(kind, face, likeliest))


def _what_is_due(state: AsaraState) -> Message:
    if state.phase == PLACING:
        return TEXT("must_place", colour=CARD_COLOURS[bags.first(state.seats[state.turn].hand)])
    if state.phase == BUYING:
        return TEXT("must_buy", area=AREAS[state.area])
    if state.phase == BRIBING:
        return TEXT("must_bribe", pile=PILES[state.pile])
    return TEXT(f"must_{PHASES[state.phase]}")


def _about_placement(state: AsaraState, obstacle: int, move: int) -> Message:
    player, area, play = state.seats[state.turn], moves.area(move), moves.play(move)
    name = AREAS[area]
    match obstacle:
        case obstacles.NOT_IN_PLAY:
            return TEXT("not_in_play", area=name, option=_OPTIONS[area])
        case obstacles.AREA_FULL:
            return TEXT("area_full", area=name)
        case obstacles.FEE_TOO_DEAR:
            return TEXT("fee_too_dear", area=name, cost=placing.fee(state, area), coins=player.coins)
        case obstacles.MARKET_EMPTY:
            return TEXT("market_empty", area=name)
        case obstacles.MARKET_TOO_DEAR:
            cheapest = min(state.setup.price(face) for face in bags.listed(state.markets[area]))
            return TEXT("market_too_dear", area=name, cost=cheapest, coins=player.coins)
        case obstacles.PILES_EMPTY:
            return TEXT("piles_empty")
        case obstacles.NOTHING_TO_BUILD:
            return TEXT("nothing_to_build")
        case obstacles.CARD_NOT_HELD:
            return TEXT("card_not_held", colour=CARD_COLOURS[missing_colour(player.hand, play)])
        case obstacles.PAIR_NOT_HELD:
            return TEXT("pair_not_held", colour=play_cards(play)[0])
        case obstacles.PAIR_CANNOT_LEAD:
            return TEXT("pair_cannot_lead", area=name)
        case obstacles.MUST_FOLLOW:
            return TEXT("must_follow", area=name, colour=CARD_COLOURS[state.areas.follow(area)])
        case obstacles.MUST_FOLLOW_OR_PAIR:
            code = "market_follows" if area < MARKETS else "area_follows"
            return TEXT(code, area=name, colour=CARD_COLOURS[state.areas.follow(area)])
    raise _no_words(obstacle, move)


def _about_tile(state: AsaraState, obstacle: int, move: int) -> Message:
    player = state.seats[state.turn]
    match obstacle:
        case obstacles.NOT_IN_MARKET:
            return TEXT("not_in_market", area=AREAS[state.area], tile=tiles_named(move)[0])
        case obstacles.NOT_SEEN:
            return TEXT("not_seen", tile=tiles_named(move)[0])
        case obstacles.TILE_TOO_DEAR:
            cost = state.setup.price(moves.bought_face(move))
            return TEXT("tile_too_dear", tile=tiles_named(move)[0], cost=cost, coins=player.coins)
        case obstacles.TILE_NOT_HELD:
            kind, face = next(tile for tile in tiles_of(move) if not player.holds(*tile))
            return TEXT("tile_not_held", tile=TILE_TEXTS[kind][face])
        case obstacles.NO_SUCH_TOWER:
            return TEXT("no_such_tower", tower=moves.tower(move) + 1, count=player.tower_count)
        case obstacles.WRONG_COLOUR:
            colour = TOWER_COLOURS[towers.colour(player.towers[moves.tower(move)])]
            return TEXT("wrong_colour", tower=moves.tower(move) + 1, colour=colour, tile=tiles_named(move)[0])
        case obstacles.NO_WINDOW:
            return TEXT("no_window", tower=moves.tower(move) + 1)
    raise _no_words(obstacle, move)


def _about_draw(state: AsaraState, obstacle: int, count: int) -> Message:
    setup = state.setup
    if obstacle == obstacles.NO_SUCH_DRAW:
        return TEXT("unknown_word", word=str(count), choices=[str(count) for count in setup.draws])
    if obstacle == obstacles.DRAW_TOO_DEAR:
        return TEXT("draw_too_dear", count=count, cost=setup.draw_costs[count], coins=state.seats[state.turn].coins)
    return TEXT("too_few_to_keep", count=count, keep=setup.draw_keeps[count], left=state.piles.size(LIT))


def _about_plot(state: AsaraState, obstacle: int, sections: int) -> Message:
    if obstacle == obstacles.NO_PLOT:
        return TEXT("no_plot", sections=sections)
    plot, coins = building.plot_for(state, sections), state.seats[state.turn].coins
    return TEXT("plot_too_dear", sections=sections, plot=plot, cost=building.plot_cost(plot), coins=coins)


def _no_words(obstacle: int, move: int) -> ValueError:
    return ValueError(f"{move_text(move)} is legal, or its obstacle {obstacle} has no words")
