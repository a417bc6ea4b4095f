"""A view as a neon sheet for the terminal. Every colour has a sign too, so it also reads in plain text."""

from typing import cast

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from serai.core import bits
from serai.core.view import View
from serai.games.vegas.present.from_view import state_from_view
from serai.games.vegas.present.standings import public_standings
from serai.games.vegas.rules import bank, bonuses, golf, grid, hotels, limousine
from serai.games.vegas.rules.grid import AVENUES, STREETS
from serai.games.vegas.rules.names import COLUMN_NAMES, SIDE_NAMES, STREET_NAMES
from serai.games.vegas.rules.projects import progress
from serai.games.vegas.rules.roads import ROAD
from serai.games.vegas.rules.setup import LEFT, Setup
from serai.games.vegas.rules.sheet import Sheet
from serai.games.vegas.rules.state import VegasState
from serai.games.vegas.shapes import VegasBoard

MOST_SHEETS = 4
"""A spectator is drawn this many. The table of scores lists every seat."""

_EFFECT_STYLES = {"crane": "dark_orange", "improve": "green3", "ribbon": "red1", "limo": "cyan2", "show": "magenta1"}
_CASINOS = {"vip": ("V", "magenta1"), "fountain": ("F", "deep_sky_blue1"), "money": ("$", "green3")}
_DRIVEN = "bold cyan2"
_FAINT = "grey50"
_LEGEND = "☆ star  ★ show  V vip  F fountain  $ money  ▒ unbuilt  @ airport  ● limo"


def draw(setup: Setup, view: View) -> RenderableType:
    board = cast(VegasBoard, view["board"])
    state = state_from_view(setup, view)
    seats = range(min(state.players, MOST_SHEETS)) if view["seat"] is None else [view["seat"]]
    sheets = [_sheet(state, seat, board) for seat in seats]
    return Group(_offer(board), *sheets, Text(_LEGEND, _FAINT), _scores(state, view))


def _offer(board: VegasBoard) -> Text:
    if board["phase"] == "vote":
        return Text("The vote: borrow or decline", "bold")
    if board["phase"] == "over":
        return Text(f"The game ended after round {board['round']}, and the loan is {board['loan']}", "bold")
    line = Text.assemble((f"Round {board['round']}", "bold"))
    for index, pair in enumerate(board["pairs"], 1):
        line.append(f"  {index}:")
        line.append(f" {pair['number']} {pair['effect']} ", f"bold black on {_EFFECT_STYLES[pair['effect']]}")
        line.append(f"›{pair['next_effect']}", _FAINT)  # noqa: RUF001
    return line


def _sheet(state: VegasState, seat: int, board: VegasBoard) -> Panel:
    sheet = state.sheets[seat]
    lines = [_row("", [Text(str(avenue + 1), _FAINT) for avenue in range(AVENUES)])]
    lines.append(_row("par", [_hole(sheet, avenue) for avenue in range(AVENUES)]))
    for street in range(STREETS):
        lines += _street(sheet, street)
    lines.append(_row("", [_hotel(sheet, avenue, state.hotels_taken) for avenue in range(AVENUES)]))
    lines += [Text(), _ribbons(sheet), *(_shows(sheet, side) for side in range(len(SIDE_NAMES))), Text()]
    parts = Group(*lines, _columns(sheet), Text(), *_projects(state, sheet, board))
    return Panel(parts, title=f"Seat {seat}", title_align="left", border_style="magenta1", width=76)


def _row(label: str, cells: list[Text], crossings: int = 0) -> Text:
    """Eleven cells. The limousine drives between them where it crosses the street."""
    line = Text.assemble((f"{label:<3}", "bold"))
    line.no_wrap = True
    for junction in range(ROAD):
        line.append("┃" if bits.has(crossings, junction) else " ", _DRIVEN)
        if junction < AVENUES:
            cells[junction].align("center", 5)
            line.append_text(cells[junction])
    return line


def _street(sheet: Sheet, street: int) -> list[Text]:
    lots = bits.listed(grid.street_lots(street))
    crossings = sheet.limo.crossed >> (street - 1) * ROAD if street else 0
    return [
        _row(STREET_NAMES[street], [_lot(sheet, lot) for lot in lots], crossings),
        _row("", [_signs(sheet, lot) for lot in lots], crossings),
        _road(sheet, street),
    ]


def _lot(sheet: Sheet, lot: int) -> Text:
    if bits.has(sheet.unbuilt, lot):
        return Text("▒▒▒▒▒", "dark_orange")
    if bits.has(sheet.open, lot):
        return Text(str(sheet.number(lot)), "bold yellow1 on purple4")
    return Text("·", "grey70 on grey19")


def _signs(sheet: Sheet, lot: int) -> Text:
    signs = Text()
    if bits.has(sheet.setup.stars, lot):
        signs.append("★" if bits.has(sheet.staged, lot) else "☆", "gold1")
    for kind, (sign, style) in _CASINOS.items():
        if bits.has(getattr(sheet.setup, kind), lot):
            signs.append(f"{sign}✓" if bits.has(limousine.served(sheet), lot) else sign, style)
    return signs


def _road(sheet: Sheet, street: int) -> Text:
    limo = sheet.limo
    line = Text("   ", no_wrap=True)
    for avenue in range(ROAD):
        junction = street * ROAD + avenue
        sign = "@" if junction == limo.airport else "●" if junction == limo.at else "+"
        line.append(sign, _DRIVEN if bits.has(limo.visited, junction) else _FAINT)
        if avenue < AVENUES:
            is_driven = bits.has(limo.passed, grid.lot_at(street, avenue))
            line.append("━━━━━" if is_driven else "─────", _DRIVEN if is_driven else _FAINT)
    return line


def _hole(sheet: Sheet, hole: int) -> Text:
    par = sheet.setup.edition.city.pars[hole]
    if bits.has(sheet.holes, hole):
        return Text(f"({par})", "bold green3")
    return Text(str(par), "green4") if golf.is_in_play(sheet, hole) else Text("x", _FAINT)


def _hotel(sheet: Sheet, avenue: int, taken: int) -> Text:
    if bits.has(sheet.large_hotels, avenue):
        return Text("HOTEL", "bold black on gold1")
    if bits.has(sheet.small_hotels, avenue):
        return Text("hotel", "gold1")
    return Text("" if hotels.large_among(bits.bit(avenue), taken) else "small", _FAINT)


def _ribbons(sheet: Sheet) -> Text:
    setup = sheet.setup
    boxes = "▪" * sheet.spent + "■" * sheet.unspent() + "□" * (setup.boxes - sheet.ribbons)
    scissors = sum(setup.bonus_costs)
    bonus = f", next bonus {bonuses.cost(sheet)}" if bonuses.cost(sheet) else ""
    track = f"{boxes[:scissors]}✂{boxes[scissors:]}"
    return Text.assemble("ribbons     ", (track, "red1"), f"  {sheet.unspent()} unspent{bonus}")


def _shows(sheet: Sheet, side: int) -> Text:
    column = getattr(sheet.setup.edition.shows, SIDE_NAMES[side])
    values = [f"{value}!" if box in column.debts else str(value) for box, value in enumerate(column.values)]
    note = ("  (! debt)", _FAINT) if column.debts else ""
    return Text.assemble(f"show {SIDE_NAMES[side]:<7}", _steps(values, sheet.step(LEFT + side)), note)


def _columns(sheet: Sheet) -> Table:
    table = Table.grid(padding=(0, 2))
    cells: list[Text] = []
    for column, name in enumerate(COLUMN_NAMES):
        values = getattr(sheet.setup.edition.columns, name)
        texts = ["/".join(map(str, value)) if isinstance(value, tuple) else str(value) for value in values]
        cells += [Text(name.ljust(10)), _steps(texts, sheet.step(column))]
    half = len(cells) // 2
    for start in range(0, half, 2):
        table.add_row(*cells[start : start + 2], *cells[half + start : half + start + 2])
    return table


def _steps(values: list[str], current: int) -> Text:
    steps = [Text(value, _FAINT) for value in values]
    steps[current] = Text(f"[{values[current]}]", "bold gold1")
    return Text(" ").join(steps)


def _projects(state: VegasState, sheet: Sheet, board: VegasBoard) -> list[Text]:
    lines = []
    for pile, card in enumerate(board["projects"]):
        have, need = progress(sheet, state.projects[pile])
        prizes = _steps([str(card["first"]), str(card["later"])], int(card["taken"]))
        status = (f"scored {sheet.prize(pile)}", "bold green3") if sheet.prize(pile) else f"{have} of {need}"
        lines.append(Text.assemble(f"project {pile + 1}   {card['name']:<19}", prizes, "  ", status))
    money = f"debts {bank.own_debts(sheet)}, money {bank.money(sheet)} before the loan"
    return [*lines, Text(f"bank        {money}")]


def _scores(state: VegasState, view: View) -> Table:
    standings = public_standings(state)
    table = Table("seat", *standings[0]["lines"], "total", box=None, padding=(0, 1, 0, 0), header_style=_FAINT)
    for column in table.columns:
        column.justify = "right"
    for seat, standing in enumerate(standings):
        cells = [seat, *standing["lines"].values(), standing["total"]]
        table.add_row(*map(str, cells), style="bold" if seat == view["seat"] else None)
    return table
