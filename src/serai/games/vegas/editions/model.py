"""The figures of the sheet and the cards, and the limits of what an edition may change."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Final, Literal, Self, TypeAlias, TypeVar

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from serai.core.documents import fold
from serai.core.edition import Edition, Figures, Folded, Whole, edition_files
from serai.core.errors import BadEdition
from serai.core.messages import quoted
from serai.core.mistakes import mistake
from serai.games.vegas.editions.text import MISTAKE

Project: TypeAlias = Literal[
    "edge-cranes",
    "two-street-cranes",
    "all-cranes",
    "showcase-street",
    "six-shows",
    "golf-and-shows",
    "par-fours",
    "limo-trio",
    "six-even",
    "six-odd",
    "two-odd-fours",
    "even-end",
    "two-streets",
    "limo-streets",
    "three-large",
    "three-small",
    "seven-hotels",
    "large-neighbours",
    "four-neighbours",
    "edge-hotels",
    "ten-ribbons",
]
STREET_NAMES: Final = "ABCD"
LOT_NAMES: Final = tuple(f"{street}{avenue}" for street in STREET_NAMES for avenue in range(1, 12))
JUNCTION_NAMES: Final = tuple(f"{road}{junction}" for road in STREET_NAMES for junction in range(12))
MOST_CRANES: Final = 33

Item = TypeVar("Item")


def _lot(text: str) -> str:
    if (name := fold(text).upper()) not in LOT_NAMES:
        raise BadEdition.saying(MISTAKE("no_lot", value=quoted(text)))
    return name


def _junction(text: str) -> str:
    if (name := fold(text).upper()) not in JUNCTION_NAMES:
        raise BadEdition.saying(MISTAKE("no_junction", value=quoted(text)))
    return name


def _distinct(items: tuple[Item, ...]) -> tuple[Item, ...]:
    BadEdition.raise_any(mistake(MISTAKE("listed_twice", item=item)) for item, n in Counter(items).items() if n > 1)
    return items


Lots = Annotated[tuple[Annotated[str, AfterValidator(_lot)], ...], Field(max_length=44), AfterValidator(_distinct)]
Numbers = Annotated[tuple[Annotated[Whole, Field(ge=0, le=17)], ...], Field(max_length=150)]
Boxes = Annotated[Whole, Field(ge=1, le=30)]
Money = Annotated[Whole, Field(ge=0, le=20)]
Points = Annotated[Whole, Field(ge=0, le=99)]
Prize = Annotated[Whole, Field(ge=1, le=99)]
Penalty = Annotated[Whole, Field(ge=-99, le=0)]
Steps = Annotated[tuple[Item, ...], Field(min_length=1, max_length=6)]


class City(Figures):
    cranes: Lots
    stars: Lots
    vip: Lots
    fountain: Lots
    money: Lots
    pars: Annotated[tuple[Annotated[Whole, Field(ge=3, le=5)], ...], Field(min_length=11, max_length=11)]
    airport: Annotated[str, AfterValidator(_junction)]

    @field_validator("cranes")
    @classmethod
    def _leave_room(cls, cranes: tuple[str, ...]) -> tuple[str, ...]:
        if len(cranes) > MOST_CRANES:
            raise BadEdition.saying(MISTAKE("too_many_cranes", limit=MOST_CRANES, count=len(cranes)))
        return cranes

    @field_validator("fountain", "money")
    @classmethod
    def _have_no_other_casino(cls, lots: tuple[str, ...], checked: ValidationInfo) -> tuple[str, ...]:
        taken = checked.data.get("vip", ()) + checked.data.get("fountain", ())
        BadEdition.raise_any(mistake(MISTAKE("two_casinos", lot=lot)) for lot in lots if lot in taken)
        return lots


class Cards(Figures):
    crane: Numbers
    improve: Numbers
    ribbon: Numbers
    limo: Numbers
    show: Numbers

    @model_validator(mode="after")
    def _make_three_stacks(self) -> Self:
        total = sum(len(numbers) for _, numbers in self)
        if total % 3 or not 9 <= total <= 150:
            raise BadEdition.saying(MISTAKE("uneven_stacks", count=total))
        return self


class Ribbons(Figures):
    boxes: Boxes
    refusal: Annotated[Whole, Field(ge=1, le=5)]
    bonus_costs: Annotated[tuple[Boxes, ...], Field(max_length=30)]

    @model_validator(mode="after")
    def _bonuses_fit(self) -> Self:
        if sum(self.bonus_costs) > self.boxes:
            raise BadEdition.saying(MISTAKE("bonuses_past_track", spent=sum(self.bonus_costs), boxes=self.boxes))
        return self


class Columns(Figures):
    ribbons: Steps[tuple[Points, Points, Points]]
    large: Steps[Points]
    small: Steps[Points]
    streak: Steps[Points]
    par3: Steps[Points]
    par4: Steps[Points]
    par5: Steps[Points]
    vip: Steps[Points]
    fountain: Steps[Points]
    stranded: Steps[Penalty]


class ShowColumn(Figures):
    values: Annotated[tuple[Points, ...], Field(min_length=2, max_length=13)]
    debts: Annotated[tuple[Whole, ...], Field(max_length=12), AfterValidator(_distinct)]

    @model_validator(mode="after")
    def _debts_have_boxes(self) -> Self:
        last = len(self.values) - 1
        astray = [box for box in self.debts if not 1 <= box <= last]
        BadEdition.raise_any(mistake(MISTAKE("debt_without_box", box=quoted(box), last=last)) for box in astray)
        return self


class Shows(Figures):
    left: ShowColumn
    right: ShowColumn


class Bank(Figures):
    start: Money
    casino: Money
    loans: tuple[Money, Money, Money]
    penalty: Penalty


class ProjectCard(Figures):
    pile: Annotated[Whole, Field(ge=1, le=3)]
    first: Prize
    later: Prize


class VegasEdition(Edition):
    """The grid, the numbers 0 to 17, the five effects, the three bonuses and the projects' conditions are fixed."""

    files = edition_files(Path(__file__).parent)
    default_name = "serai-1"
    page_default = "serai-2"
    assumed = ("cranes", "stars", "casinos", "pars", "airport", "columns", "shows", "track", "cards")

    game: Annotated[Literal["vegas"], Folded]
    city: City
    cards: Cards
    ribbons: Ribbons
    columns: Columns
    shows: Shows
    bank: Bank
    projects: dict[Project, ProjectCard]

    @field_validator("projects")
    @classmethod
    def _fill_every_pile(cls, projects: dict[Project, ProjectCard]) -> dict[Project, ProjectCard]:
        filled = {card.pile for name, card in projects.items() if name != "three-small"}
        BadEdition.raise_any(mistake(MISTAKE("empty_pile", pile=pile)) for pile in sorted({1, 2, 3} - filled))
        return projects

    def board(self) -> object:
        return self._canonical()["city"]

    def _canonical(self) -> dict[str, Any]:
        figures = super()._canonical()
        lots = [figures["city"][kind] for kind in ("cranes", "stars", "vip", "fountain", "money")]
        for unordered in *lots, *figures["cards"].values(), *(show["debts"] for show in figures["shows"].values()):
            unordered.sort()
        return figures
