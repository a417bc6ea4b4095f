"""How two plans differ by the rules alone. A rival's towers and unbuilt ends can be worked out from the log."""

from collections.abc import Iterator

from serai.core.commentary import Remark
from serai.games.asara.coaching.plan import Plan, heights_of, unbuilt_of
from serai.games.asara.coaching.text import TEXT
from serai.games.asara.present.notation import TILE_TEXTS
from serai.games.asara.rules import bags, building, placing, scoring, tiles, towers
from serai.games.asara.rules.names import (
    AREAS,
    BANK,
    BASE,
    BUILD,
    CARD_COLOURS,
    COIN,
    COLOURS,
    CONTESTS,
    KINDS,
    LIT,
    MARKETS,
    MOST_TOWERS,
    NONE,
    PATRONAGE,
    RECRUIT,
    SPIES,
    TOWER_COLOURS,
    TRUNK,
    TURRET,
    WINDOW,
)
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.state import AsaraState

FEW_SECTIONS = 3
ENDS = (BASE, TURRET)


class Contrast:
    def __init__(self, state: AsaraState, seat: int, played: list[int], better: list[int]) -> None:
        self._state = state
        self._setup = state.setup
        self._seat = seat
        self._own = state.seats[seat]
        self._played = Plan(state, seat, played)
        self._better = Plan(state, seat, better)
        self._year_ends: int = state.setup.years - state.year + 1

    def remarks(self) -> Iterator[Remark]:
        played, better = self._played, self._better
        if played.places:
            yield from self._cards()
            yield from self._coins()
        if played.places and played.area != better.area:
            yield from self._area_chosen()
            yield from self._area_missed()
        if played.bought and played.bought != better.bought:
            yield from self._tile_chosen(*played.bought)
        if better.bought and played.bought != better.bought:
            yield from self._tile_missed(*better.bought)
        yield from self._building()
        yield from self._leads()

    def _cards(self) -> Iterator[Remark]:
        played, better = self._played, self._better
        if bags.size(played.cards) > bags.size(better.cards):
            yield Remark("fault", "cards", 4, TEXT("why_pair", area=AREAS[played.area]))
        elif bags.size(played.cards) < bags.size(better.cards):
            yield Remark("price", "cards", 0, TEXT("why_worth_a_pair"))
        if not played.hand or played.area == RECRUIT:
            return
        is_same_area = played.area == better.area
        for area in (BUILD, *range(MARKETS), BANK) if is_same_area else (BUILD,):
            colour, other = played.follow(area), better.follow(area)
            is_lost = colour != NONE and bags.has(played.cards, colour) and not bags.has(played.hand, colour)
            has_room = placing.vacant_slots(self._state, area) > (area == played.area)
            if is_lost and has_room and (other == NONE or bags.has(better.hand, other)):
                closed = TEXT("why_closed", colour=CARD_COLOURS[colour], area=AREAS[area])
                yield Remark("fault", "cards", 1.5 + (area == BUILD) + 2 * is_same_area, closed)
        if is_same_area and (colour := better.follow(better.area)) != played.follow(played.area):
            count = bags.count(better.hand, colour)
            has_room = placing.vacant_slots(self._state, better.area) > 1
            if has_room and count > bags.count(played.hand, played.follow(played.area)):
                leads = TEXT("why_lead_colour", colour=CARD_COLOURS[colour], area=AREAS[better.area], count=count)
                yield Remark("merit", "cards", 2, leads)

    def _coins(self) -> Iterator[Remark]:
        played, better, coins = self._played, self._better, self._own.coins
        if played.area in (COIN, BANK) and better.area not in (COIN, BANK) and coins >= 2 * max(self._setup.prices):
            idle = TEXT("why_idle_coins", coins=coins, rate=self._setup.coins_per_point)
            yield Remark("fault", "coins", 3, idle)
        if played.hand and played.coins < min(better.coins, coins):
            waiting = min(_buildable(played.player), self._setup.plots)
            if played.coins < waiting:
                yield Remark("fault", "coins", 4, TEXT("why_cannot_pay", coins=played.coins, count=waiting))
            elif played.coins < (price := min(self._setup.prices)):
                yield Remark("fault", "coins", 3, TEXT("why_broke", coins=played.coins, price=price))
        if played.bought and better.bought and better.coins >= played.coins + min(self._setup.prices) > played.coins:
            yield Remark("merit", "coins", 1.2, TEXT("why_cheaper", coins=better.coins - played.coins))

    def _area_chosen(self) -> Iterator[Remark]:
        state, area = self._state, self._played.area
        if area == SPIES and not self._setup.search:
            yield Remark("fault", "buying", 2, TEXT("why_spy", cost=placing.fee(state, SPIES)))
        elif area == PATRONAGE:
            yield Remark("fault", "cards", 2, TEXT("why_patronage_only", points=self._setup.patronage_points))
        elif area in (COIN, BANK) and self._better.area not in (COIN, BANK):
            yield Remark("fault", "coins", 1, TEXT("why_only_coins", payout=placing.payout(state, area)))

    def _area_missed(self) -> Iterator[Remark]:
        state, area = self._state, self._better.area
        if area in (COIN, BANK):
            payout, taken = placing.payout(state, area), placing.payout(state, self._played.area)
            if payout > taken > 0:
                yield Remark("merit", "coins", 4, TEXT("why_more_coins", payout=payout, taken=taken))
            elif not taken:
                yield Remark("merit", "coins", 2.5, TEXT("why_coins", payout=payout, coins=self._own.coins))
        elif area == RECRUIT and self._setup.recruits > bags.size(self._better.cards):
            count, cost = self._setup.recruits, placing.fee(state, RECRUIT)
            recruits = TEXT("why_recruit", count=count, cost=cost) if cost else TEXT("why_recruit_free", count=count)
            yield Remark("merit", "cards", 4, recruits)
        elif area == PATRONAGE:
            yield Remark("merit", "cards", 2, TEXT("why_patronage", points=self._setup.patronage_points))
        elif area == SPIES:
            yield from self._spying()
        elif area == LIT:
            yield Remark("merit", "years", 2, TEXT("why_lit", points=self._setup.lit_points))
        if area not in (COIN, BUILD, PATRONAGE) and placing.vacant_slots(state, area) == 1:
            yield Remark("merit", "cards", 2.2, TEXT("why_last_slot", area=AREAS[area]))

    def _spying(self) -> Iterator[Remark]:
        state, own, kind = self._state, self._own, self._better.pile
        if kind is None:
            return
        about = {"kind": KINDS[kind], "cost": placing.fee(state, SPIES)}
        wanted = [
            TOWER_COLOURS[colour]
            for colour in range(COLOURS)
            if (_spare_ends(own, building.other_end(kind), colour) > 0 if kind in ENDS else heights_of(own, colour))
            and not state.markets[kind] & tiles.coloured(colour)
        ]
        if not placing.has_vacant_slot(state, kind):
            yield Remark("merit", "buying", 3, TEXT("why_spy_for_full", **about))
        elif wanted:
            yield Remark("merit", "buying", 3, TEXT("why_spy_for_colour", **about, colours=wanted))
        else:
            yield Remark("merit", "buying", 1, TEXT("why_look", **about))

    def _tile_chosen(self, kind: int, face: int) -> Iterator[Remark]:
        own, colour, tile = self._own, tiles.colour(face), TILE_TEXTS[kind][face]
        about = {"tile": tile, "colour": TOWER_COLOURS[colour]}
        better, rivals = self._better.bought, self._rival_heights(colour)
        height = max(heights_of(own, colour), default=0)
        if kind in ENDS:
            other = building.other_end(kind)
            if not self._is_half(kind, face):
                return
            if not self._state.markets[other] & tiles.coloured(colour):
                yield Remark("fault", "buying", 4, TEXT("why_no_match", **about, kind=KINDS[other]))
            elif not (better and self._is_half(*better)):
                yield Remark("fault", "buying", 1.5, TEXT("why_half_a_tower", **about, kind=KINDS[other]))
        elif not height and not building.can_start(own, colour):
            yield Remark("fault", "buying", 4, TEXT("why_no_tower", **about))
        elif len(rivals) > 1 and rivals[1] > (reach := self._reach(self._played, colour)):
            yield Remark("fault", "contests", 3, TEXT("why_behind", **about, height=reach))
        elif height > max(rivals, default=0) and not tiles.gold(face):
            yield Remark("fault", "contests", 2, TEXT("why_ahead", **about, height=height))
        elif not tiles.gold(face) and self._year_ends > 1 and not (better and _is_plain_middle(*better)):
            plain = TEXT("why_plain", tile=tile, cost=self._setup.price(face), points=self._setup.section_points)
            yield Remark("fault", "years", 0.5, plain, ("years",))

    def _is_half(self, kind: int, face: int) -> bool:
        """Whether a tile is a base or a turret whose other end the player lacks."""
        return kind in ENDS and _spare_ends(self._own, building.other_end(kind), tiles.colour(face)) <= 0

    def _tile_missed(self, kind: int, face: int) -> Iterator[Remark]:
        own, colour, tile = self._own, tiles.colour(face), TILE_TEXTS[kind][face]
        about = {"tile": tile, "colour": TOWER_COLOURS[colour]}
        prize, rivals = self._setup.first_prizes[colour], self._rival_heights(colour)
        if kind in ENDS:
            yield from self._end_missed(kind, colour, tile)
        elif heights_of(own, colour) or building.can_start(own, colour):
            height = self._reach(self._better, colour)
            if rivals:
                grows = TEXT("why_grows", **about, height=height, rival=rivals[0], prize=prize)
                yield Remark("merit", "contests", 3.5 if height >= rivals[0] else 1.5, grows)
            else:
                yield Remark("merit", "contests", 2, TEXT("why_grows_alone", **about, height=height, prize=prize))
        if not rivals and not heights_of(own, colour):
            free = TEXT("why_free_colour", colour=TOWER_COLOURS[colour], prize=prize)
            yield Remark("merit", "contests", 2, free, (CONTESTS[colour],))
        if tiles.gold(face) and not (self._played.bought and tiles.gold(self._played.bought[1])):
            points = self._setup.ornament_points
            gold = TEXT("why_gold", tile=tile, points=points, count=self._year_ends)
            yield Remark("merit", "years", 0.5 + int(points * self._year_ends), gold)

    def _end_missed(self, kind: int, colour: int, tile: str) -> Iterator[Remark]:
        other, markets = building.other_end(kind), self._state.markets
        about = {"tile": tile, "colour": TOWER_COLOURS[colour], "kind": KINDS[other]}
        if _spare_ends(self._own, other, colour) > 0:
            yield Remark("merit", "buying", 4, TEXT("why_match", **about))
        elif markets[other] & tiles.coloured(colour):
            yield Remark("merit", "buying", 1.8, TEXT("why_match_on_sale", **about))
        if self._better.area == kind and bags.size(markets[kind] & tiles.coloured(colour)) == 1:
            waiting = [seat for seat, player in self._rivals() if _spare_ends(player, other, colour) > 0]
            if waiting:
                yield Remark("merit", "contests", 3.8, TEXT("why_deny", **about, seat=waiting[0]))

    def _building(self) -> Iterator[Remark]:
        played, better = self._played, self._better
        if better.sections > played.sections:
            points = building.prestige(self._setup, better.sections)
            builds = TEXT("why_builds", count=better.sections, points=points)
            yield Remark("merit", "building", 1 + better.sections - played.sections, builds)
            if not played.hand and played.area != RECRUIT:
                code = "why_never_built" if self._year_ends == 1 else "why_not_built"
                yield Remark("fault", "building", 6, TEXT(code, count=unbuilt_of(played.player)))
            yearly = [scoring.year_points(self._setup, plan.player, False) for plan in (played, better)]
            if yearly[1] > yearly[0]:
                standing = TEXT("why_year_end", points=yearly[1] - yearly[0])
                yield Remark("merit", "years", int(yearly[1] - yearly[0]), standing, ("years",))
        elif 0 < played.sections <= FEW_SECTIONS and better.area != BUILD and played.hand:
            most = building.most_sections(self._state, building.plot_cost(self._setup.plots))
            if most > played.sections + 1:
                yield Remark("fault", "building", 3.5, TEXT("why_small_build", count=played.sections, most=most))
        elif played.sections and better.area != BUILD and played.hand:
            yield Remark("fault", "building", 1.5, TEXT("why_early_build", count=bags.size(played.hand)))

    def _leads(self) -> Iterator[Remark]:
        """The contests in which the better plan's towers would take a larger prize, were the game to end now."""
        plans = self._played, self._better
        judged = [scoring.judged(self._setup, plan.seats) for plan in plans]
        for contest, name in enumerate(CONTESTS):
            played, better = (each.points_in(contest, plan.player) for each, plan in zip(judged, plans, strict=True))
            if better > played:
                size = _size(self._better.player, contest)
                code = "why_most_towers" if contest == MOST_TOWERS else "why_prize"
                about = {} if contest == MOST_TOWERS else {"contest": name}
                prize = TEXT(code, **about, size=size, better=better, played=played)
                yield Remark("merit", "contests", int(better - played) / (1 + self._year_ends), prize, (name,))

    def _rivals(self) -> list[tuple[int, Player]]:
        return [(seat, player) for seat, player in enumerate(self._state.seats) if seat != self._seat]

    def _rival_heights(self, colour: int) -> list[int]:
        """The tallest first."""
        return sorted((height for _, player in self._rivals() for height in heights_of(player, colour)), reverse=True)

    def _reach(self, plan: Plan, colour: int) -> int:
        """How high the player's tallest or first tower of a colour gets with all the tiles in hand."""
        return max(heights_of(plan.player, colour), default=2) + _middles(plan.player, colour)


def _spare_ends(player: Player, kind: int, colour: int) -> int:
    """How many more bases than turrets of a colour are behind the screen, or turrets than bases."""
    return bags.size(player.unbuilt(kind, colour)) - bags.size(player.unbuilt(building.other_end(kind), colour))


def _is_plain_middle(kind: int, face: int) -> bool:
    return kind not in ENDS and not tiles.gold(face)


def _middles(player: Player, colour: int) -> int:
    return bags.size(player.unbuilt(TRUNK, colour)) + bags.size(player.unbuilt(WINDOW, colour))


def _buildable(player: Player) -> int:
    """How many unbuilt tiles have a place in a tower, lit windows aside."""
    count = 0
    for colour in range(COLOURS):
        starts = min(bags.size(player.unbuilt(kind, colour)) for kind in ENDS)
        count += 2 * starts + (_middles(player, colour) if starts or heights_of(player, colour) else 0)
    return count


def _size(player: Player, contest: int) -> int:
    if contest == MOST_TOWERS:
        return player.tower_count
    return max(towers.height(tower) for tower in player.skyline() if scoring.competes(tower, contest))
