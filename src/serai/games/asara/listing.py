"""Writing runs of legal moves into a buffer. Each function returns how many moves the buffer then holds."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.asara import bags, moves, tiles, towers
from serai.games.asara.names import BASE, LIT, TRUNK, TURRET, WINDOW
from serai.games.asara.player import Player


def most_moves(most_towers: i64) -> i64:
    """Every placement, or else every start, `done`, and five tiles for each tower."""
    return max(moves.BUY - moves.PLACE, moves.ADD - moves.START + 5 * most_towers)


def run(first: i64, offsets: i64, out: vec[i64], count: i64) -> i64:
    """The moves at a set of offsets from the first."""
    while offsets:
        out[count] = first + bits.lowest(offsets)
        count += 1
        offsets = bits.without_lowest(offsets)
    return count


def purchases(kind: i64, faces: i64, out: vec[i64]) -> i64:
    return _by_face(moves.buy(kind, 0), faces, out, 0)


def keeps(faces: i64, out: vec[i64]) -> i64:
    count: i64 = 0
    while faces:
        face = bags.first(faces)
        out[count] = moves.keep(face)
        count += 1
        faces = bags.without(faces, face)
    return count


def building_steps(player: Player, built: i64, most: i64, out: vec[i64]) -> i64:
    """A step is legal only if, counting its sections, the turn builds no more than `most`."""
    count: i64 = 0
    if built + 2 <= most:
        count = _starts(player, out)
    if built:
        out[count] = moves.DONE
        count += 1
    return _additions(player, out, count) if built + 1 <= most else count


def _starts(player: Player, out: vec[i64]) -> i64:
    count: i64 = 0
    bases = player.screen[BASE]
    while bases:
        base = bags.first(bases)
        for gold in range(i64(2)):
            turret = tiles.face(tiles.colour(base), gold)
            if player.holds(TURRET, turret):
                out[count] = moves.start(base, turret)
                count += 1
        bases = bags.without(bases, base)
    return count


def _additions(player: Player, out: vec[i64], count: i64) -> i64:
    for index in range(player.tower_count):
        colour = towers.colour(player.towers[index])
        count = _by_face(moves.add(TRUNK, 0, index), player.unbuilt(TRUNK, colour), out, count)
        count = _by_face(moves.add(WINDOW, 0, index), player.unbuilt(WINDOW, colour), out, count)
        if player.can_light(player.towers[index]):
            out[count] = moves.add(LIT, tiles.face(colour, 0), index)
            count += 1
    return count


def _by_face(first: i64, faces: i64, out: vec[i64], count: i64) -> i64:
    """Equal tiles give one move."""
    while faces:
        face = bags.first(faces)
        out[count] = first + face
        count += 1
        faces = bags.without(faces, face)
    return count
