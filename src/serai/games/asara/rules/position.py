"""All that is on the table at one moment of a game. The rules are functions that read and change it."""

from mypy_extensions import i64

from serai.core.state import State, overwrite, zeros
from serai.games.asara.rules import bags, moves
from serai.games.asara.rules.areas import Areas
from serai.games.asara.rules.names import BASE, CARDS, MARKETS, NONE, PLACING
from serai.games.asara.rules.piles import Piles
from serai.games.asara.rules.player import Player
from serai.games.asara.rules.setup import Setup


class Position(State):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.players, moves.most_legal(setup.most_towers))
        self.setup = setup
        self.due = BASE
        self.seats = [Player(setup.most_towers) for _ in range(setup.players)]
        self.piles = Piles(setup.largest_pile)
        self.markets = zeros(MARKETS)
        """By kind, the bag of the faces on offer."""
        self.areas = Areas(setup.plots, bags.size(setup.contents[CARDS]))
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
        for seat in range(setup.players):
            self.seats[seat].coins = setup.starting_coins[seat]

    def copy_from(self, other: State) -> None:
        assert isinstance(other, Position)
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

    def tiles_seen(self) -> i64:
        """The bag of the faces that the mover is looking at."""
        return self.piles.top(self.pile, self.seen)
