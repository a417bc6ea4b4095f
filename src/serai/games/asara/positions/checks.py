"""What no game of Asara could have come to."""

from collections import Counter
from collections.abc import Iterable, Iterator

from serai.core.errors import BadPosition
from serai.core.messages import Mistake
from serai.core.mistakes import mistake
from serai.core.position import unknown_seats
from serai.core.text import MISTAKE as CORE
from serai.games.asara.hidden.recalling import AREA_OF_PHASE
from serai.games.asara.positions.model import AsaraPosition, Player, Turn, Worker
from serai.games.asara.positions.text import MISTAKE
from serai.games.asara.present.notation import HIDDEN, TILES
from serai.games.asara.rules import bags, building, tiles
from serai.games.asara.rules.names import AREAS, BASE, CARD_COLOURS, CARDS, KINDS, LIT, MARKETS, TRUNK, TURRET, WINDOW
from serai.games.asara.rules.setup import Setup

Place = tuple[str | int, ...]

_PHASES_OF_KEY = {
    "market": ("buy",),
    "pile": ("bribe",),
    "seen": ("bribe", "keep"),
    "to_keep": ("keep",),
    "sections": ("build",),
}


def check(setup: Setup, position: AsaraPosition) -> None:
    """Each group relies on those before it."""
    checks = _Checks(setup, position)
    BadPosition.raise_any(checks.seats_and_year())
    BadPosition.raise_any([*checks.tiles(), *checks.areas(), *checks.hands()])
    BadPosition.raise_any([*checks.cards(), *checks.turn(), *checks.glimpses(), *checks.accounts()])


def _at_most(value: int, limit: int, *place: str | int) -> Iterator[Mistake]:
    if value > limit:
        yield mistake(CORE("too_high", limit=limit, value=value), *place)


def _at_least(value: int, limit: int, *place: str | int) -> Iterator[Mistake]:
    if value < limit:
        yield mistake(CORE("too_low", limit=limit, value=value), *place)


def _hidden_as_due(names: Iterable[str], is_hidden: bool, *place: str | int) -> Iterator[Mistake]:
    if any((name == HIDDEN) != is_hidden for name in names):
        yield mistake(CORE("secret" if is_hidden else "no_secret"), *place)


def _is_lit(tile: str) -> bool:
    return tile == HIDDEN or TILES[tile][0] == LIT


class _Checks:
    def __init__(self, setup: Setup, position: AsaraPosition) -> None:
        self._setup = setup
        self._position = position
        self._workers = [(area, worker) for area, workers in position.areas.items() for worker in workers]
        held = [tile for player in position.players for names in (player.screen, *player.towers) for tile in names]
        self._out = [*held, *(tile for offer in position.markets.values() for tile in offer)]
        """The tiles that are in no pile."""

    def seats_and_year(self) -> Iterator[Mistake]:
        position, players = self._position, self._setup.players
        yield from unknown_seats(players, position.seat, "seat")
        yield from unknown_seats(players, position.patronage, "patronage")
        for area, workers in position.areas.items():
            for index, worker in enumerate(workers):
                yield from unknown_seats(players, worker.seat, "areas", area, index, "seat")
        yield from _at_most(position.year, self._setup.years, "year")
        if position.over:
            yield from _at_least(position.year, self._setup.years, "year")
            if position.turn or any(player.hand for player in position.players):
                yield mistake(CORE("not_over"), "over")
        elif position.turn:
            yield from unknown_seats(players, position.turn.seat, "turn", "seat")
        else:
            yield mistake(CORE("missing"), "turn")

    # Tiles

    def tiles(self) -> Iterator[Mistake]:
        position = self._position
        for absent in (kind for kind in KINDS[:MARKETS] if kind not in position.markets):
            yield mistake(CORE("missing"), "markets", absent)
        for market, offer in position.markets.items():
            if len(offer) > self._setup.market_size:
                yield mistake(CORE("too_many", limit=self._setup.market_size, count=len(offer)), "markets", market)
            for tile in offer:
                if KINDS[TILES[tile][0]] != market:
                    yield mistake(MISTAKE("other_kind", item=tile), "markets", market)
        for seat, player in enumerate(position.players):
            yield from _hidden_as_due(filter(_is_lit, player.screen), seat != position.seat, "players", seat, "screen")
            for index, tower in enumerate(player.towers):
                yield from self._tower(tower, ("players", seat, "towers", index))
        seen = [*(position.turn.seen if position.turn else []), *(t for each in position.glimpses for t in each.tiles)]
        for tile, count in Counter(tile for tile in self._out + seen if tile != HIDDEN).items():
            kind, face = TILES[tile]
            if count > (limit := bags.count(self._contents(kind), face)):
                yield mistake(CORE("out_of_stock", item=tile, count=count, limit=limit))
        if HIDDEN in self._out and (short := self._pile_size(LIT)) < 0:
            limit = bags.size(self._contents(LIT))
            yield mistake(CORE("out_of_stock", item=KINDS[LIT], count=limit - short, limit=limit))

    def _contents(self, kind: int) -> int:
        return self._setup.contents[kind] if kind != LIT or self._setup.lit_windows else 0

    def _pile_size(self, kind: int) -> int:
        return bags.size(self._contents(kind)) - sum((LIT if t == HIDDEN else TILES[t][0]) == kind for t in self._out)

    def _tower(self, names: list[str], place: Place) -> Iterator[Mistake]:
        kinds, colours = [TILES[name][0] for name in names], {tiles.colour(TILES[name][1]) for name in names}
        if kinds[:1] != [BASE] or kinds[-1] != TURRET or set(kinds[1:-1]) - {TRUNK, WINDOW, LIT} or len(colours) > 1:
            yield mistake(MISTAKE("no_tower"), *place)
        elif any(kinds[:end].count(LIT) > kinds[:end].count(WINDOW) for end in range(len(kinds))):
            yield mistake(MISTAKE("no_window"), *place)

    def glimpses(self) -> Iterator[Mistake]:
        position = self._position
        seen = position.turn.seen if position.turn else []
        taken = {(TILES[tile][0], depth) for depth, tile in enumerate(seen, 1) if tile != HIDDEN}
        behind_screens = Counter({seat: player.screen.count(HIDDEN) for seat, player in enumerate(position.players)})
        for index, glimpse in enumerate(position.glimpses):
            kind, *others = {TILES[tile][0] for tile in glimpse.tiles}
            depths = {(kind, depth) for depth in glimpse.depths if depth <= self._pile_size(kind)} - taken
            taken |= depths
            behind_screens.subtract(glimpse.screens)
            has_room = len(depths) == len(glimpse.depths) and all(behind_screens[at] >= 0 for at in glimpse.screens)
            is_peek = len(depths) == 1 and not glimpse.screens and not self._setup.search
            fits = len(glimpse.tiles) <= len(depths) + len(glimpse.screens) and (kind == LIT or is_peek)
            if others or not has_room or not fits:
                yield mistake(MISTAKE("glimpse"), "glimpses", index)

    # Cards

    def areas(self) -> Iterator[Mistake]:
        setup, position = self._setup, self._position
        for area, workers in position.areas.items():
            if area != "coin" and len(workers) > (slots := setup.slots[AREAS.index(area)]):
                yield mistake(CORE("too_many", limit=slots, count=len(workers)), "areas", area)
            plots = [worker.plot for worker in workers]
            is_building = area == "build" and position.turn is not None and position.turn.phase == "build"
            for index, worker in enumerate(workers):
                place = ("areas", area, index)
                yield from self._worker(area, worker, workers[0].cards[0] if index else None, place)
                has_plot = area == "build" and not (is_building and index == len(workers) - 1)
                is_own = worker.plot is not None and worker.plot <= setup.plots and worker.plot not in plots[:index]
                if not (is_own if has_plot else worker.plot is None):
                    yield mistake(MISTAKE("plot", limit=setup.plots), *place)
        if (patrons := position.areas.get("patronage")) and patrons[-1].seat != position.patronage:
            yield mistake(MISTAKE("patron", holder=patrons[-1].seat), "patronage")

    def _worker(self, area: str, worker: Worker, lead: str | None, place: Place) -> Iterator[Mistake]:
        is_pair = len(worker.cards) > 1
        is_hidden = (is_pair or area == "coin") and worker.seat != self._position.seat
        yield from _hidden_as_due(worker.cards, is_hidden, *place, "cards")
        if is_pair and (lead is None or area == "coin"):
            yield mistake(MISTAKE("no_lead"), *place)
        elif not is_pair and area != "coin" and lead not in (None, HIDDEN, worker.cards[0]):
            yield mistake(MISTAKE("must_follow", colour=lead), *place)
        if worker.lacks and not is_hidden:
            yield mistake(CORE("not_here"), *place, "lacks")

    def hands(self) -> Iterator[Mistake]:
        for seat, player in enumerate(self._position.players):
            is_own = seat == self._position.seat
            yield from _hidden_as_due(player.hand, not is_own, "players", seat, "hand")
            if is_own and player.lacks:
                yield mistake(CORE("not_here"), "players", seat, "lacks")
            for colour, count in player.lacks.items():
                yield from _at_most(count, len(player.hand), "players", seat, "lacks", colour)

    def cards(self) -> Iterator[Mistake]:
        setup, players = self._setup, self._position.players
        out = Counter(card for each in [p.hand for p in players] + [w.cards for _, w in self._workers] for card in each)
        for colour, name in enumerate(CARD_COLOURS):
            if out[name] > (limit := bags.count(setup.contents[CARDS], colour)):
                yield mistake(CORE("out_of_stock", item=name, count=out[name], limit=limit))
        had = [setup.hand_size] * setup.players
        deck = bags.size(setup.contents[CARDS]) - sum(had)
        for worker in self._position.areas.get("recruit", []):
            drawn = min(setup.recruits, deck)
            had[worker.seat] += drawn
            deck -= drawn
        for seat, player in enumerate(players):
            count = len(player.hand) + sum(len(worker.cards) for _, worker in self._workers if worker.seat == seat)
            if count != had[seat]:
                yield mistake(MISTAKE("card_count", limit=had[seat], count=count), "players", seat, "hand")

    # The turn in progress

    def turn(self) -> Iterator[Mistake]:
        if (turn := self._position.turn) is None:
            return
        for key, phases in _PHASES_OF_KEY.items():
            if getattr(turn, key) and turn.phase not in phases:
                yield mistake(CORE("not_here"), "turn", key)
            elif getattr(turn, key) is None and turn.phase in phases:
                yield mistake(CORE("missing"), "turn", key)
        if area := AREA_OF_PHASE.get(turn.phase, turn.market):
            workers = [worker for placed_in, worker in self._workers if placed_in == area]
            if not workers or workers[-1].seat != turn.seat:
                yield mistake(MISTAKE("not_placed", area=area), "turn", "phase")
        if turn.phase == "keep":
            yield from self._seen(turn, LIT, max(self._setup.draws))
            yield from _at_least(turn.to_keep, 1, "turn", "to_keep")
            yield from _at_most(turn.to_keep, min(len(turn.seen), max(self._setup.draw_keeps)), "turn", "to_keep")
        elif turn.phase == "bribe" and turn.pile:
            yield from self._seen(turn, KINDS.index(turn.pile), 0 if self._setup.search else 1)
        elif turn.sections:
            player = self._position.players[turn.seat]
            vacant = set(range(1, self._setup.plots + 1)) - {worker.plot for _, worker in self._workers}
            largest = max((plot for plot in vacant if building.plot_cost(plot) <= player.coins), default=0)
            yield from _at_most(turn.sections, min(largest, sum(map(len, player.towers))), "turn", "sections")

    def _seen(self, turn: Turn, kind: int, most: int) -> Iterator[Mistake]:
        """A searching spy sees the whole pile, so the position lists none of it."""
        if not self._pile_size(kind):
            yield mistake(CORE("no_move"), "turn")
        elif len(turn.seen) > (limit := min(most, self._pile_size(kind))):
            yield mistake(CORE("too_many", limit=limit, count=len(turn.seen)), "turn", "seen")
        elif most and not turn.seen:
            yield mistake(CORE("missing"), "turn", "seen")
        yield from _hidden_as_due(turn.seen, turn.seat != self._position.seat, "turn", "seen")
        for tile in turn.seen:
            if tile != HIDDEN and TILES[tile][0] != kind:
                yield mistake(MISTAKE("other_kind", item=tile), "turn", "seen")

    # Coins and prestige

    def accounts(self) -> Iterator[Mistake]:
        position, turn = self._position, self._position.turn
        for seat, player in enumerate(position.players):
            if player.coins > (limit := self._most_coins(seat, player)):
                yield mistake(MISTAKE("too_rich", limit=limit, count=player.coins), "players", seat, "coins")
            unpaid = turn.sections if turn and turn.seat == seat else 0
            built = building.prestige(self._setup, sum(map(len, player.towers)) - unpaid)
            yield from _at_least(player.prestige, built, "players", seat, "prestige")
            if position.year == 1 and not position.over:
                yield from _at_most(player.prestige, built, "players", seat, "prestige")

    def _most_coins(self, seat: int, player: Player) -> int:
        """This year's takings are on the table. In each earlier one it may have had all the bank and many cards."""
        setup = self._setup
        most_cards = setup.hand_size + setup.recruits * len(setup.recruit_fees)
        earlier = (self._position.year - 1) * (setup.income + sum(setup.bank_payouts) + most_cards * setup.coin_payout)
        bank = zip(self._position.areas.get("bank", []), setup.bank_payouts, strict=False)
        taken = sum(payout for worker, payout in bank if worker.seat == seat)
        taken += setup.coin_payout * sum(worker.seat == seat for worker in self._position.areas.get("coin", []))
        owned = [tile for names in (player.screen, *player.towers) for tile in names if not _is_lit(tile)]
        return setup.starting_coins[seat] + earlier + taken - sum(setup.price(TILES[tile][1]) for tile in owned)
