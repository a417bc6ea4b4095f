"""What strong play does, and what a bot loses when it is barred from one thing.

It writes the figures of a game's strategy page. For Vegas it also prints how well the sheet is balanced. Each batch
adds three games or more to every measurement and writes the file again, so a run that is stopped leaves true figures.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import fmean

import serai
from serai.arena.statistics import mean_interval, paired_interval
from serai.bots.ladder import levels_of
from serai.bots.planner import WORST, Plan
from serai.bots.styled import StyledSearch
from serai.core.rng import Rng, derive_seed

PAGES = Path(__file__).parents[1] / "web/src/games"
EDITIONS = {"asara": "serai-1", "vegas": "serai-2"}
PLAYERS = 3
BUDGET = 300
BARRED_BEAM = 10
"""A barred bot looks at more beginnings of a turn, since the best may be good only for what it may not do."""
MIDDLE_LEVEL = "clever"
RARE_PERCENT = 8


@dataclass(frozen=True)
class Bar:
    """Moves that a bot makes only if it has no other way to play its turn."""

    pattern: str
    before_year: int | None = None

    def forbids(self, move, view):
        applies = self.before_year is None or view["board"]["year"] < self.before_year
        return applies and re.match(self.pattern, move) is not None


BARS = {
    "asara": {
        "early": Bar("place build", before_year=3),
        "height": Bar("buy .*-(trunk|window)"),
        "gold": Bar("buy .*-gold"),
        "dear": Bar("buy (white|black)"),
        "cheap": Bar("buy (brown|green)"),
        "recruit": Bar("place recruit"),
        "bank": Bar("place bank"),
        "spies": Bar("place spies"),
        "patronage": Bar("place patronage"),
    },
    "vegas": {
        **{effect: Bar(f"(swap )?{effect}") for effect in ("crane", "improve", "limo", "ribbon", "show")},
        "bonus": Bar(r"swap|copy|write .* [+-]\d"),
    },
}
TABLES = {
    "asara": {"three": (PLAYERS, None, 3)},
    "vegas": {
        "three": (PLAYERS, None, 15),
        "two": (2, None, 5),
        "alone": (1, None, 8),
        "middle": (PLAYERS, MIDDLE_LEVEL, 3),
    },
}
"""Tables with no bar: the players, their level if it is not `strong`, and the games in a batch."""


class BarredSearch(StyledSearch):
    """Its rollouts know nothing of the bar, so it may prepare for a move that it will not be allowed."""

    def __init__(self, view, rng, style, bar):
        super().__init__(view, rng, None, style)
        self._view, self._bar = view, bar

    def candidates(self, width):
        free = super().candidates(width)
        if all(self._allows(plan) for plan in free):
            return free
        planner, found, beam = self.planner, [], [Plan([], WORST, True)]
        planner.judge.open(self.rollouts.dealt, self.seat, planner._drafts[0])
        while beam:
            longer = [plan for start in beam for plan in planner._extend(start, self.seat) if self._allows(plan)]
            found += [plan for plan in longer if not plan.is_open]
            beam = planner._best_of([plan for plan in longer if plan.is_open], BARRED_BEAM)
        return [self.candidate(plan.steps) for plan in planner._best_of(found, width)] or free

    def _allows(self, plan):
        return not any(self._bar.forbids(self.rules.move_texts[step], self._view) for step in plan.steps)


def play(name, players, seed, budget, *, level=None, bars=None):
    """A whole game. `strong` searches once for each plan, and not again at each step. `bars` are by seat."""
    game = serai.new_game(name, players, seed=seed, edition=EDITIONS[name])
    style = replace(levels_of(type(game.rules))["strong"].style, budget=budget)
    rng, bot = Rng(derive_seed(seed, "bots")), serai.bot(level, seed) if level else None
    while not game.is_over:
        seat = game.to_act[0]
        view, bar = game.view(seat), (bars or {}).get(seat)
        if bot:
            moves = [bot.choose(view)]
        else:
            search = BarredSearch(view, rng, style, bar) if bar else StyledSearch(view, rng, None, style)
            moves = search.best(budget)[0].moves
        for move in moves:
            game.play(seat, move)
    return game


def loss(game, seat):
    """How far a seat ended behind the mean of its rivals. With no bar, that is 0 over all the seats."""
    scores = list(game.result().scores)
    own = scores.pop(seat)
    return fmean(scores) - own


def moves_of(game, seat):
    return [event["move"] for event in game.events() if "move" in event and event["seat"] == seat]


class Usage:
    """What the seats did at tables with no bar. A game is one observation, since its seats share a deal."""

    def __init__(self):
        self.games, self.solvent = 0, []
        self.lines, self.habits, self.columns, self.projects = (defaultdict(list) for _ in range(4))

    def add(self, game):
        self.games += 1
        breakdowns, board = game.result().breakdown, game.view(None)["board"]
        moves = [moves_of(game, seat) for seat in range(game.players)]
        for line in breakdowns[0]:
            self.lines[line].append(fmean(points[line] for points in breakdowns))
        if game.name == "asara":
            for habit, start in {"towers": "start", "builds": "place build"}.items():
                self.habits[habit].append(fmean(sum(move.startswith(start) for move in own) for own in moves))
            return
        self.habits["rounds"].append(board["round"])
        self.solvent.append([points["debt"] == 0 for points in breakdowns])
        for column in game.rules.move_texts:
            if column.startswith(("improve ", "show ")):
                used = [column in own or f"swap {column}" in own for own in moves]
                self.columns[column.split()[1]].append(used)
        for pile, project in enumerate(board["projects"]):
            self.projects[project["name"]].append([sheet["projects"][pile] > 0 for sheet in board["sheets"]])

    def habit_figures(self):
        figures = {habit: average(values) for habit, values in self.habits.items()}
        return figures | ({"solvent": rate(self.solvent)} if self.solvent else {})

    def balance(self):
        """The figures by which a Vegas sheet is judged, as the cells of a table's column."""
        points = Counter({line: fmean(values) for line, values in self.lines.items()})
        (largest, most), total = points.most_common(1)[0], points.total()
        rare = [
            f"`{name}` {percentage(met)} in {len(met)}"
            for name, met in self.projects.items()
            if rate(met)["mean"] < RARE_PERCENT
        ]
        return {
            "Games": self.games,
            "Mean score": f"{total:.0f}",
            **{f"`{column}`": percentage(used) for column, used in self.columns.items()},
            "The largest line": f"`{largest}`, {most / total:.1%}",
            "Projects that came up": len(self.projects),
            "Met by under 8%, with games": ", ".join(sorted(rare)) or "None",
        }


def figure(mean, interval, games):
    return {"mean": round(mean, 1), "low": round(interval[0], 1), "high": round(interval[1], 1), "games": games}


def average(values, games=None):
    return figure(fmean(values), mean_interval(values), games or len(values))


def rate(games):
    """The percentage of seats for which something was true, from a list of them for each game."""
    return figure(100 * fmean(map(fmean, games)), [100 * end for end in paired_interval(games)], len(games))


def percentage(games):
    return "{mean:.0f}% ({low:.0f}\N{EN DASH}{high:.0f})".format(**rate(games))


def play_batch(name, budget, batch):
    """The games of each table, and the observations of each bar's loss."""
    tables = {
        table: [play(name, players, derive_seed(batch, f"{table}/{n}"), budget, level=level) for n in range(games)]
        for table, (players, level, games) in TABLES[name].items()
    }
    return tables, {key: barred_losses(name, budget, batch, key) for key in BARS[name]}


def barred_losses(name, budget, batch, key):
    """A game with the barred bot in each seat. Asara's seats differ, so its three share a deal and count as one."""

    def lost(seat, deal):
        return loss(play(name, PLAYERS, derive_seed(batch, deal), budget, bars={seat: BARS[name][key]}), seat)

    if name == "asara":
        return [fmean(lost(seat, key) for seat in range(PLAYERS))]
    return [lost(seat, f"{key}/{seat}") for seat in range(PLAYERS)]


def report(name, budget, batches, out):
    usages, losses = {table: Usage() for table in TABLES[name]}, defaultdict(list)
    for batch, (tables, lost) in enumerate(batches):
        for table, games in tables.items():
            for game in games:
                usages[table].add(game)
        for key, points in lost.items():
            losses[key] += points
        if batch:
            figures = {
                "edition": EDITIONS[name],
                "players": PLAYERS,
                "budget": budget,
                "losses": {key: average(values, PLAYERS * (batch + 1)) for key, values in losses.items()},
                "habits": usages["three"].habit_figures(),
                "lines": {key: average(values) for key, values in usages["three"].lines.items()},
            }
            out.write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
            print(f"\nAfter {batch + 1} batches", flush=True)
            if name == "vegas":
                show_balance(usages)


def show_balance(usages):
    columns = [usage.balance() for usage in usages.values()]
    rows = [["", *usages], *([row, *(str(column[row]) for column in columns)] for row in columns[0])]
    print("\n".join(f"| {' | '.join(row)} |" for row in rows), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=EDITIONS)
    parser.add_argument("--batches", type=int, required=True, help="at least 2")
    parser.add_argument("--budget", type=int, default=BUDGET, help="positions judged for one plan")
    parser.add_argument("--out", type=Path, help="another file than the page's")
    given = parser.parse_args()
    if given.batches < 2 or given.budget < 1:
        parser.error("An interval needs at least 2 batches, and a budget is at least 1")
    with ProcessPoolExecutor(2) as pool:
        played = pool.map(partial(play_batch, given.game, given.budget), range(given.batches))
        report(given.game, given.budget, played, given.out or PAGES / given.game / "strategy/figures.json")
