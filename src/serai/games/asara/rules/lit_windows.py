"""The `lit` area: drawing lit windows, and keeping some of them."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.games.asara.rules import bags, moves, obstacles, turns
from serai.games.asara.rules.names import KEEPING, LIT, NONE
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.position import Position


def area_obstacle(position: Position, player: Player) -> i64:
    """Why a player can make no draw, or `NONE`. If each has an obstacle, the cheapest one's is given."""
    for count in position.setup.draws:
        if draw_obstacle(position, player, count) == NONE:
            return NONE
    if position.piles.size(LIT) == 0:
        return obstacles.PILE_EMPTY
    return draw_obstacle(position, player, position.setup.cheapest_draw)


def draw_obstacle(position: Position, player: Player, count: i64) -> i64:
    """Why a player cannot draw a number of tiles, or `NONE`."""
    keeps = position.setup.draw_keeps[count]
    if keeps == 0:
        return obstacles.NO_SUCH_DRAW
    if position.setup.draw_costs[count] > player.coins:
        return obstacles.DRAW_TOO_DEAR
    return obstacles.TOO_FEW_TO_KEEP if keeps > position.piles.size(LIT) else NONE


def list_draws(position: Position, player: Player, out: vec[i64]) -> i64:
    listed: i64 = 0
    for count in position.setup.draws:
        if draw_obstacle(position, player, count) == NONE:
            out[listed] = moves.draw(count)
            listed += 1
    return listed


def tiles_shown(position: Position, count: i64) -> i64:
    """A short pile shows what it has."""
    return min(count, position.piles.size(LIT))


def draw(position: Position, player: Player, count: i64) -> None:
    player.coins -= position.setup.draw_costs[count]
    position.phase = KEEPING
    position.pile = LIT
    position.seen = tiles_shown(position, count)
    position.to_keep = position.setup.draw_keeps[count]


def keep_obstacle(position: Position, face: i64) -> i64:
    return NONE if bags.has(position.tiles_seen(), face) else obstacles.NOT_SEEN


def list_keeps(position: Position, out: vec[i64]) -> i64:
    faces = position.tiles_seen()
    count: i64 = 0
    while faces:
        face = bags.first(faces)
        out[count] = moves.keep(face)
        count += 1
        faces = bags.without(faces, face)
    return count


def keep(position: Position, player: Player, face: i64) -> None:
    """After the last one is kept, the rest go under the pile, in order."""
    position.piles.remove(LIT, face)
    player.screen[LIT] += bags.one(face)
    position.seen -= 1
    position.to_keep -= 1
    if position.to_keep == 0:
        for _ in range(position.seen):
            position.piles.bury_top(LIT)
        turns.end_turn(position)
