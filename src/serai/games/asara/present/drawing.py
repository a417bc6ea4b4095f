"""A view as a coloured board for a terminal. Every colour is also named, so it reads without colour too."""

from collections import Counter
from typing import cast

from rich.box import ROUNDED, SIMPLE_HEAD
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from serai.core.view import View
from serai.games.asara.present.notation import HIDDEN
from serai.games.asara.rules.names import MOST_TOWERS, TALLEST, TOWER_COLOURS
from serai.games.asara.rules.setup import Setup
from serai.games.asara.shapes import AsaraArea, AsaraBoard, AsaraPlayer, AsaraSection, AsaraTower, AsaraWorker

SAND = "#c8963e"
GOLD = "✦"
CARD_STYLES = {
    "blue": "#ffffff on #2563b8",
    "green": "#ffffff on #27803f",
    "orange": "#000000 on #f08c2e",
    "purple": "#ffffff on #8145b5",
    "yellow": "#000000 on #f2d43d",
    HIDDEN: "#ffffff on #6b6b6b",
}
STONE_STYLES = {
    "brown": "#ffffff on #87552b",
    "green": "#ffffff on #2b7550",
    "red": "#ffffff on #b8362d",
    "black": "#ffffff on #34343c",
    "white": "#000000 on #e6e0d0",
}
SECTIONS = {"turret": " ╱▲╲ ", "window": "│ ∩ │", "trunk": "│ ≡ │", "base": "┴─Π─┴"}  # noqa: RUF001
LIT_WINDOW = "│ ☼ │"


def draw(setup: Setup, view: View) -> RenderableType:
    board = cast(AsaraBoard, view["board"])
    players = [_player(board, seat, seat == view["seat"]) for seat in range(len(board["players"]))]
    city = Group(_markets(setup, board), "", _areas(setup, board), *_sighting(board))
    moment = "the game is over" if board["turn"] is None else f"seat {board['turn']['seat']} to {board['phase']}"
    title = f"Asara · year {board['year']} of {setup.years} · {moment}"
    legend = f"tallest of all {_prizes(setup, TALLEST)} · most towers {_prizes(setup, MOST_TOWERS)} · {GOLD} gold"
    legend += " · ☼ lit" if setup.lit_windows else ""
    return Group(Panel(city, ROUNDED, title=title, subtitle=legend, border_style=SAND), *players)


def _markets(setup: Setup, board: AsaraBoard) -> Table:
    table = Table("Market", box=SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for colour, name in enumerate(TOWER_COLOURS):
        table.add_column(Text(f" {name} {setup.prices[colour]} ", STONE_STYLES[name]))
    table.add_column("pile", justify="right")
    for kind, offer in board["markets"].items():
        cells = [_stock([tile for tile in offer if tile.startswith(name)], name) for name in TOWER_COLOURS]
        table.add_row(kind, *cells, str(board["piles"][kind]))
    table.add_row("prizes", *(_prizes(setup, colour) for colour in range(len(TOWER_COLOURS))), style="dim")
    return table


def _prizes(setup: Setup, contest: int) -> str:
    return f"{setup.first_prizes[contest]}/{setup.second_prizes[contest]}"


def _stock(tiles: list[str], colour: str) -> Text:
    """A mark for each tile of one colour."""
    return Text(" ").join(Text(GOLD if tile.endswith("gold") else "■", STONE_STYLES[colour]) for tile in tiles)


def _areas(setup: Setup, board: AsaraBoard) -> Table:
    table = Table("Area", "Terms", "Workers, with their seats", box=SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name, area in board["areas"].items():
        table.add_row(name, Text(_terms(setup, board, name), "dim"), _slots(name, area))
    return table


def _terms(setup: Setup, board: AsaraBoard, area: str) -> str:
    draws = ", ".join(f"{draw.keep} of {draw.see} for {draw.cost}" for draw in setup.edition.lit.draws)
    return {
        "lit": f"{draws}\npile {board['piles'].get('lit')}",
        "bank": f"take {_figures(list(setup.bank_payouts))}",
        "patronage": "move first",
        "spies": f"pay {_figures(list(setup.spy_fees))}",
        "recruit": f"pay {_figures(list(setup.recruit_fees))} for {setup.recruits}",
        "build": "pay the plot's number",
        "coin": f"take {setup.coin_payout}",
    }.get(area, "buy a tile")


def _figures(amounts: list[int]) -> str:
    return ", ".join(map(str, amounts))


def _slots(name: str, area: AsaraArea) -> Text:
    workers = [_worker(worker) for worker in area["workers"]]
    if name == "build":
        taken = {worker["plot"] for worker in area["workers"]}
        vacant = [f"({plot})" for plot in range(1, (area["slots"] or 0) + 1) if plot not in taken]
    else:
        vacant = ["○"] * ((area["slots"] or 0) - len(workers))
    return Text(" ").join([*workers, *(Text(slot, "dim") for slot in vacant)])


def _worker(worker: AsaraWorker) -> Text:
    cards = Text("+").join(Text(card, CARD_STYLES[card]) for card in worker["cards"])
    return Text.assemble(f"{worker['seat']}:", cards)


def _sighting(board: AsaraBoard) -> list[Text]:
    turn = board["turn"]
    if turn is None or not turn["seen"] or HIDDEN in turn["seen"]:
        return []
    return [Text.assemble(("\nYou see ", "bold"), _tiles(turn["seen"]))]


def _tiles(tiles: list[str]) -> Text:
    return Text(" ").join(
        _chip(tile, count, STONE_STYLES[tile.split("-")[0]]) for tile, count in Counter(tiles).items()
    )


def _chip(name: str, count: int, style: str) -> Text:
    return Text(name if count == 1 else f"{name}×{count}", style)  # noqa: RUF001


def _player(board: AsaraBoard, seat: int, own: bool) -> Panel:
    player = board["players"][seat]
    facts = [f"Seat {seat}{' (you)' if own else ''}", f"prestige {player['prestige']}", f"cards {player['hand_size']}"]
    if player["coins"] is not None:
        facts.append(f"coins {player['coins']}")
    if board["patronage"] == seat:
        facts.append("patronage")
    moving = board["turn"] is not None and board["turn"]["seat"] == seat
    body = Group(_skyline(player["towers"]), *_belongings(player))
    return Panel(body, ROUNDED, title=" · ".join(facts), title_align="left", border_style=SAND if moving else "dim")


def _belongings(player: AsaraPlayer) -> list[Text]:
    lines = []
    if player["hand"]:
        cards = [_chip(card, count, CARD_STYLES[card]) for card, count in Counter(player["hand"]).items()]
        lines.append(Text.assemble(("Hand   ", "bold"), Text(" ").join(cards)))
    if player["screen"]:
        lines.append(Text.assemble(("Screen ", "bold"), _tiles(player["screen"])))
    return lines


def _skyline(towers: list[AsaraTower]) -> RenderableType:
    if not towers:
        return Text("No towers yet", "dim")
    tallest = max(tower["height"] for tower in towers)
    return Columns([_tower(number, tower, tallest) for number, tower in enumerate(towers, start=1)], padding=(0, 2))


def _tower(number: int, tower: AsaraTower, tallest: int) -> Text:
    sky = [Text()] * (tallest - tower["height"])
    sections = [_section(section, tower["colour"]) for section in reversed(tower["sections"])]
    return Text("\n").join([*sky, *sections, Text(f"{number} {tower['colour']}")])


def _section(section: AsaraSection, colour: str) -> Text:
    shape = LIT_WINDOW if section["lit"] else SECTIONS[section["kind"]]
    ornament = GOLD if section["gold"] and not section["lit"] else ""
    return Text.assemble((shape, STONE_STYLES[colour]), (ornament, f"bold {SAND}"))
