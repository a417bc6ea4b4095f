"""What an edition of Asara may change, and within what limits. `serai-1.toml` says what each figure means."""

from pathlib import Path
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from serai.core.edition import Edition, Figures, Whole, edition_files
from serai.core.errors import BadEdition
from serai.games.asara.editions.text import MISTAKE

Amount = Annotated[Whole, Field(ge=0, le=99)]
Points = Annotated[Whole, Field(ge=0, le=9)]
UpTo15 = Annotated[Whole, Field(ge=1, le=15)]
Slots = Annotated[Whole, Field(ge=1, le=8)]
AmountBySlot = Annotated[tuple[Amount, ...], Field(min_length=1, max_length=6)]


def _first_is_larger(prizes: tuple[int, int]) -> tuple[int, int]:
    if prizes[1] > prizes[0]:
        raise BadEdition.saying(MISTAKE("second_prize", first=prizes[0], second=prizes[1]))
    return prizes


Prizes = Annotated[tuple[Amount, Amount], AfterValidator(_first_is_larger)]


class Money(Figures):
    start: tuple[Amount, Amount, Amount, Amount]
    income: Amount


class Cards(Figures):
    per_colour: UpTo15
    hands: tuple[UpTo15, UpTo15, UpTo15]


class Markets(Figures):
    size: UpTo15
    slots: Slots


class Coin(Figures):
    payout: Amount


class Bank(Figures):
    payouts: AmountBySlot


class Patronage(Figures):
    slots: Slots


class Spies(Figures):
    fees: AmountBySlot


class Recruit(Figures):
    fees: AmountBySlot
    cards: Annotated[Whole, Field(ge=1, le=3)]


class LitDraw(Figures):
    see: Annotated[Whole, Field(ge=1, le=6)]
    keep: Annotated[Whole, Field(ge=1, le=3)]
    cost: Amount

    @model_validator(mode="after")
    def _keeps_only_what_it_sees(self) -> Self:
        if self.keep > self.see:
            raise BadEdition.saying(MISTAKE("keeps_unseen", see=self.see, keep=self.keep))
        return self


class Lit(Figures):
    slots: Annotated[Whole, Field(ge=1, le=4)]
    draws: Annotated[tuple[LitDraw, ...], Field(min_length=1, max_length=3)]

    @model_validator(mode="after")
    def _draws_have_distinct_names(self) -> Self:
        if len({draw.see for draw in self.draws}) < len(self.draws):
            raise BadEdition.saying(MISTAKE("draws_alike"), "draws")
        return self


class Build(Figures):
    plots: Annotated[Whole, Field(ge=2, le=12)]


class Scoring(Figures):
    section: Points
    tower: Points
    ornament: Points
    lit: Points
    patronage: Points
    coins_per_point: Annotated[Whole, Field(ge=1, le=99)]
    tallest: Prizes
    most_towers: Prizes


class TileCounts(Figures):
    plain: Annotated[Whole, Field(ge=0, le=9)]
    gold: Annotated[Whole, Field(ge=0, le=6)]


class TowerColour(Figures):
    price: Amount
    prizes: Prizes
    base: TileCounts
    trunk: TileCounts
    window: TileCounts
    turret: TileCounts
    lit: Annotated[Whole, Field(ge=0, le=6)]


class TowerColours(Figures):
    brown: TowerColour
    green: TowerColour
    red: TowerColour
    black: TowerColour
    white: TowerColour


class AsaraEdition(Edition):
    files: ClassVar = edition_files(Path(__file__).parent)
    default_name = "serai-1"
    page_default = "serai-1"
    assumed = ("tiles", "recruit", "lit")

    years: Annotated[Whole, Field(ge=1, le=6)]
    money: Money
    cards: Cards
    markets: Markets
    coin: Coin
    bank: Bank
    patronage: Patronage
    spies: Spies
    recruit: Recruit
    lit: Lit
    build: Build
    scoring: Scoring
    colours: TowerColours

    @field_validator("recruit")
    @classmethod
    def _has_enough_cards(cls, recruit: Recruit, checked: ValidationInfo) -> Recruit:
        if cards := checked.data.get("cards"):
            recruits, count = len(recruit.fees) * recruit.cards, 5 * cards.per_colour
            for players, hand in enumerate(cards.hands, start=2):
                if (need := players * hand + recruits) > count:
                    figures = {"players": players, "hand": hand, "recruits": recruits, "need": need, "count": count}
                    raise BadEdition.saying(MISTAKE("too_few_cards", **figures))
        return recruit
