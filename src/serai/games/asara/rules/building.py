"""Building: starting towers, adding to them, and paying for a plot."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.games.asara.rules import bags, moves, obstacles, tiles, towers, turns
from serai.games.asara.rules.names import BASE, COLOURS, LIT, NONE, TRUNK, TURRET, WINDOW
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.position import Position
from serai.games.asara.rules.setup import Setup

# Plots and prestige


def plot_for(position: Position, sections: i64) -> i64:
    """The lowest vacant plot whose number is at least the sections, or `NONE`."""
    return bits.lowest(position.areas.vacant_plots & ~bits.below(sections))


def plot_cost(plot: i64) -> i64:
    """A plot costs its number."""
    return plot


def prestige(setup: Setup, sections: i64) -> i64:
    return sections * setup.section_points


def _plot_obstacle(position: Position, player: Player, sections: i64) -> i64:
    """Why one turn cannot build this many sections, or `NONE`."""
    plot = plot_for(position, sections)
    if plot == NONE:
        return obstacles.NO_PLOT
    return obstacles.PLOT_TOO_DEAR if plot_cost(plot) > player.coins else NONE


def most_sections(position: Position, coins: i64) -> i64:
    """The most that one turn can build: the number of the highest vacant plot that the coins pay for."""
    plots = position.areas.vacant_plots
    while plots:
        plot = bits.highest(plots)
        if plot_cost(plot) <= coins:
            return plot
        plots -= bits.bit(plot)
    return 0


# What a player's tiles allow


def other_end(kind: i64) -> i64:
    """The kind that a base or a turret needs in order to start a tower."""
    return TURRET if kind == BASE else BASE


def can_start(player: Player, colour: i64) -> bool:
    """A new tower needs a base and a turret of one colour."""
    return player.unbuilt(BASE, colour) != 0 and player.unbuilt(TURRET, colour) != 0


def _tower_obstacle(tower: i64, kind: i64, colour: i64) -> i64:
    """Why a tower does not take a trunk, a window or a lit window of a colour, or `NONE`."""
    if colour != towers.colour(tower):
        return obstacles.WRONG_COLOUR
    return obstacles.NO_WINDOW if kind == LIT and towers.uncovered_windows(tower) == 0 else NONE


def _fitting(player: Player, tower: i64, kind: i64) -> i64:
    """The bag of the player's unbuilt tiles of a kind that a tower takes."""
    colour = towers.colour(tower)
    return player.unbuilt(kind, colour) if _tower_obstacle(tower, kind, colour) == NONE else i64(0)


def smallest_step(player: Player) -> i64:
    """How many sections the smallest step has that the player's tiles allow, or 0 if they allow none."""
    if (player.screen[TRUNK] | player.screen[WINDOW] | player.screen[LIT]) & player.tower_colours:
        for index in range(player.tower_count):
            tower = player.towers[index]
            if _fitting(player, tower, TRUNK) or _fitting(player, tower, WINDOW) or _fitting(player, tower, LIT):
                return 1
    for colour in range(COLOURS):
        if can_start(player, colour):
            return 2
    return 0


# What is legal


def area_obstacle(position: Position, player: Player) -> i64:
    """Why a player could not take a first building step, or `NONE`."""
    sections = smallest_step(player)
    return _plot_obstacle(position, player, sections) if sections else obstacles.NOTHING_TO_BUILD


def start_obstacle(position: Position, player: Player, base: i64, turret: i64) -> i64:
    if not player.holds(BASE, base) or not player.holds(TURRET, turret):
        return obstacles.TILE_NOT_HELD
    return _plot_obstacle(position, player, position.sections + 2)


def add_obstacle(position: Position, player: Player, kind: i64, face: i64, index: i64) -> i64:
    if not player.holds(kind, face):
        return obstacles.TILE_NOT_HELD
    if index >= player.tower_count:
        return obstacles.NO_SUCH_TOWER
    found = _tower_obstacle(player.towers[index], kind, tiles.colour(face))
    return found if found != NONE else _plot_obstacle(position, player, position.sections + 1)


def done_obstacle(position: Position) -> i64:
    return NONE if position.sections else obstacles.NOTHING_BUILT


def list_steps(position: Position, player: Player, out: vec[i64]) -> i64:
    count = _list_starts(position, player, out)
    if done_obstacle(position) == NONE:
        out[count] = moves.DONE
        count += 1
    if _plot_obstacle(position, player, position.sections + 1) == NONE:
        for index in range(player.tower_count):
            count = _list_additions(player, index, TRUNK, out, count)
            count = _list_additions(player, index, WINDOW, out, count)
            count = _list_additions(player, index, LIT, out, count)
    return count


def _list_starts(position: Position, player: Player, out: vec[i64]) -> i64:
    count: i64 = 0
    bases = player.screen[BASE]
    while bases:
        base = bags.first(bases)
        for gold in range(i64(2)):
            turret = tiles.face(tiles.colour(base), gold)
            if start_obstacle(position, player, base, turret) == NONE:
                out[count] = moves.start(base, turret)
                count += 1
        bases = bags.without(bases, base)
    return count


def _list_additions(player: Player, index: i64, kind: i64, out: vec[i64], count: i64) -> i64:
    faces = _fitting(player, player.towers[index], kind)
    while faces:
        face = bags.first(faces)
        out[count] = moves.add(kind, face, index)
        count += 1
        faces = bags.without(faces, face)
    return count


# What the steps do


def build(position: Position, player: Player, move: i64) -> None:
    if move == moves.DONE:
        plot = plot_for(position, position.sections)
        position.areas.fill_plot(plot)
        player.coins -= plot_cost(plot)
        player.building += prestige(position.setup, position.sections)
        turns.end_turn(position)
    elif moves.kind(move) == moves.START:
        player.start(moves.base_face(move), moves.turret_face(move))
        position.sections += 2
    else:
        player.add(moves.added_kind(move), moves.added_face(move), moves.tower(move))
        position.sections += 1
