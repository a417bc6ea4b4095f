"""The spies: looking at a market's pile, and then buying from it or declining."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.games.asara.rules import buying, moves, obstacles, turns
from serai.games.asara.rules.names import BRIBING, MARKETS, NONE
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.position import Position


def area_obstacle(position: Position) -> i64:
    """Why a spy would have nothing to look at, or `NONE`."""
    for pile in range(MARKETS):
        if look_obstacle(position, pile) == NONE:
            return NONE
    return obstacles.PILES_EMPTY


def look_obstacle(position: Position, pile: i64) -> i64:
    return NONE if position.piles.size(pile) else obstacles.PILE_EMPTY


def list_looks(position: Position, out: vec[i64]) -> i64:
    count: i64 = 0
    for pile in range(MARKETS):
        if look_obstacle(position, pile) == NONE:
            out[count] = moves.look(pile)
            count += 1
    return count


def tiles_shown(position: Position, pile: i64) -> i64:
    """How many of a pile's tiles a spy sees."""
    return position.piles.size(pile) if position.setup.search else i64(1)


def look(position: Position, pile: i64) -> None:
    position.phase = BRIBING
    position.pile = pile
    position.seen = tiles_shown(position, pile)


def list_bribes(position: Position, player: Player, out: vec[i64]) -> i64:
    """A spy may always decline."""
    count = buying.list_purchases(position, player, out)
    out[count] = moves.DECLINE
    return count + 1


def bribe(position: Position, player: Player, move: i64) -> None:
    """A declined tile goes to the bottom of its pile, but a pile that was searched is shuffled."""
    if move != moves.DECLINE:
        position.piles.remove(position.pile, moves.bought_face(move))
        buying.pay_and_take(position, player, moves.bought_face(move))
    elif not position.setup.search:
        position.piles.bury_top(position.pile)
    if position.setup.search:
        turns.await_shuffle(position, position.pile)
    else:
        turns.end_turn(position)
