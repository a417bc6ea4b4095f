"""What a game tells the search: how to try a seat's steps, and how to describe where they lead."""

from librt.vecs import vec
from mypy_extensions import i64

from serai.core.network import Description
from serai.core.rng import Rng
from serai.core.state import State, zeros

MOST_SLOTS = 1000


class Evaluator:
    """Describes positions to the network, each just after a step and as the seat that took it sees them.

    Steps are tried on a draft: a state that is cheap to copy, and that need hold only what one seat's turn changes.
    """

    def __init__(self, line_names: tuple[str, ...], independent: bool) -> None:
        self.line_names = line_names
        """The keys of a result's breakdown."""
        self.independent = independent
        """Whether one seat's moves never change which moves another has."""
        self.lines = zeros(len(line_names))
        """The described seat's points that nothing can take away, line by line."""
        self.line_places = vec[i64](list(range(len(line_names))))
        """Where each line is among the network's outputs. Things that the traits sort must be sorted there too."""
        self.rival_score: i64 = 0
        """Those of its leading rival, or 0 for a lone player."""
        self.in_full = False
        """Whether a description ends with the traits that only weights for many editions need."""

    def new_draft(self) -> State:
        raise NotImplementedError

    def open(self, state: State, seat: i64, draft: State, out: Description) -> None:
        """Make the draft stand where the state does, and describe all that the seat's steps cannot change."""
        raise NotImplementedError

    def describe(self, draft: State, seat: i64, out: Description) -> None:
        """Describe the rest, and set `lines` and `rival_score`."""
        raise NotImplementedError

    def promising_steps(self, draft: State, seat: i64, out: vec[i64]) -> i64:
        """As `legal_moves`, but it may leave out steps that a rollout need not try."""
        return draft.legal_moves(seat, out)

    def gist(self, steps: list[int]) -> tuple[int, ...]:
        """What plans that differ only in details have in common. The search tries only a few of each gist."""
        return tuple(steps)

    def effort(self, state: State, seat: i64) -> float:
        """The share of its budget that a bot gives to this decision. Over a game the mean is a little under 1."""
        return 1.0

    def draw_leanings(self, rng: Rng) -> vec[float]:
        """For one deal's rollouts: by its number, how many points each step seems better than it is. Or none."""
        return vec[float]()

    def can_judge(self, draft: State) -> bool:
        """Whether a draft in the middle of a turn is worth describing. If not, its best next step stands for it."""
        return True


def survey(evaluator: Evaluator, state: State) -> Description:
    """Describe the start of a game, to learn the number of its slots and rows, and its ladders."""
    description = Description(MOST_SLOTS)
    description.is_survey = True
    draft = evaluator.new_draft()
    state.settle_chance(Rng(0))
    evaluator.open(state, state.next_seat(), draft, description)
    evaluator.describe(draft, state.next_seat(), description)
    return description
