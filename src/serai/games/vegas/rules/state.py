"""A whole game: the set-up, the vote, and rounds in which all take a turn at once."""

from typing import Final, final

from librt.vecs import remove, vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.pickling import reduced
from serai.core.state import NO_PILE, State, overwrite, zeros
from serai.games.vegas.rules import bank, ending, hotels, moves, obstacles, projects, scoring, turn
from serai.games.vegas.rules.cards import PAIRS, Stacks
from serai.games.vegas.rules.moves import BORROW, DECLINE
from serai.games.vegas.rules.projects import PILES, PROJECTS, THREE_SMALL
from serai.games.vegas.rules.rivals import Rivals
from serai.games.vegas.rules.setup import Setup
from serai.games.vegas.rules.sheet import Sheet

CARDS: Final[i64] = 3
"""The pile that is shuffled after the three piles of projects."""


@final
class VegasState(State):
    def __init__(self, setup: Setup, players: i64) -> None:
        super().__init__(players, moves.WRITE_COUNT)
        self.setup = setup
        self.due = 0
        self.round: i64 = 0
        """0 until all have voted."""
        self.borrowers: i64 = 0
        """The set of the seats that voted to borrow."""
        self.projects = zeros(PILES)
        self.stacks = Stacks(len(setup.cards))
        self.offer: i64 = 0
        self.hotels_taken: i64 = 0
        """The avenues where somebody built in an earlier round."""
        self.projects_taken: i64 = 0
        """The piles whose project somebody met in an earlier round."""
        self.sheets = [Sheet(setup) for _ in range(players)]
        """Each with its turn so far, which only its own seat may see."""
        self.shown = [Sheet(setup) for _ in range(players)]
        """The sheets as the round began, which all see."""

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self, self.setup, self.players)

    def copy(self) -> "VegasState":
        twin = VegasState(self.setup, self.players)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: State) -> None:
        assert isinstance(other, VegasState)
        self.acting = other.acting
        self.due = other.due
        self.round = other.round
        self.borrowers = other.borrowers
        overwrite(self.projects, other.projects)
        self.stacks.copy_from(other.stacks)
        self.offer = other.offer
        self.hotels_taken = other.hotels_taken
        self.projects_taken = other.projects_taken
        for seat in range(self.players):
            self.sheets[seat].copy_from(other.sheets[seat])
            self.shown[seat].copy_from(other.shown[seat])

    def stage(self) -> str:
        return "the vote" if self.is_voting() else f"round {self.round}"

    # Moves

    def is_voting(self) -> bool:
        return self.round == 0

    def has_voted(self, seat: i64) -> bool:
        return not (self.is_voting() and self.may_act(seat))

    def vote(self, seat: i64) -> i64:
        """The move with which a seat voted."""
        return BORROW if bits.has(self.borrowers, seat) else DECLINE

    def legal_moves(self, seat: i64, out: vec[i64]) -> i64:
        if self.is_voting():
            out[0] = BORROW
            out[1] = DECLINE
            return 2
        return turn.legal_steps(self.sheets[seat], self.offer, out)

    def obstacle(self, seat: i64, move: i64) -> i64:
        """Why an acting seat may not make a move, or `obstacles.NONE`."""
        is_vote = move in (BORROW, DECLINE)
        if self.is_voting():
            return obstacles.NONE if is_vote else obstacles.MUST_VOTE
        return obstacles.VOTE_IS_OVER if is_vote else turn.obstacle(self.sheets[seat], self.offer, move)

    def apply(self, seat: i64, move: i64) -> None:
        if not self.is_voting():
            turn.take_step(self.sheets[seat], self.offer, move)
        elif move == BORROW:
            self.borrowers |= bits.bit(seat)
        if moves.ends_turn(move):
            self.acting &= ~bits.bit(seat)
            if not self.acting:
                self._go_on()

    def ends_turn(self, seat: i64, move: i64) -> bool:
        return moves.ends_turn(move)

    def reveals(self, seat: i64, move: i64) -> bool:
        """Only the move that closes a round, or the vote, shows anything new."""
        return moves.ends_turn(move) and self.acting == bits.bit(seat)

    # Rounds

    def award(self, sheet: Sheet) -> None:
        """Give a sheet the hotels and projects that the end of this round will give it. No other sheet matters."""
        if self.is_voting():
            return
        hotels.build(sheet, self.hotels_taken)
        projects.award(sheet, self.projects, self.projects_taken)

    def show(self, seat: i64) -> None:
        """Let all see the seat's sheet. From now on, its hotels and projects are no longer the first."""
        sheet = self.sheets[seat]
        sheet.begin_turn()
        self.shown[seat].copy_from(sheet)
        self.hotels_taken |= sheet.hotels()
        for pile in range(PILES):
            if sheet.prize(pile):
                self.projects_taken |= bits.bit(pile)

    def _go_on(self) -> None:
        if not self.is_voting() and self._close_round():
            return
        if self.stacks.rounds_left():
            self._begin_round()
        else:
            self.due = CARDS

    def _close_round(self) -> bool:
        """Return whether the game has ended."""
        has_ended = False
        for sheet in self.sheets:
            self.award(sheet)
            has_ended = has_ended or ending.ends_game(sheet)
        for seat in range(self.players):
            self.show(seat)
        return has_ended

    def _begin_round(self) -> None:
        self.round += 1
        self.stacks.top += 1
        self.offer = self.stacks.offer()
        self.acting = bits.below(self.players)

    # Shuffles

    def pile_contents(self) -> vec[i64]:
        if self.due != CARDS:
            piles = self.setup.project_piles
            return vec[i64]([project for project in range(PROJECTS) if piles[project] == self.due])
        cards = self.setup.cards[:]
        if not self.is_voting():
            for stack in range(PAIRS):
                cards = remove(cards, self.stacks.card(stack, self.stacks.top))
        return cards

    def stack(self, order: vec[i64]) -> None:
        if self.due != CARDS:
            is_out_of_reach = self.players == 1 and order[0] == THREE_SMALL
            self.projects[self.due] = order[1] if is_out_of_reach else order[0]
            self.due += 1
            return
        self.due = NO_PILE
        if self.is_voting():
            overwrite(self.stacks.cards, order)
            self.acting = bits.below(self.players)
        else:
            self.stacks.put_underneath(order)
            self._begin_round()

    # Scores, in which a turn counts once its round has closed

    def loan(self) -> i64:
        return bank.loan_for(self.setup, bits.count(self.borrowers), self.players)

    def rivals(self, without: i64 = -1) -> Rivals:
        """The sheets as the round began, perhaps without one seat's."""
        rivals = Rivals(self.players)
        for seat in range(self.players):
            if seat != without:
                rivals.add(self.shown[seat])
        return rivals

    def scores(self, out: vec[i64]) -> None:
        rivals, loan = self.rivals(), self.loan()
        for seat in range(self.players):
            out[seat] = scoring.total(self.shown[seat], rivals, loan)

    def breakdowns(self) -> list[dict[str, int]]:
        rivals, loan = self.rivals(), self.loan()
        return [scoring.breakdown(sheet, rivals, loan) for sheet in self.shown]

    def tiebreak(self, seat: i64) -> i64:
        return hotels.tiebreak(self.shown[seat])
