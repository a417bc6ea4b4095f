"""A finished game as people type it, read into sheets. What no game could have left on a sheet is refused."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from serai.core import bits
from serai.core.edition import Folded, Whole
from serai.core.messages import Message, Mistake, quoted
from serai.core.mistakes import mistake
from serai.core.score_file import PlayerEntry, ScoreReader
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
from serai.games.vegas.scorepad.text import MISTAKE, PLACE

_SEPARATORS = re.compile(r"[\s,;、]+")


def _joined(value: object) -> object:
    """A street or a route may also be typed as a list."""
    return " ".join(map(str, value)) if isinstance(value, list) else value


def _street(index: int) -> Message:
    return PLACE("street", street=STREET_NAMES[index] if index < STREETS else index + 1)


Count = Annotated[Whole, Field(ge=0, le=999)]
Avenue = Annotated[Whole, Field(ge=1, le=AVENUES)]
Words = Annotated[str, Field(max_length=200), Folded, BeforeValidator(_joined)]


class Player(PlayerEntry):
    entry_names: ClassVar = {"streets": _street}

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


class _Reader(ScoreReader[Player, Sheet]):
    model = Player
    most_players = 50

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def holdings(self, player: Player, unread: set[str | int]) -> tuple[Sheet, list[Mistake]]:
        sheet = Sheet(self._setup)
        mistakes = list(_write_streets(sheet, player.streets))
        if not mistakes:  # These are judged by the streets, so a mistake there would be told again.
            mistakes += _count_shows(sheet, player)
            mistakes += _build_hotels(sheet, player.large_hotels)
            mistakes += _circle_holes(sheet, player.golf)
        if "ribbons" not in unread:
            mistakes += _mark_ribbons(sheet, player)
        mistakes += _move_columns_on(sheet, player)
        mistakes += [mistake(wrong, "limo") for wrong in _drive(sheet.limo, _SEPARATORS.sub("", player.limo))]
        mistakes += _score_projects(sheet, player.projects)
        return sheet, mistakes


def read_players(document: Mapping[str, Any], setup: Setup) -> list[tuple[Player, Sheet]]:
    return _Reader(setup).read(document)


def read_sheet(player: Player, setup: Setup) -> tuple[Sheet, list[Mistake]]:
    """One player's sheet as far as it can be read, and the mistakes in it."""
    return _Reader(setup).holdings(player, set())


def _write_streets(sheet: Sheet, streets: list[str]) -> Iterator[Mistake]:
    if len(streets) != STREETS:
        yield mistake(MISTAKE("street_count", count=len(streets)), "streets")
        return
    for street, text in enumerate(streets):
        words = [word for word in _SEPARATORS.split(text) if word]
        yield from (mistake(wrong, "streets", street) for wrong in _write_street(sheet, street, words))


def _write_street(sheet: Sheet, street: int, words: list[str]) -> Iterator[Message]:
    if len(words) != AVENUES:
        yield MISTAKE("lot_count", count=len(words))
        return
    for lot, word in enumerate(words, grid.lot_at(street, 0)):
        if word == "#":
            if not bits.has(sheet.setup.cranes, lot):
                yield MISTAKE("no_crane", lot=LOT_NAMES[lot])
            continue
        sheet.unbuilt &= ~bits.bit(lot)
        if word.isdecimal() and int(word) < NUMBERS:
            yield from _write_number(sheet, lot, int(word))
        elif word != ".":
            yield MISTAKE("not_a_lot", lot=LOT_NAMES[lot], value=quoted(word))


def _write_number(sheet: Sheet, lot: int, number: int) -> Iterator[Message]:
    west = sheet.open_west_of(lot)
    if not writing.obstacle(sheet, lot, number):
        writing.write(sheet, lot, number)
    elif number == sheet.number(west) and west == lot - 1:
        bonuses.copy(sheet, west, lot)
    else:
        yield MISTAKE("out_of_order", number=number, lot=LOT_NAMES[lot], least=sheet.number(west), west=LOT_NAMES[west])


def _mark_ribbons(sheet: Sheet, player: Player) -> Iterator[Mistake]:
    if player.ribbons > sheet.setup.boxes:
        yield mistake(MISTAKE("past_track", boxes=sheet.setup.boxes, count=player.ribbons), "ribbons")
        return
    sheet.ribbons = player.ribbons
    if player.bonuses is None:
        return
    for _ in range(player.bonuses):
        if bonuses.cost(sheet) == bonuses.NO_BONUS:
            yield mistake(MISTAKE("too_many_bonuses", limit=sheet.bonuses, count=player.bonuses), "bonuses")
            return
        bonuses.take(sheet)
    if sheet.unspent() < 0:
        yield mistake(
            MISTAKE("unpaid_bonuses", count=sheet.bonuses, spent=sheet.spent, ribbons=sheet.ribbons), "bonuses"
        )
    if (copies := bits.count(sheet.copies)) > sheet.bonuses:
        yield mistake(MISTAKE("too_few_bonuses", copies=copies, count=sheet.bonuses), "bonuses")


def _move_columns_on(sheet: Sheet, player: Player) -> Iterator[Mistake]:
    for name, steps in player.improved.items():
        yield from _move_on(sheet, COLUMN_NAMES.index(name), steps, "improved", name)
    for side, boxes in player.shows.items():
        yield from _move_on(sheet, LEFT + SIDE_NAMES.index(side), boxes, "shows", side)


def _move_on(sheet: Sheet, column: int, steps: int, *place: str) -> Iterator[Mistake]:
    if steps > (most := sheet.setup.last_steps[column]):
        yield mistake(MISTAKE("past_column", limit=most, count=steps), *place)
    else:
        sheet.move_on(column, steps)


def _count_shows(sheet: Sheet, player: Player) -> Iterator[Mistake]:
    staged, stars = sum(player.shows.values()), bits.count(sheet.open & sheet.setup.stars)
    if staged > stars:
        yield mistake(MISTAKE("too_few_stars", stars=stars, count=staged), "shows")


def _build_hotels(sheet: Sheet, large: list[int]) -> Iterator[Mistake]:
    for avenue in dict.fromkeys(large):
        if large.count(avenue) > 1:
            yield mistake(MISTAKE("avenue_twice", avenue=avenue), "large_hotels")
        if empty := grid.avenue_lots(avenue - 1) & ~sheet.open:
            yield mistake(MISTAKE("avenue_not_full", avenue=avenue, lot=LOT_NAMES[bits.lowest(empty)]), "large_hotels")
    hotels.build(sheet, ~avenues_numbered(large))


def _circle_holes(sheet: Sheet, ends: list[int]) -> Iterator[Mistake]:
    if ends and ends[0] > ends[-1]:
        yield mistake(MISTAKE("holes_reversed", west=ends[-1], east=ends[0]), "golf")
    holes = set_of(range(min(ends) - 1, max(ends))) if ends else 0
    if empty := holes & ~sheet.open:
        yield mistake(MISTAKE("empty_hole", lot=LOT_NAMES[bits.lowest(empty)]), "golf")
    else:
        golf.set_holes(sheet, holes)


def _drive(limo: Limo, route: str) -> Iterator[Message]:
    """The route is followed no further than its first mistake."""
    for stretch, letter in enumerate(route, 1):
        if letter not in DIRECTION_NAMES:
            yield MISTAKE("no_direction", stretch=stretch, value=quoted(letter))
            return
        end = beyond(limo.at, DIRECTION_NAMES.index(letter))
        match limousine.stretch_obstacle(limo, limo.at, end):
            case obstacles.LIMO_HOME:
                yield MISTAKE("after_home", stretch=stretch)
            case obstacles.NO_ROAD:
                yield MISTAKE("off_road", stretch=stretch, junction=JUNCTION_NAMES[limo.at])
            case obstacles.SAME_STRETCH | obstacles.JUNCTION_VISITED:
                yield MISTAKE("route_crosses", stretch=stretch, junction=JUNCTION_NAMES[end])
            case _:
                limo.enter(end)
                continue
        return
    if len(route) % 2:
        yield MISTAKE("odd_route", count=len(route))


def _score_projects(sheet: Sheet, points: list[int]) -> Iterator[Mistake]:
    for pile, prize in enumerate(points):
        cards = [card for card in sheet.setup.edition.projects.values() if card.pile == pile + 1]
        prizes = sorted({0, *(card.first for card in cards), *(card.later for card in cards)})
        if prize in prizes:
            sheet.score_project(pile, prize)
        else:
            yield mistake(MISTAKE("no_such_prize", pile=pile + 1, choices=prizes, value=prize), "projects")
