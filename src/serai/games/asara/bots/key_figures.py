"""The figures of an edition that set the general weights' dials. After any change here, train those weights again."""

from statistics import fmean

from serai.games.asara.editions.model import AsaraEdition, TowerColour


def key_figures_of(edition: AsaraEdition) -> list[float]:
    """The colours go from the least prize to the greatest, as they do in the traits."""
    scoring = edition.scoring
    colours: list[TowerColour] = sorted(
        (each for _, each in edition.colours), key=lambda each: (each.prizes[0], each.price)
    )
    usual_price = max(1.0, fmean(colour.price for colour in colours))
    return [
        edition.years,
        *(scoring.section, scoring.tower, scoring.ornament, scoring.lit, scoring.patronage),
        1 / scoring.coins_per_point,
        *scoring.tallest,
        *scoring.most_towers,
        usual_price,
        edition.money.income / usual_price,
        edition.money.income / usual_price / edition.cards.hands[0],
        edition.cards.hands[0],
        *(edition.markets.size, edition.markets.slots, edition.build.plots, edition.patronage.slots),
        *(edition.coin.payout, fmean(edition.bank.payouts), len(edition.bank.payouts)),
        *(edition.spies.fees[0], len(edition.spies.fees)),
        *(edition.recruit.cards, fmean(edition.recruit.fees), len(edition.recruit.fees)),
        sum(colour.base.gold + colour.trunk.gold + colour.window.gold + colour.turret.gold for colour in colours),
        sum(_towers(colour) for colour in colours),
        sum(_fillers(colour) for colour in colours),
        *(number for colour in colours for number in (*colour.prizes, colour.price, _towers(colour), _fillers(colour))),
    ]


def _towers(colour: TowerColour) -> int:
    return min(colour.base.plain + colour.base.gold, colour.turret.plain + colour.turret.gold)


def _fillers(colour: TowerColour) -> int:
    return colour.trunk.plain + colour.trunk.gold + colour.window.plain + colour.window.gold
