"""Asara's `State`: a position that passes each question and each move to the rule that decides it."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.pickling import reduced
from serai.core.state import NO_PILE
from serai.games.asara.rules import (
    bags,
    bribing,
    building,
    buying,
    lit_windows,
    moves,
    obstacles,
    placing,
    scoring,
    turns,
)
from serai.games.asara.rules.cards import cards_of
from serai.games.asara.rules.names import (
    BRIBING,
    BUILDING,
    BUYING,
    CARDS,
    DRAWING,
    KEEPING,
    LOOKING,
    NONE,
    OVER,
    PLACING,
    RECRUIT,
)
from serai.games.asara.rules.position import Position


@final
class AsaraState(Position):
    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self, self.setup)

    def copy(self) -> "AsaraState":
        twin = AsaraState(self.setup)
        twin.copy_from(self)
        return twin

    def stage(self) -> str:
        return f"year {self.year}" if self.year else "the set-up"

    # What is legal

    def legal_moves(self, seat: i64, out: vec[i64]) -> i64:
        player = self.seats[seat]
        if self.phase == PLACING:
            return placing.list_placements(self, player, out)
        if self.phase == BUYING:
            return buying.list_purchases(self, player, out)
        if self.phase == BUILDING:
            return building.list_steps(self, player, out)
        if self.phase == LOOKING:
            return bribing.list_looks(self, out)
        if self.phase == BRIBING:
            return bribing.list_bribes(self, player, out)
        if self.phase == DRAWING:
            return lit_windows.list_draws(self, player, out)
        return lit_windows.list_keeps(self, out)

    def obstacle(self, move: i64) -> i64:
        """Which of the `obstacles` forbids a move to the seat whose turn it is, or `NONE` if the move is legal."""
        player, kind, phase = self.seats[self.turn], moves.kind(move), self.phase
        if kind == moves.PLACE and phase == PLACING:
            return placing.obstacle(self, player, moves.area(move), moves.play(move))
        if kind == moves.BUY and phase in (BUYING, BRIBING):
            return buying.obstacle(self, player, moves.bought_kind(move), moves.bought_face(move))
        if kind == moves.LOOK and phase == LOOKING:
            return bribing.look_obstacle(self, moves.pile(move))
        if kind == moves.DECLINE and phase == BRIBING:
            return NONE
        if kind == moves.DRAW and phase == DRAWING:
            return lit_windows.draw_obstacle(self, player, moves.drawn(move))
        if kind == moves.KEEP and phase == KEEPING:
            return lit_windows.keep_obstacle(self, moves.kept_face(move))
        if kind == moves.START and phase == BUILDING:
            return building.start_obstacle(self, player, moves.base_face(move), moves.turret_face(move))
        if kind == moves.ADD and phase == BUILDING:
            return building.add_obstacle(
                self, player, moves.added_kind(move), moves.added_face(move), moves.tower(move)
            )
        if kind == moves.DONE and phase == BUILDING:
            return building.done_obstacle(self)
        return obstacles.WRONG_PHASE

    def ends_turn(self, seat: i64, move: i64) -> bool:
        kind = moves.kind(move)
        if kind == moves.PLACE:
            return placing.phase_after(moves.area(move)) == PLACING
        if kind == moves.KEEP:
            return self.to_keep == 1
        return kind in (moves.BUY, moves.DECLINE, moves.DONE)

    def reveals(self, seat: i64, move: i64) -> bool:
        if self.phase in (LOOKING, DRAWING) or (self.phase == PLACING and moves.area(move) == RECRUIT):
            return True
        if self.phase == BRIBING and self.setup.search:
            return True
        return self.year < self.setup.years and self._ends_year(seat, move)

    def _ends_year(self, seat: i64, move: i64) -> bool:
        cards_left: i64 = 0
        for player in self.seats:
            cards_left += player.hand
        if self.phase == PLACING:
            cards_left -= cards_of(moves.play(move))
        return cards_left == 0 and self.ends_turn(seat, move)

    # What moves do

    def apply(self, seat: i64, move: i64) -> None:
        player = self.seats[seat]
        if self.phase == PLACING:
            placing.place(self, player, moves.area(move), moves.play(move))
        elif self.phase == BUYING:
            buying.buy_from_market(self, player, moves.bought_face(move))
        elif self.phase == BUILDING:
            building.build(self, player, move)
        elif self.phase == LOOKING:
            bribing.look(self, moves.pile(move))
        elif self.phase == BRIBING:
            bribing.bribe(self, player, move)
        elif self.phase == DRAWING:
            lit_windows.draw(self, player, moves.drawn(move))
        else:
            lit_windows.keep(self, player, moves.kept_face(move))

    # Chance

    def pile_contents(self) -> vec[i64]:
        whole = self.due == CARDS or self.year == 0
        return bags.spread(self.setup.contents[self.due] if whole else self.piles.contents(self.due))

    def stack(self, order: vec[i64]) -> None:
        pile = self.due
        self.piles.stack(pile, order)
        self.due = NO_PILE
        turns.after_shuffle(self, pile)

    # Scores

    def year_points(self, seat: i64) -> i64:
        return scoring.year_points(self.setup, self.seats[seat], self.patronage == seat)

    def unscored_year(self, seat: i64) -> i64:
        """What the year in progress would score if it ended now."""
        return 0 if self.phase == OVER or self.due == CARDS or self.year == 0 else self.year_points(seat)

    def scores(self, out: vec[i64]) -> None:
        contests = scoring.judged(self.setup, self.seats)
        for seat in range(self.players):
            player = self.seats[seat]
            final = contests.points(player) + scoring.money_points(self.setup, player)
            out[seat] = player.prestige() + self.unscored_year(seat) + final

    def breakdowns(self) -> list[dict[str, int]]:
        breakdowns = scoring.final_breakdowns(self.setup, self.seats)
        for seat, lines in enumerate(breakdowns):
            lines["years"] += self.unscored_year(seat)
        return breakdowns
