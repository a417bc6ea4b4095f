"""What an interface needs in order to hold no rules: the choice at hand, what each move does, and why not others."""

from mypy_extensions import i64

from serai.core.messages import Message
from serai.games.asara.present import refusals, standings
from serai.games.asara.present.notation import (
    MOVE_KINDS,
    PHASES,
    TILE_TEXTS,
    move_text,
    play_cards,
    tiles_named,
    tiles_of,
)
from serai.games.asara.present.text import TEXT
from serai.games.asara.present.view import areas_in_play, colour_to_follow
from serai.games.asara.rules import bags, bribing, building, buying, lit_windows, moves, placing
from serai.games.asara.rules.names import (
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
    PILES,
    PLACING,
    RECRUIT,
    SPIES,
    TRUNK,
    WINDOW,
)
from serai.games.asara.rules.state import AsaraState
from serai.games.asara.shapes import AsaraAreaGuide, AsaraChoice, AsaraDetails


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
    public: AsaraDetails = {
        "choices": {},
        "areas": {AREAS[area]: _area(state, area) for area in areas_in_play(state)},
        "tiles": {},
        "refusals": {},
        "contests": standings.contests(state.setup, state.seats),
        "standings": standings.public_standings(state),
    }
    return public if viewer is None else own_details(state, viewer, public)


def own_details(state: AsaraState, viewer: i64, public: AsaraDetails) -> AsaraDetails:
    own = public.copy()
    own["standings"] = public["standings"].copy()
    own["standings"][viewer] = standings.own_standing(state, viewer)
    if legal := state.moves(viewer):
        refused = [move for move in _moves_in_mind(state) if move not in legal]
        own["choices"] = {move_text(move): _choice(state, move) for move in legal}
        own["tiles"] = _idle_tiles(state, legal)
        own["refusals"] = {move_text(move): refusals.refusal(state, move) for move in refused}
        if state.phase == PLACING:
            areas = zip(areas_in_play(state), public["areas"].values(), strict=True)
            own["areas"] = {AREAS[area]: _with_refusals(state, area, guide, legal) for area, guide in areas}
    return own


def _choice(state: AsaraState, move: i64) -> AsaraChoice:
    setup, kind = state.setup, moves.kind(move)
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
            choice.update({"cost": placing.fee(state, area), "payout": placing.payout(state, area)})
            choice["draws"] = setup.recruits if area == RECRUIT else 0
        case moves.BUY:
            choice["cost"] = setup.price(moves.bought_face(move))
        case moves.LOOK:
            choice.update({"pile": PILES[moves.pile(move)], "draws": bribing.tiles_shown(state, moves.pile(move))})
        case moves.DRAW:
            count = moves.drawn(move)
            choice.update({"pile": PILES[LIT], "draws": lit_windows.tiles_shown(state, count)})
            choice.update({"keeps": setup.draw_keeps[count], "cost": setup.draw_costs[count]})
        case moves.START:
            choice["tower"] = state.seats[state.turn].tower_count + 1
        case moves.ADD:
            choice["tower"] = moves.tower(move) + 1
    if state.phase == BUILDING:
        sections = state.sections + len(choice["tiles"])
        plot = building.plot_for(state, sections)
        choice.update({"plot": plot, "cost": building.plot_cost(plot), "prestige": building.prestige(setup, sections)})
    return choice


def _area(state: AsaraState, area: i64) -> AsaraAreaGuide:
    setup, vacant = state.setup, placing.has_vacant_slot(state, area)
    return {
        "follow": colour_to_follow(state, area),
        "vacant": None if area == COIN else placing.vacant_slots(state, area),
        "fee": placing.fee(state, area) if vacant and area in (SPIES, RECRUIT) else None,
        "payout": placing.payout(state, area) if vacant and area in (BANK, COIN) else None,
        "fees": list(setup.spy_fees) if area == SPIES else list(setup.recruit_fees) if area == RECRUIT else [],
        "payouts": list(setup.bank_payouts) if area == BANK else [],
        "unavailable": None,
        "refusals": {},
    }


def _with_refusals(state: AsaraState, area: i64, guide: AsaraAreaGuide, legal: list[int]) -> AsaraAreaGuide:
    """Add why the mover has no move in the area, or else why not each of the other colours in its hand."""
    hand = state.seats[state.turn].hand
    singles = {CARD_COLOURS[colour]: moves.place(area, colour) for colour in bags.listed(hand)}
    if set(legal).isdisjoint(range(moves.place(area, 0), moves.place(area + 1, 0))):
        return {**guide, "unavailable": refusals.refusal(state, min(singles.values()))}
    refused = {colour: refusals.refusal(state, move) for colour, move in singles.items() if move not in legal}
    return {**guide, "refusals": refused}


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
    kind = buying.offered_kind(state)
    return {
        TILE_TEXTS[kind][face]: refusals.refusal(state, moves.buy(kind, face))
        for face in bags.listed(buying.offer(state))
        if (kind, face) not in usable
    }


def _moves_in_mind(state: AsaraState) -> list[int]:
    """The moves that a player may well try now, legal or not."""
    if state.phase == LOOKING:
        return [moves.look(pile) for pile in range(MARKETS)]
    if state.phase == DRAWING:
        return [moves.draw(count) for count in state.setup.draws]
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
