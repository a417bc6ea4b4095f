"""`serai simulate`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import typer

from serai.cli.arguments import (
    AsJson,
    EditionName,
    GameName,
    OptionPairs,
    RecordFolder,
    Seed,
    parse_names,
    parse_options,
)
from serai.cli.output import console, print_json, printable, progress, table
from serai.cli.records import save_numbered_record
from serai.cli.seating import SeatedBot, fill_seats
from serai.core.game import Game
from serai.core.result import Result
from serai.core.rng import derive_seed
from serai.core.rules import Rules
from serai.games import find_game


def command(
    game: GameName,
    players: Annotated[int | None, typer.Option(help="By default one for each bot named, and at least 2.")] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 10,
    seed: Seed = None,
    bots: Annotated[str, typer.Option(metavar="A,B", help="By seat: levels, or module:Class.")] = "random",
    option: OptionPairs = None,
    edition: EditionName = None,
    out: RecordFolder = None,
    as_json: AsJson = False,
) -> None:
    """Bots play games, each always in the same seat. To compare bots fairly, use `serai arena`."""
    specs = parse_names(bots)
    rules = find_game(game).set_up(max(2, len(specs)) if players is None else players, parse_options(option), edition)
    names = fill_seats(specs, rules.players)
    if out:
        out.mkdir(parents=True, exist_ok=True)
    results = []
    with progress(rules.title, games) as advance:
        for number in range(1, games + 1):
            played = _play(rules, names, None if seed is None else derive_seed(seed, f"game/{number}"))
            results.append(played.result())
            if out:
                save_numbered_record(out, number, {**played.record(), "names": names})
            advance(1)
    seats = [_summary(seat, name, results) for seat, name in enumerate(names)]
    if as_json:
        set_up = {"game": rules.name, "players": rules.players, "games": games, "seed": seed}
        print_json({**set_up, "seats": seats, "results": [asdict(result) for result in results]})
    else:
        _show(f"{rules.title}: {games} {'game' if games == 1 else 'games'}", seats, out)


def _play(rules: Rules, names: list[str], seed: int | None) -> Game:
    game = Game(rules, seed)
    bots = [SeatedBot(name, derive_seed(seed, f"seat/{seat}")) for seat, name in enumerate(names)]
    while not game.is_over:
        seat = game.to_act[0]
        bots[seat].move(game, seat)
    return game


def _summary(seat: int, bot: str, results: Sequence[Result]) -> dict[str, Any]:
    scores = [result.scores[seat] for result in results]
    win_rate = fmean(result.win_shares[seat] for result in results)
    return {"bot": bot, "win_rate": win_rate, "mean_score": fmean(scores), "best_score": max(scores)}


def _show(heading: str, seats: list[dict[str, Any]], out: Path | None) -> None:
    grid = table("seat", "bot", "wins", "mean score", "best score", text_columns=2)
    for index, seat in enumerate(seats):
        figures = f"{seat['win_rate']:.0%}", f"{seat['mean_score']:.1f}", str(seat["best_score"])
        grid.add_row(str(index), seat["bot"], *figures)
    screen = console()
    screen.print(f"{heading}, with records in {printable(out)}\n" if out else f"{heading}\n", soft_wrap=True)
    screen.print(grid)
