"""The edition and the options as the engine's numbers. All states of a set-up share one `Setup`, which is constant."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.options import Options
from serai.core.state import zeros
from serai.games.asara.editions.model import AsaraEdition, TowerColour
from serai.games.asara.rules import bags, tiles
from serai.games.asara.rules.names import BASE, COLOURS, KINDS, MARKETS, TOWER_COLOURS, TURRET

_LONGEST_DRAW: Final[i64] = 6
_DEAREST: Final[i64] = 99


@final
class Setup:
    def __init__(self, players: int, options: Options, edition: AsaraEdition) -> None:
        self.options = options
        self.edition = edition
        self.players: i64 = players
        self.years: i64 = edition.years
        self.lit_windows = bool(options["lit_windows"])
        self.must_follow = options["follow"] == "strict"
        self.search = options["bribery"] == "search"

        self.starting_coins = vec[i64](edition.money.start)
        self.income: i64 = edition.money.income
        self.hand_size: i64 = edition.cards.hands[players - 2]
        self.market_size: i64 = edition.markets.size
        self.slots = vec[i64](_slots(options, edition))
        """By area, up to `build`. An area that is not in play has none."""
        self.coin_payout: i64 = edition.coin.payout
        self.bank_payouts = vec[i64](edition.bank.payouts[:: 1 if options["bank"] == "rising" else -1])
        self.spy_fees = vec[i64](edition.spies.fees)
        self.recruit_fees = vec[i64](edition.recruit.fees)
        self.recruits: i64 = edition.recruit.cards
        self.plots: i64 = edition.build.plots

        draws = {draw.see: draw for draw in edition.lit.draws}
        self.draws = vec[i64](sorted(draws))
        """The numbers of lit windows that may be drawn."""
        self.cheapest_draw: i64 = min([(draw.cost, draw.see) for draw in edition.lit.draws])[1]
        counts = range(_LONGEST_DRAW + 1)
        self.draw_keeps = vec[i64]([draws[count].keep if count in draws else 0 for count in counts])
        """By the number of tiles drawn. 0 if the edition has no such draw."""
        self.draw_costs = vec[i64]([draws[count].cost if count in draws else 0 for count in counts])

        colours: list[TowerColour] = [getattr(edition.colours, name) for name in TOWER_COLOURS]
        prices = [colour.price for colour in colours]
        self.prices = vec[i64](prices)
        self._affordable = _affordable(prices)
        contents = _contents(colours, edition.cards.per_colour)
        self.contents = vec[i64](contents)
        """By pile, the bag of all that it starts with."""
        self.largest_pile: i64 = max([bags.size(bag) for bag in contents])
        self.most_towers: i64 = _most_towers(contents[BASE], contents[TURRET])

        scoring = edition.scoring
        self.section_points: i64 = scoring.section
        self.tower_points: i64 = scoring.tower
        self.ornament_points: i64 = scoring.ornament
        self.lit_points: i64 = scoring.lit
        self.patronage_points: i64 = scoring.patronage
        self.coins_per_point: i64 = scoring.coins_per_point
        prizes = [*[colour.prizes for colour in colours], scoring.tallest, scoring.most_towers]
        self.first_prizes = vec[i64]([first for first, _ in prizes])
        """By contest."""
        self.second_prizes = vec[i64]([second for _, second in prizes])

    def __reduce__(self) -> tuple[object, ...]:
        return Setup, (self.players, self.options, self.edition)

    def price(self, face: i64) -> i64:
        return self.prices[tiles.colour(face)]

    def affordable(self, bag: i64, coins: i64) -> i64:
        """The tiles of a bag that cost no more than the coins."""
        return bag & self._affordable[coins if coins < _DEAREST else _DEAREST]


def _slots(options: Options, edition: AsaraEdition) -> list[int]:
    return [
        *[edition.markets.slots] * MARKETS,
        edition.lit.slots if options["lit_windows"] else 0,
        len(edition.bank.payouts),
        edition.patronage.slots,
        len(edition.spies.fees),
        len(edition.recruit.fees) if options["recruit"] else 0,
        edition.build.plots,
    ]


def _affordable(prices: list[int]) -> vec[i64]:
    filters = zeros(_DEAREST + 1)
    for colour, price in enumerate(prices):
        for coins in range(price, _DEAREST + 1):
            filters[coins] |= tiles.coloured(colour)
    return filters


def _contents(colours: list[TowerColour], cards_per_colour: int) -> list[int]:
    piles = [0] * len(KINDS)
    for colour, figures in enumerate(colours):
        plain, gold = bags.one(tiles.face(colour, 0)), bags.one(tiles.face(colour, 1))
        for kind, counts in enumerate([figures.base, figures.trunk, figures.window, figures.turret]):
            piles[kind] += counts.plain * plain + counts.gold * gold
        piles[-1] += figures.lit * plain
    return [*piles, cards_per_colour * bags.of(range(COLOURS))]


def _most_towers(bases: i64, turrets: i64) -> i64:
    most: i64 = 0
    for colour in range(COLOURS):
        most += min(bags.size(bases & tiles.coloured(colour)), bags.size(turrets & tiles.coloured(colour)))
    return most
