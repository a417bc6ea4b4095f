"""Buying a tile, from a market or from among those that a spy sees."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.games.asara.rules import bags, moves, obstacles, turns
from serai.games.asara.rules.names import BUYING, NONE
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.position import Position


def area_obstacle(position: Position, player: Player, kind: i64) -> i64:
    """Why a player could buy nothing in a market, or `NONE`."""
    market = position.markets[kind]
    if not market:
        return obstacles.MARKET_EMPTY
    return NONE if position.setup.affordable(market, player.coins) else obstacles.MARKET_TOO_DEAR


def offered_kind(position: Position) -> i64:
    return position.area if position.phase == BUYING else position.pile


def offer(position: Position) -> i64:
    """The bag of the faces that the buyer chooses from."""
    return position.markets[position.area] if position.phase == BUYING else position.tiles_seen()


def _affordable(position: Position, player: Player) -> i64:
    return position.setup.affordable(offer(position), player.coins)


def obstacle(position: Position, player: Player, kind: i64, face: i64) -> i64:
    """Why the buyer cannot have a tile, or `NONE`."""
    if kind != offered_kind(position) or not bags.has(offer(position), face):
        return obstacles.NOT_IN_MARKET if position.phase == BUYING else obstacles.NOT_SEEN
    return NONE if bags.has(_affordable(position, player), face) else obstacles.TILE_TOO_DEAR


def list_purchases(position: Position, player: Player, out: vec[i64]) -> i64:
    """Equal tiles give one move."""
    kind, faces = offered_kind(position), _affordable(position, player)
    count: i64 = 0
    while faces:
        face = bags.first(faces)
        out[count] = moves.buy(kind, face)
        count += 1
        faces = bags.without(faces, face)
    return count


def pay_and_take(position: Position, player: Player, face: i64) -> None:
    player.coins -= position.setup.price(face)
    player.screen[offered_kind(position)] += bags.one(face)


def buy_from_market(position: Position, player: Player, face: i64) -> None:
    position.markets[position.area] -= bags.one(face)
    pay_and_take(position, player, face)
    turns.end_turn(position)
