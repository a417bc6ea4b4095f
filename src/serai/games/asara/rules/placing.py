"""Placing a worker: the areas' slots, fees and payouts, and the areas that act at once."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.games.asara.rules import bribing, building, buying, following_suit, lit_windows, moves, obstacles, turns
from serai.games.asara.rules.cards import cards_of, plays_in
from serai.games.asara.rules.names import (
    BANK,
    BUILD,
    BUILDING,
    BUYING,
    CARDS,
    COIN,
    DRAWING,
    LIT,
    LOOKING,
    MARKETS,
    NONE,
    PATRONAGE,
    PLACING,
    RECRUIT,
    SPIES,
)
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.position import Position
from serai.games.asara.rules.setup import Setup


def in_play(setup: Setup, area: i64) -> bool:
    return area == COIN or setup.slots[area] > 0


def vacant_slots(position: Position, area: i64) -> i64:
    """How many more workers an area takes this year. It is not for `coin`, which has no limit."""
    return position.setup.slots[area] - position.areas.visits(area)


def has_vacant_slot(position: Position, area: i64) -> bool:
    return area == COIN or vacant_slots(position, area) > 0


def fee(position: Position, area: i64) -> i64:
    """What the next visitor pays to place in an area that has a vacant slot."""
    if area == SPIES:
        return position.setup.spy_fees[position.areas.visits(area)]
    return position.setup.recruit_fees[position.areas.visits(area)] if area == RECRUIT else i64(0)


def payout(position: Position, area: i64) -> i64:
    """What the next visitor gets from an area that has a vacant slot."""
    if area == BANK:
        return position.setup.bank_payouts[position.areas.visits(area)]
    return position.setup.coin_payout if area == COIN else i64(0)


def area_obstacle(position: Position, player: Player, area: i64) -> i64:
    """Why an area takes no worker from a player, whatever the cards, or `NONE`. One must be able to do what follows."""
    if not has_vacant_slot(position, area):
        return obstacles.AREA_FULL if in_play(position.setup, area) else obstacles.NOT_IN_PLAY
    if area < MARKETS:
        return buying.area_obstacle(position, player, area)
    if area == BUILD:
        return building.area_obstacle(position, player)
    if area == LIT:
        return lit_windows.area_obstacle(position, player)
    if fee(position, area) > player.coins:
        return obstacles.FEE_TOO_DEAR
    return bribing.area_obstacle(position) if area == SPIES else NONE


def obstacle(position: Position, player: Player, area: i64, play: i64) -> i64:
    """Why a player cannot place these cards in an area, or `NONE`."""
    found = area_obstacle(position, player, area)
    if found != NONE:
        return found
    return following_suit.obstacle(position.setup, position.areas.follow(area), player.hand, play)


def list_placements(position: Position, player: Player, out: vec[i64]) -> i64:
    held = plays_in(player.hand)
    count: i64 = 0
    for area in range(COIN + 1):
        allowed = following_suit.allowed_plays(position.setup, position.areas.follow(area), held)
        if allowed and area_obstacle(position, player, area) == NONE:
            count = moves.write_run(moves.place(area, 0), allowed, out, count)
    return count


def place(position: Position, player: Player, area: i64, play: i64) -> None:
    player.hand -= cards_of(play)
    player.coins += payout(position, area) - fee(position, area)
    position.areas.place(position.turn, area, play)
    if area == PATRONAGE:
        position.patronage = position.turn
    elif area == RECRUIT:
        player.hand += position.piles.take(CARDS, position.setup.recruits)
    position.area = area
    position.phase = phase_after(area)
    if position.phase == PLACING:
        turns.end_turn(position)


def phase_after(area: i64) -> i64:
    """What a placement asks for next. `PLACING` means that the turn is complete."""
    if area < MARKETS:
        return BUYING
    if area == BUILD:
        return BUILDING
    if area == SPIES:
        return LOOKING
    return DRAWING if area == LIT else PLACING
