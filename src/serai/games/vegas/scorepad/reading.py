"""A finished game as people type it, read into sheets. What no game could have left on a sheet is refused."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError

from serai.core import bits
from serai.core.documents import first_problem, fold
from serai.core.edition import Figures, Folded
from serai.core.errors import BadFile
from serai.core.messages import quoted
from serai.games.vegas.rules import bonuses, golf, grid, hotels, limousine, obstacles, writing
from serai.games.vegas.rules.cards import NUMBERS
from serai.games.vegas.rules.grid import AVENUES, STREETS
from serai.games.vegas.rules.names import (
    COLUMN_NAMES,
    DIRECTION_NAMES,
    JUNCTION_NAMES,
    LOT_NAMES,
    SIDE_NAMES,
    STREET_NAMES,
    Column,
    Side,
)
from serai.games.vegas.rules.projects import PILES
from serai.games.vegas.rules.roads import Limo, beyond
from serai.games.vegas.rules.setup import LEFT, Setup, avenues_numbered, set_of
from serai.games.vegas.rules.sheet import Sheet

_SEPARATORS = re.compile(r"[\s,;、]+")


def _whole_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"it must be a whole number, not {str(value).lower()}")
    return fold(value) if isinstance(value, str) else value


def _joined(value: object) -> object:
    """A street or a route may also be typed as a list."""
    return " ".join(map(str, value)) if isinstance(value, list) else value


Count = Annotated[int, Field(ge=0, le=999), BeforeValidator(_whole_number)]
Avenue = Annotated[int, Field(ge=1, le=AVENUES), BeforeValidator(_whole_number)]
Words = Annotated[str, Field(max_length=200), Folded, BeforeValidator(_joined)]


class Player(Figures):
    name: Annotated[str, Field(max_length=100, coerce_numbers_to_str=True)] = ""
    streets: list[Words]
    borrowed: Annotated[bool, Folded] = False
    ribbons: Count = 0
    bonuses: Count | None = None
    shows: dict[Side, Count] = Field(default_factory=dict)
    improved: dict[Column, Count] = Field(default_factory=dict)
    large_hotels: Annotated[list[Avenue], Field(max_length=AVENUES)] = Field(default_factory=list)
    golf: Annotated[list[Avenue], Field(max_length=2)] = Field(default_factory=list)
    limo: Words = ""
    projects: Annotated[list[Count], Field(max_length=PILES)] = Field(default_factory=list)


class ScoreFile(Figures):
    game: str
    players: Annotated[list[dict[str, Any]], Field(min_length=1, max_length=50)]


def read_players(document: Mapping[str, Any], setup: Setup) -> list[tuple[Player, Sheet]]:
    try:
        entries = ScoreFile.model_validate(document).players
    except ValidationError as invalid:
        raise BadFile(first_problem(invalid)) from None
    return [_read_player(entry, f"Player {seat + 1}", setup) for seat, entry in enumerate(entries)]


def _read_player(entry: Mapping[str, Any], unnamed: str, setup: Setup) -> tuple[Player, Sheet]:
    name = str(entry.get("name") or "").strip() or unnamed
    who = quoted(name).strip("'")
    try:
        given = {key: value for key, value in entry.items() if value is not None}
        player = Player.model_validate(given).model_copy(update={"name": name})
        return player, _sheet_of(player, setup)
    except ValidationError as invalid:
        raise BadFile(f"{who}: {first_problem(invalid).replace('.[key]', '')}") from None
    except BadFile as cause:
        raise BadFile(f"{who}: {cause}") from None


def _sheet_of(player: Player, setup: Setup) -> Sheet:
    sheet = Sheet(setup)
    if len(player.streets) != STREETS:
        raise BadFile(f"streets: there must be {STREETS}, from A to D, not {len(player.streets)}")
    for street, text in enumerate(player.streets):
        _write_street(sheet, street, [word for word in _SEPARATORS.split(text) if word])
    _mark_ribbons(sheet, player)
    _move_columns_on(sheet, player)
    _build_hotels(sheet, player.large_hotels)
    _circle_holes(sheet, player.golf)
    _drive(sheet.limo, _SEPARATORS.sub("", player.limo))
    _score_projects(sheet, player.projects)
    return sheet


def _write_street(sheet: Sheet, street: int, words: list[str]) -> None:
    place = f"street {STREET_NAMES[street]}"
    if len(words) != AVENUES:
        raise BadFile(f"{place}: it must have {AVENUES} lots, not {len(words)}")
    for lot, word in enumerate(words, grid.lot_at(street, 0)):
        if word == "#":
            if not bits.has(sheet.setup.cranes, lot):
                raise BadFile(f"{place}: {LOT_NAMES[lot]} has no crane, so it cannot be unbuilt: '.' is an empty lot")
            continue
        sheet.unbuilt &= ~bits.bit(lot)
        if word.isdecimal() and int(word) < NUMBERS:
            _write_number(sheet, lot, int(word), place)
        elif word != ".":
            raise BadFile(f"{place}: {LOT_NAMES[lot]} must be a number from 0 to 17, '.' or '#', not {quoted(word)}")


def _write_number(sheet: Sheet, lot: int, number: int, place: str) -> None:
    west = sheet.open_west_of(lot)
    if not writing.obstacle(sheet, lot, number):
        writing.write(sheet, lot, number)
    elif number == sheet.number(west) and west == lot - 1:
        bonuses.copy(sheet, west, lot)
    else:
        cause = f"the {number} at {LOT_NAMES[lot]} must be greater than the {sheet.number(west)} at {LOT_NAMES[west]}"
        raise BadFile(f"{place} is out of order: {cause}")


def _mark_ribbons(sheet: Sheet, player: Player) -> None:
    if player.ribbons > sheet.setup.boxes:
        raise BadFile(f"ribbons: the track has {sheet.setup.boxes} boxes, not {player.ribbons}")
    sheet.ribbons = player.ribbons
    if player.bonuses is None:
        return
    for _ in range(player.bonuses):
        if bonuses.cost(sheet) == bonuses.NO_BONUS:
            raise BadFile(f"bonuses: at most {sheet.bonuses} can be taken, not {player.bonuses}")
        bonuses.take(sheet)
    if sheet.unspent() < 0:
        raise BadFile(f"bonuses: taking {sheet.bonuses} spends {sheet.spent} boxes, but ribbons is {sheet.ribbons}")
    if (copies := bits.count(sheet.copies)) > sheet.bonuses:
        raise BadFile(f"bonuses: every copy is a bonus, so it must be at least {copies}, not {sheet.bonuses}")


def _move_columns_on(sheet: Sheet, player: Player) -> None:
    for name, steps in player.improved.items():
        _move_on(sheet, COLUMN_NAMES.index(name), steps, f"improved.{name}")
    for side, boxes in player.shows.items():
        _move_on(sheet, LEFT + SIDE_NAMES.index(side), boxes, f"shows.{side}")
    staged, stars = sum(player.shows.values()), bits.count(sheet.open & sheet.setup.stars)
    if staged > stars:
        raise BadFile(f"shows: each needs an open star lot, and there are {stars} for {staged}")


def _move_on(sheet: Sheet, column: int, steps: int, place: str) -> None:
    if steps > (most := sheet.setup.last_steps[column]):
        raise BadFile(f"{place}: the column ends after {most}, so it cannot be {steps}")
    sheet.move_on(column, steps)


def _build_hotels(sheet: Sheet, large: list[int]) -> None:
    for avenue in large:
        if large.count(avenue) > 1:
            raise BadFile(f"large_hotels: avenue {avenue} is listed twice")
        if empty := grid.avenue_lots(avenue - 1) & ~sheet.open:
            raise BadFile(f"large_hotels: avenue {avenue} is not full: {LOT_NAMES[bits.lowest(empty)]} has no number")
    hotels.build(sheet, ~avenues_numbered(large))


def _circle_holes(sheet: Sheet, ends: list[int]) -> None:
    if ends and ends[0] > ends[-1]:
        raise BadFile(f"golf: the westmost hole comes first, so write {sorted(ends)}")
    holes = set_of(range(ends[0] - 1, ends[-1])) if ends else 0
    if empty := holes & ~sheet.open:
        raise BadFile(f"golf: {LOT_NAMES[bits.lowest(empty)]} has no number, so its hole cannot be circled")
    golf.set_holes(sheet, holes)


def _drive(limo: Limo, route: str) -> None:
    for stretch, letter in enumerate(route, 1):
        place = f"limo: stretch {stretch}"
        if letter not in DIRECTION_NAMES:
            raise BadFile(f"{place} must be n, e, s or w, not {quoted(letter)}")
        end = beyond(limo.at, DIRECTION_NAMES.index(letter))
        match limousine.stretch_obstacle(limo, limo.at, end):
            case obstacles.LIMO_HOME:
                raise BadFile(f"{place} comes after the limousine is home, when it never moves again")
            case obstacles.NO_ROAD:
                raise BadFile(f"{place} leaves the roads at junction {JUNCTION_NAMES[limo.at]}")
            case obstacles.SAME_STRETCH | obstacles.JUNCTION_VISITED:
                raise BadFile(f"{place} makes the route cross itself: it has visited junction {JUNCTION_NAMES[end]}")
        limo.enter(end)
    if len(route) % 2:
        raise BadFile(f"limo: every move drives two stretches, so the route cannot have {len(route)}")


def _score_projects(sheet: Sheet, points: list[int]) -> None:
    for pile, prize in enumerate(points):
        cards = [card for card in sheet.setup.edition.projects.values() if card.pile == pile + 1]
        prizes = sorted({0, *(card.first for card in cards), *(card.later for card in cards)})
        if prize not in prizes:
            raise BadFile(f"projects: pile {pile + 1} scores one of {', '.join(map(str, prizes))}, not {prize}")
        sheet.score_project(pile, prize)
