"""One moment of a game of Asara: which moves are legal, and what they do."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.pickling import reduced
from serai.core.state import NO_PILE, State, overwrite, zeros
from serai.games.asara import bags, listing, moves, plays, scoring
from serai.games.asara.areas import Areas
from serai.games.asara.box import LONGEST_DRAW, Box
from serai.games.asara.names import (
    BANK,
    BASE,
    BRIBING,
    BUILD,
    BUILDING,
    BUYING,
    CARDS,
    COIN,
    DRAWING,
    KEEPING,
    LIT,
    LOOKING,
    MARKETS,
    NONE,
    OVER,
    PATRONAGE,
    PLACING,
    RECRUIT,
    SPIES,
    TURRET,
)
from serai.games.asara.piles import Piles
from serai.games.asara.player import Player


@final
class AsaraState(State):
    def __init__(self, box: Box) -> None:
        super().__init__(box.players, listing.most_moves(box.most_towers))
        self.box = box
        self.due = BASE
        self.seats = [Player(box.most_towers) for _ in range(box.players)]
        self.piles = Piles(box.largest_pile)
        self.markets = zeros(MARKETS)
        """By kind, the bag of the faces on offer."""
        self.areas = Areas(box.plots, bags.size(box.contents[CARDS]))
        self.year: i64 = 0
        """From 1, once the first cards are dealt."""
        self.patronage: i64 = 0
        self.turn: i64 = 0
        """The seat whose turn it is."""
        self.phase: i64 = PLACING
        self.area: i64 = NONE
        """Where this turn's card went."""
        self.pile: i64 = NONE
        """The pile that is being looked at."""
        self.seen: i64 = 0
        """How many of its top tiles show."""
        self.to_keep: i64 = 0
        self.sections: i64 = 0
        """How many this turn has built."""
        for seat in range(box.players):
            self.seats[seat].coins = box.starting_coins[seat]

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self, self.box)

    def copy(self) -> "AsaraState":
        twin = AsaraState(self.box)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: State) -> None:
        assert isinstance(other, AsaraState)
        self.acting = other.acting
        self.due = other.due
        for seat in range(self.players):
            self.seats[seat].copy_from(other.seats[seat])
        self.piles.copy_from(other.piles)
        overwrite(self.markets, other.markets)
        self.areas.copy_from(other.areas)
        self.year = other.year
        self.patronage = other.patronage
        self.turn = other.turn
        self.phase = other.phase
        self.area = other.area
        self.pile = other.pile
        self.seen = other.seen
        self.to_keep = other.to_keep
        self.sections = other.sections

    # What is legal

    def legal_moves(self, seat: i64, out: vec[i64]) -> i64:
        player = self.seats[seat]
        if self.phase == PLACING:
            return self._placements(player, out)
        if self.phase == BUYING:
            return listing.purchases(self.area, self.box.affordable(self.markets[self.area], player.coins), out)
        if self.phase == BUILDING:
            return listing.building_steps(player, self.sections, self.areas.most_sections(player.coins), out)
        if self.phase == LOOKING:
            return listing.run(moves.LOOK, self.stocked_piles(), out, 0)
        if self.phase == BRIBING:
            count = listing.purchases(self.pile, self.box.affordable(self.tiles_seen(), player.coins), out)
            out[count] = moves.DECLINE
            return count + 1
        if self.phase == DRAWING:
            return listing.run(moves.draw(0), self.legal_draws(player), out, 0)
        return listing.keeps(self.tiles_seen(), out)

    def _placements(self, player: Player, out: vec[i64]) -> i64:
        held = plays.held(player.hand)
        count: i64 = 0
        for area in range(COIN + 1):
            allowed = self.following_suit(area, held)
            if allowed and self.can_use(area, player):
                count = listing.run(moves.place(area, 0), allowed, out, count)
        return count

    def following_suit(self, area: i64, held: i64) -> i64:
        """Those of a set of plays that an area takes: any card to lead, and then that colour or a pair."""
        colour = self.areas.follow(area)
        if colour == NONE:
            return held & plays.SINGLES
        same = held & bits.bit(colour)
        return same if same and self.box.strict else same | held & ~plays.SINGLES

    def has_vacant_slot(self, area: i64) -> bool:
        return area == COIN or self.areas.visits(area) < self.box.slots[area]

    def can_use(self, area: i64, player: Player) -> bool:
        """An area takes a worker only from a player who can do what follows."""
        if not self.has_vacant_slot(area):
            return False
        if area < MARKETS:
            return self.box.affordable(self.markets[area], player.coins) != 0
        if area == BUILD:
            room = self.areas.most_sections(player.coins)
            return (room >= 1 and player.can_add()) or (room >= 2 and player.can_start())
        if area == LIT:
            return self.legal_draws(player) != 0
        return self.fee(area) <= player.coins and (area != SPIES or self.stocked_piles() != 0)

    def fee(self, area: i64) -> i64:
        """What the next visitor pays to place in an area that has a vacant slot."""
        if area == SPIES:
            return self.box.spy_fees[self.areas.visits(area)]
        return self.box.recruit_fees[self.areas.visits(area)] if area == RECRUIT else i64(0)

    def payout(self, area: i64) -> i64:
        """What the next visitor gets from an area that has a vacant slot."""
        if area == BANK:
            return self.box.bank_payouts[self.areas.visits(area)]
        return self.box.coin_payout if area == COIN else i64(0)

    def stocked_piles(self) -> i64:
        """The set of the piles that a spy may look at."""
        stocked: i64 = 0
        for pile in range(MARKETS):
            stocked |= i64(self.piles.size(pile) > 0) << pile
        return stocked

    def legal_draws(self, player: Player) -> i64:
        """The set of the numbers of lit windows that the player may draw."""
        legal: i64 = 0
        for count in range(1, LONGEST_DRAW + 1):
            if 0 < self.box.draw_keeps[count] <= self.piles.size(LIT) and self.box.draw_costs[count] <= player.coins:
                legal |= bits.bit(count)
        return legal

    def tiles_seen(self) -> i64:
        """The bag of the faces that the mover is looking at."""
        return self.piles.top(self.pile, self.seen)

    def spy_sees(self, pile: i64) -> i64:
        return self.piles.size(pile) if self.box.search else i64(1)

    def ends_turn(self, seat: i64, move: i64) -> bool:
        kind = moves.kind(move)
        if kind == moves.PLACE:
            return _phase_after(moves.area(move)) == PLACING
        if kind == moves.KEEP:
            return self.to_keep == 1
        return kind in (moves.BUY, moves.DECLINE, moves.DONE)

    def reveals(self, seat: i64, move: i64) -> bool:
        if self.phase in (LOOKING, DRAWING) or (self.phase == PLACING and moves.area(move) == RECRUIT):
            return True
        if self.phase == BRIBING and self.box.search:
            return True
        return self.year < self.box.years and self._ends_year(seat, move)

    def _ends_year(self, seat: i64, move: i64) -> bool:
        cards_left: i64 = 0
        for player in self.seats:
            cards_left += player.hand
        if self.phase == PLACING:
            cards_left -= plays.cards(moves.play(move))
        return cards_left == 0 and self.ends_turn(seat, move)

    # What moves do

    def apply(self, seat: i64, move: i64) -> None:
        player = self.seats[seat]
        if self.phase == PLACING:
            self._place(player, moves.area(move), moves.play(move))
        elif self.phase == BUYING:
            self.markets[self.area] -= bags.one(moves.bought_face(move))
            self._buy(player, self.area, moves.bought_face(move))
            self._end_turn()
        elif self.phase == BUILDING:
            self._build(player, move)
        elif self.phase == LOOKING:
            self._look(BRIBING, moves.pile(move), self.spy_sees(moves.pile(move)))
        elif self.phase == BRIBING:
            self._bribe(player, move)
        elif self.phase == DRAWING:
            self._draw(player, moves.drawn(move))
        else:
            self._keep(player, moves.kept_face(move))

    def _place(self, player: Player, area: i64, play: i64) -> None:
        player.hand -= plays.cards(play)
        player.coins += self.payout(area) - self.fee(area)
        self.areas.place(self.turn, area, play)
        if area == PATRONAGE:
            self.patronage = self.turn
        elif area == RECRUIT:
            player.hand += self.piles.take(CARDS, self.box.recruits)
        self.area = area
        self.phase = _phase_after(area)
        if self.phase == PLACING:
            self._end_turn()

    def _buy(self, player: Player, kind: i64, face: i64) -> None:
        player.coins -= self.box.price(face)
        player.screen[kind] += bags.one(face)

    def _look(self, phase: i64, pile: i64, count: i64) -> None:
        self.phase = phase
        self.pile = pile
        self.seen = min(count, self.piles.size(pile))

    def _bribe(self, player: Player, move: i64) -> None:
        if move != moves.DECLINE:
            self.piles.remove(self.pile, moves.bought_face(move))
            self._buy(player, self.pile, moves.bought_face(move))
        elif not self.box.search:
            self.piles.bury_top(self.pile)
        if self.box.search:
            self._await_shuffle(self.pile)
        else:
            self._end_turn()

    def _draw(self, player: Player, count: i64) -> None:
        player.coins -= self.box.draw_costs[count]
        self.to_keep = self.box.draw_keeps[count]
        self._look(KEEPING, LIT, count)

    def _keep(self, player: Player, face: i64) -> None:
        self.piles.remove(LIT, face)
        player.screen[LIT] += bags.one(face)
        self.seen -= 1
        self.to_keep -= 1
        if self.to_keep == 0:
            for _ in range(self.seen):
                self.piles.bury_top(LIT)
            self._end_turn()

    def _build(self, player: Player, move: i64) -> None:
        if move == moves.DONE:
            plot = self.areas.plot_for(self.sections)
            self.areas.fill_plot(plot)
            player.coins -= plot
            player.building += self.sections * self.box.section_points
            self._end_turn()
        elif move < moves.DONE:
            player.start(moves.base_face(move), moves.turret_face(move))
            self.sections += 2
        else:
            player.add(moves.added_kind(move), moves.added_face(move), moves.tower(move))
            self.sections += 1

    # Turns and years

    def _clear_turn(self) -> None:
        self.phase = PLACING
        self.area = self.pile = NONE
        self.seen = self.sections = 0

    def _begin_turn(self, seat: i64) -> None:
        self.turn = seat
        self.acting = bits.bit(seat)

    def _end_turn(self) -> None:
        """A player with no cards is skipped, and the year ends when nobody has any."""
        self._clear_turn()
        for later in range(1, self.players + 1):
            seat = (self.turn + later) % self.players
            if self.seats[seat].hand:
                self._begin_turn(seat)
                return
        self._end_year()

    def _end_year(self) -> None:
        for seat in range(self.players):
            self.seats[seat].years += self.year_points(seat)
        if self.year == self.box.years:
            self.phase = OVER
            self.acting = 0
            return
        self.areas.clear()
        for player in self.seats:
            player.coins += self.box.income
        self._prepare_year()

    def _prepare_year(self) -> None:
        for kind in range(MARKETS):
            self.markets[kind] += self.piles.take(kind, self.box.market_size - bags.size(self.markets[kind]))
        self._await_shuffle(CARDS)

    def _begin_year(self) -> None:
        for player in self.seats:
            player.hand = self.piles.take(CARDS, self.box.hand_size)
        self.year += 1
        self._begin_turn(self.patronage)

    # Chance

    def _await_shuffle(self, pile: i64) -> None:
        self._clear_turn()
        self.acting = 0
        self.due = pile

    def pile_contents(self) -> vec[i64]:
        whole = self.due == CARDS or self.year == 0
        return bags.spread(self.box.contents[self.due] if whole else self.piles.contents(self.due))

    def stack(self, order: vec[i64]) -> None:
        pile = self.due
        self.piles.stack(pile, order)
        self.due = NO_PILE
        if pile == CARDS:
            self._begin_year()
        elif self.year > 0:
            self._end_turn()
        elif pile < (LIT if self.box.lit_windows else TURRET):
            self._await_shuffle(pile + 1)
        else:
            self._prepare_year()

    # Scores

    def year_points(self, seat: i64) -> i64:
        return scoring.year_points(self.box, self.seats[seat], self.patronage == seat)

    def unscored_year(self, seat: i64) -> i64:
        """What the year in progress would score if it ended now."""
        return 0 if self.phase == OVER or self.due == CARDS or self.year == 0 else self.year_points(seat)

    def scores(self, out: vec[i64]) -> None:
        contests = scoring.judged(self.box, self.seats)
        for seat in range(self.players):
            player = self.seats[seat]
            final = contests.points(player) + scoring.money_points(self.box, player)
            out[seat] = player.prestige() + self.unscored_year(seat) + final

    def breakdowns(self) -> list[dict[str, int]]:
        breakdowns = scoring.final_breakdowns(self.box, self.seats)
        for seat, lines in enumerate(breakdowns):
            lines["years"] += self.unscored_year(seat)
        return breakdowns


def _phase_after(area: i64) -> i64:
    """What a placement asks for next. `PLACING` means that the turn is complete."""
    if area < MARKETS:
        return BUYING
    if area == BUILD:
        return BUILDING
    if area == SPIES:
        return LOOKING
    return DRAWING if area == LIT else PLACING
