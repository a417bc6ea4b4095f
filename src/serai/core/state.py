"""The contract between a game's rules and everything that plays them: integer moves, and chance as an input."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from serai.core import bits
from serai.core.rng import Rng

NO_PILE: Final = -1


def zeros(size: i64) -> vec[i64]:
    return vec[i64]([0] * size)


def overwrite(target: vec[i64], source: vec[i64]) -> None:
    """Copy between two vecs of one length without allocating."""
    for index in range(i64(len(source))):
        target[index] = source[index]


class State:
    """Everything about one moment of a game, secrets included. It is mutable, and it trusts its caller.

    At any time either a pile is `due` to be shuffled, or some seats are `acting`, or the game is over.
    A move is an integer: the rules' `move_texts` and `move_numbers` translate it to and from the notation.
    """

    def __init__(self, players: i64, most_moves: i64) -> None:
        self.players = players
        self.most_moves = most_moves
        """No seat ever has more legal moves than this."""
        self.acting: i64 = 0
        """The set of the seats that may move now, as bits. Empty while a shuffle is due."""
        self.due: i64 = NO_PILE
        """The pile that must be shuffled before anyone moves."""

    def __repr__(self) -> str:
        seats = ", ".join([str(seat) for seat in bits.listed(self.acting)])
        if self.acting:
            moment = f"{'seats' if bits.without_lowest(self.acting) else 'seat'} {seats} to move"
        else:
            moment = "over" if self.is_over() else "a shuffle is due"
        return f"<{type(self).__name__} for {self.players}: {self.stage()}, {moment}>"

    def stage(self) -> str:
        """How far the game has come, in a few words."""
        return "under way"

    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.acting == 0 and self.due == NO_PILE

    def may_act(self, seat: i64) -> bool:
        """Whether the seat may move now."""
        return bits.has(self.acting, seat)

    def next_seat(self) -> i64:
        """The lowest seat that may move, or -1 if none may."""
        return bits.lowest(self.acting)

    def move_buffer(self) -> vec[i64]:
        """Room for `legal_moves` to write in. Make one and reuse it."""
        return zeros(self.most_moves)

    def moves(self, seat: i64) -> list[int]:
        """The seat's legal moves as a new list: `legal_moves` for code that is not in a hurry."""
        if not self.may_act(seat):
            return []
        buffer = self.move_buffer()
        return [buffer[index] for index in range(self.legal_moves(seat, buffer))]

    def settle_chance(self, rng: Rng) -> None:
        """Make every shuffle that is due."""
        while self.due != NO_PILE:
            order = self.pile_contents()
            rng.shuffle(order, 0, len(order))
            self.stack(order)

    def copy(self) -> "State":
        """An independent state that is equal to this one."""
        raise NotImplementedError

    def copy_from(self, other: "State") -> None:
        """Become equal to another state of the same rules, without allocating."""
        raise NotImplementedError

    def legal_moves(self, seat: i64, out: vec[i64]) -> i64:
        """Write an acting seat's moves to the start of `out`, in a stable order. Return how many: at least one."""
        raise NotImplementedError

    def apply(self, seat: i64, move: i64) -> None:
        """Play a legal move, which is not checked. A shuffle may then be due: see `settle_chance`."""
        raise NotImplementedError

    def ends_turn(self, seat: i64, move: i64) -> bool:
        """Whether this legal move would be the last step of the seat's turn."""
        raise NotImplementedError

    def reveals(self, seat: i64, move: i64) -> bool:
        """Whether this legal move would show the seat something new, or cause a shuffle."""
        raise NotImplementedError

    def pile_contents(self) -> vec[i64]:
        """A new vec of the items in the pile that is due, ascending."""
        raise NotImplementedError

    def stack(self, order: vec[i64]) -> None:
        """Give the pile that is due this order, top first, and go on with the game. The vec is not kept."""
        raise NotImplementedError

    def scores(self, out: vec[i64]) -> None:
        """Write each seat's score to `out`, as if the game ended now."""
        raise NotImplementedError

    def breakdowns(self) -> list[dict[str, int]]:
        """The lines that add up to each seat's score."""
        raise NotImplementedError

    def tiebreak(self, seat: i64) -> i64:
        """Among equal scores, the higher tiebreak ranks first."""
        return 0


class Sampler:
    """Draws full states at random from those that fit one seat's view."""

    def sample(self, rng: Rng) -> State:
        raise NotImplementedError


def play_out(state: State, rng: Rng, buffer: vec[i64]) -> i64:
    """Play random moves to the end of the game, and return how many it took."""
    steps: i64 = 0
    state.settle_chance(rng)
    while state.acting:
        seat = state.next_seat()
        state.apply(seat, buffer[rng.below(state.legal_moves(seat, buffer))])
        state.settle_chance(rng)
        steps += 1
    return steps


def is_compiled() -> bool:
    """Whether the engine runs as native code. Without a C compiler the same files run over 100 times slower."""
    return type(zeros).__name__ != "function"
