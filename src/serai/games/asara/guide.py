"""What an interface needs in order to hold no rules: the choice at hand, what each move does, and why not others."""

from serai.core import bits
from serai.core.messages import Message
from serai.games.asara import bags, moves, plays, refusals, standings
from serai.games.asara.names import (
    AREAS,
    BANK,
    BRIBING,
    BUILDING,
    BUYING,
    CARD_COLOURS,
    COIN,
    DRAWING,
    KEEPING,
    LIT,
    LOOKING,
    MARKETS,
    PHASES,
    PILES,
    PLACING,
    RECRUIT,
    SPIES,
    TRUNK,
    WINDOW,
)
from serai.games.asara.notation import MOVE_KINDS, TILE_TEXTS, move_text, play_cards, tiles_named, tiles_of
from serai.games.asara.shapes import AsaraAreaGuide, AsaraChoice, AsaraDetails
from serai.games.asara.state import AsaraState
from serai.games.asara.text import TEXT
from serai.games.asara.view import areas_in_play, colour_to_follow


def prompt(state: AsaraState) -> Message:
    if state.phase == BUYING:
        return TEXT("prompt_buy", area=AREAS[state.area])
    if state.phase == BRIBING:
        return TEXT("prompt_bribe", pile=PILES[state.pile])
    if state.phase == KEEPING:
        return TEXT("prompt_keep", count=state.to_keep)
    if state.phase == BUILDING and state.sections:
        done = _choice(state, moves.DONE)
        return TEXT("prompt_build_more", plot=done["plot"], cost=done["cost"], prestige=done["prestige"])
    return TEXT(f"prompt_{PHASES[state.phase]}")


def details(state: AsaraState, viewer: int | None) -> AsaraDetails:
    legal = [] if viewer is None else state.moves(viewer)
    refused = [move for move in _moves_in_mind(state) if move not in legal] if legal else []
    placing = bool(legal) and state.phase == PLACING
    return {
        "choices": {move_text(move): _choice(state, move) for move in legal},
        "areas": {AREAS[area]: _area(state, area, placing) for area in areas_in_play(state)},
        "tiles": _idle_tiles(state, legal) if legal else {},
        "refusals": {move_text(move): refusals.refusal(state, move) for move in refused},
        "contests": standings.contests(state.box, state.seats),
        "standings": standings.standings(state, viewer),
    }


def _choice(state: AsaraState, move: int) -> AsaraChoice:
    box, kind = state.box, moves.kind(move)
    choice: AsaraChoice = {
        "kind": MOVE_KINDS[kind],
        "area": None,
        "cards": [],
        "pile": None,
        "tiles": tiles_named(move),
        "tower": None,
        "draws": 0,
        "keeps": 0,
        "cost": 0,
        "payout": 0,
        "prestige": 0,
        "plot": None,
    }
    match kind:
        case moves.PLACE:
            area = moves.area(move)
            choice.update({"area": AREAS[area], "cards": play_cards(moves.play(move))})
            choice.update({"cost": state.fee(area), "payout": state.payout(area)})
            choice["draws"] = box.recruits if area == RECRUIT else 0
        case moves.BUY:
            choice["cost"] = box.price(moves.bought_face(move))
        case moves.LOOK:
            choice.update({"pile": PILES[moves.pile(move)], "draws": state.spy_sees(moves.pile(move))})
        case moves.DRAW:
            count = moves.drawn(move)
            choice.update({"pile": PILES[LIT], "draws": min(count, state.piles.size(LIT))})
            choice.update({"keeps": box.draw_keeps[count], "cost": box.draw_costs[count]})
        case moves.START:
            choice["tower"] = state.seats[state.turn].tower_count + 1
        case moves.ADD:
            choice["tower"] = moves.tower(move) + 1
    if state.phase == BUILDING:
        sections = state.sections + len(choice["tiles"])
        plot = state.areas.plot_for(sections)
        choice.update({"plot": plot, "cost": plot, "prestige": sections * box.section_points})
    return choice


def _area(state: AsaraState, area: int, placing: bool) -> AsaraAreaGuide:
    box, vacant = state.box, state.has_vacant_slot(area)
    unavailable, refused = _placement_refusals(state, area) if placing else (None, {})
    return {
        "follow": colour_to_follow(state, area),
        "vacant": None if area == COIN else box.slots[area] - state.areas.visits(area),
        "fee": state.fee(area) if vacant and area in (SPIES, RECRUIT) else None,
        "payout": state.payout(area) if vacant and area in (BANK, COIN) else None,
        "fees": list(box.spy_fees) if area == SPIES else list(box.recruit_fees) if area == RECRUIT else [],
        "payouts": list(box.bank_payouts) if area == BANK else [],
        "unavailable": unavailable,
        "refusals": refused,
    }


def _placement_refusals(state: AsaraState, area: int) -> tuple[Message | None, dict[str, Message]]:
    """Why the mover has no move in the area, or else why not each of the other colours in its hand."""
    if unavailable := refusals.area_refusal(state, area):
        return unavailable, {}
    held = plays.held(state.seats[state.turn].hand)
    allowed = state.following_suit(area, held)
    if not allowed:
        return refusals.play_refusal(state, area, bits.lowest(held)), {}
    others = bits.listed(held & ~allowed & plays.SINGLES)
    return None, {CARD_COLOURS[card]: refusals.play_refusal(state, area, card) for card in others}


def _idle_tiles(state: AsaraState, legal: list[int]) -> dict[str, Message]:
    usable = {tile for move in legal for tile in tiles_of(move)}
    if state.phase == BUILDING:
        return {
            TILE_TEXTS[kind][face]: refusals.unbuilt_refusal(state, kind, face)
            for kind, bag in enumerate(state.seats[state.turn].screen)
            for face in bags.listed(bag)
            if (kind, face) not in usable
        }
    if state.phase not in (BUYING, BRIBING):
        return {}
    kind, offer = (state.area, state.markets[state.area]) if state.phase == BUYING else (state.pile, state.tiles_seen())
    return {
        TILE_TEXTS[kind][face]: refusals.refusal(state, moves.buy(kind, face))
        for face in bags.listed(offer)
        if (kind, face) not in usable
    }


def _moves_in_mind(state: AsaraState) -> list[int]:
    """The moves that a player may well try now, legal or not."""
    if state.phase == LOOKING:
        return [moves.look(pile) for pile in range(MARKETS)]
    if state.phase == DRAWING:
        return [moves.draw(count) for count in refusals.draw_counts(state)]
    if state.phase != BUILDING:
        return []
    player = state.seats[state.turn]
    additions = [
        moves.add(kind, face, index)
        for kind in (TRUNK, WINDOW, LIT)
        for face in bags.listed(player.screen[kind])
        for index in range(player.tower_count)
    ]
    return [moves.DONE, *additions]
