"""Which rule forbids a move to the seat whose turn it is. The state decides what is legal: this only explains it."""

from serai.core import bits
from serai.core.messages import Message
from serai.games.asara import bags, moves, plays, tiles, towers
from serai.games.asara.box import LONGEST_DRAW
from serai.games.asara.names import (
    AREAS,
    BASE,
    BRIBING,
    BUILD,
    BUILDING,
    BUYING,
    CARD_COLOURS,
    DRAWING,
    KEEPING,
    LIT,
    LOOKING,
    MARKETS,
    NONE,
    PHASES,
    PILES,
    PLACING,
    RECRUIT,
    TOWER_COLOURS,
    TURRET,
)
from serai.games.asara.notation import TILE_TEXTS, tiles_named, tiles_of
from serai.games.asara.state import AsaraState
from serai.games.asara.text import TEXT

_OPTIONS = {LIT: "lit_windows", RECRUIT: "recruit"}


def refusal(state: AsaraState, move: int) -> Message:
    kind, phase = moves.kind(move), state.phase
    if kind == moves.PLACE and phase == PLACING:
        return area_refusal(state, moves.area(move)) or play_refusal(state, moves.area(move), moves.play(move))
    if kind == moves.BUY and phase in (BUYING, BRIBING):
        return _purchase_refusal(state, move)
    if kind == moves.LOOK and phase == LOOKING:
        return TEXT("pile_empty", pile=PILES[moves.pile(move)])
    if kind == moves.DRAW and phase == DRAWING:
        return _draw_refusal(state, moves.drawn(move))
    if kind == moves.KEEP and phase == KEEPING:
        return TEXT("not_seen", tile=tiles_named(move)[0])
    if kind == moves.DONE and phase == BUILDING:
        return TEXT("nothing_built")
    if kind in (moves.START, moves.ADD) and phase == BUILDING:
        return _step_refusal(state, move)
    return _what_is_due(state)


def _what_is_due(state: AsaraState) -> Message:
    if state.phase == PLACING:
        return TEXT("must_place", colour=CARD_COLOURS[bags.first(state.seats[state.turn].hand)])
    if state.phase == BUYING:
        return TEXT("must_buy", area=AREAS[state.area])
    if state.phase == BRIBING:
        return TEXT("must_bribe", pile=PILES[state.pile])
    return TEXT(f"must_{PHASES[state.phase]}")


def area_refusal(state: AsaraState, area: int) -> Message | None:
    """Why an area takes no worker from the mover, whatever the cards. None if it does take one."""
    player, name = state.seats[state.turn], AREAS[area]
    if state.can_use(area, player):
        return None
    if state.box.slots[area] == 0:
        return TEXT("not_in_play", area=name, option=_OPTIONS[area])
    if not state.has_vacant_slot(area):
        return TEXT("area_full", area=name)
    if area < MARKETS:
        prices = [state.box.price(face) for face in bags.listed(state.markets[area])]
        if not prices:
            return TEXT("market_empty", area=name)
        return TEXT("market_too_dear", area=name, cost=min(prices), coins=player.coins)
    if area == BUILD:
        if not player.can_add() and not player.can_start():
            return TEXT("nothing_to_build")
        return _plot_refusal(state, 1 if player.can_add() else 2)
    if area == LIT:
        return _lit_refusal(state)
    if state.fee(area) > player.coins:
        return TEXT("fee_too_dear", area=name, cost=state.fee(area), coins=player.coins)
    return TEXT("piles_empty")


def play_refusal(state: AsaraState, area: int, play: int) -> Message:
    """Why an area that the mover could use does not take these cards."""
    hand = state.seats[state.turn].hand
    cards = bags.listed(plays.cards(play))
    for colour in cards:
        if not bags.has(hand, colour):
            return TEXT("card_not_held", colour=CARD_COLOURS[colour])
    if not bits.has(plays.held(hand), play):
        return TEXT("pair_not_held", colour=CARD_COLOURS[cards[0]])
    colour = state.areas.follow(area)
    if colour == NONE:
        return TEXT("pair_cannot_lead", area=AREAS[area])
    if plays.is_pair(play) or (state.box.strict and bags.has(hand, colour)):
        return TEXT("must_follow", area=AREAS[area], colour=CARD_COLOURS[colour])
    return TEXT("market_follows" if area < MARKETS else "area_follows", area=AREAS[area], colour=CARD_COLOURS[colour])


def _purchase_refusal(state: AsaraState, move: int) -> Message:
    kind, face, tile = moves.bought_kind(move), moves.bought_face(move), tiles_named(move)[0]
    if state.phase == BUYING and not (kind == state.area and bags.has(state.markets[kind], face)):
        return TEXT("not_in_market", area=AREAS[state.area], tile=tile)
    if state.phase == BRIBING and not (kind == state.pile and bags.has(state.tiles_seen(), face)):
        return TEXT("not_seen", tile=tile)
    return TEXT("tile_too_dear", tile=tile, cost=state.box.price(face), coins=state.seats[state.turn].coins)


def draw_counts(state: AsaraState) -> list[int]:
    """The numbers of lit windows that the edition lets anyone draw."""
    return [count for count in range(LONGEST_DRAW + 1) if state.box.draw_keeps[count]]


def _lit_refusal(state: AsaraState) -> Message:
    if state.piles.size(LIT) == 0:
        return TEXT("pile_empty", pile=PILES[LIT])
    return _draw_refusal(state, min(draw_counts(state), key=lambda count: state.box.draw_costs[count]))


def _draw_refusal(state: AsaraState, count: int) -> Message:
    counts = draw_counts(state)
    if count not in counts:
        return TEXT("unknown_word", word=str(count), choices=[str(count) for count in counts])
    cost, coins = state.box.draw_costs[count], state.seats[state.turn].coins
    if cost > coins:
        return TEXT("draw_too_dear", count=count, cost=cost, coins=coins)
    return TEXT("too_few_to_keep", count=count, keep=state.box.draw_keeps[count], left=state.piles.size(LIT))


def _step_refusal(state: AsaraState, move: int) -> Message:
    player = state.seats[state.turn]
    for kind, face in tiles_of(move):
        if not player.holds(kind, face):
            return TEXT("tile_not_held", tile=TILE_TEXTS[kind][face])
    if moves.kind(move) == moves.START:
        return _plot_refusal(state, state.sections + 2)
    index = moves.tower(move)
    if index >= player.tower_count:
        return TEXT("no_such_tower", tower=index + 1, count=player.tower_count)
    tower = player.towers[index]
    if towers.colour(tower) != tiles.colour(moves.added_face(move)):
        colour = TOWER_COLOURS[towers.colour(tower)]
        return TEXT("wrong_colour", tower=index + 1, colour=colour, tile=tiles_named(move)[0])
    if moves.added_kind(move) == LIT and not towers.uncovered_windows(tower):
        return TEXT("no_window", tower=index + 1)
    return _plot_refusal(state, state.sections + 1)


def unbuilt_refusal(state: AsaraState, kind: int, face: int) -> Message:
    """Why a tile behind the screen has no building step."""
    player, colour = state.seats[state.turn], tiles.colour(face)
    if kind in (BASE, TURRET):
        if not player.unbuilt(TURRET if kind == BASE else BASE, colour):
            return TEXT("needs_turret" if kind == BASE else "needs_base", colour=TOWER_COLOURS[colour])
        return _plot_refusal(state, state.sections + 2)
    matching = [index for index, tower in enumerate(player.skyline()) if towers.colour(tower) == colour]
    if not matching:
        return TEXT("needs_tower", colour=TOWER_COLOURS[colour], tile=TILE_TEXTS[kind][face])
    likeliest = max(matching, key=lambda index: towers.uncovered_windows(player.towers[index]))
    return _step_refusal(state, moves.add(kind, face, likeliest))


def _plot_refusal(state: AsaraState, sections: int) -> Message:
    plot = state.areas.plot_for(sections)
    if plot == NONE:
        return TEXT("no_plot", sections=sections)
    return TEXT("plot_too_dear", sections=sections, plot=plot, cost=plot, coins=state.seats[state.turn].coins)
