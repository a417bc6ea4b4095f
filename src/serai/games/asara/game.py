"""Asara's answers to what the core asks of a game. It only wires the other parts together."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, cast

from serai.core.history import Event
from serai.core.messages import Message
from serai.core.options import Options
from serai.core.result import Tally
from serai.core.rng import Rng
from serai.core.rules import Feature, Line, Rules
from serai.core.secrets import Hidden
from serai.core.state import Sampler
from serai.core.view import View
from serai.games.asara.bots import beginner, observation
from serai.games.asara.bots.evaluation import AsaraEvaluator
from serai.games.asara.bots.key_figures import key_figures_of
from serai.games.asara.coaching.commentator import AsaraCommentator
from serai.games.asara.editions import variation
from serai.games.asara.editions.model import AsaraEdition
from serai.games.asara.hidden.deduction import deduce
from serai.games.asara.hidden.redeal import redeal
from serai.games.asara.hidden.sampling import AsaraSampler
from serai.games.asara.positions.opening import AsaraOpening
from serai.games.asara.positions.writing import describe
from serai.games.asara.present import guide, log, notation, refusals
from serai.games.asara.present.misspellings import misspelling
from serai.games.asara.present.text import TEXT
from serai.games.asara.present.view import board, own_board, secrets
from serai.games.asara.rules import moves
from serai.games.asara.rules.names import CARD_COLOURS, CARDS, PILES, TOWER_COLOURS
from serai.games.asara.rules.setup import Setup
from serai.games.asara.rules.state import AsaraState
from serai.games.asara.scorepad.reading import read_players
from serai.games.asara.scorepad.reasons import explained_score
from serai.games.asara.shapes import AsaraBoard, AsaraDetails

if TYPE_CHECKING:
    from rich.console import RenderableType

_PUBLISHERS: Options = {"follow": "free", "bribery": "search", "bank": "falling"}


class AsaraRules(Rules[AsaraState, AsaraEdition]):
    name = "asara"
    title = "Asara"
    designers = ("Wolfgang Kramer", "Michael Kiesling")
    player_counts = range(2, 5)
    choices: ClassVar = {
        "lit_windows": (False, True),
        "recruit": (True, False),
        "follow": ("strict", "free"),
        "bribery": ("peek", "search"),
        "bank": ("rising", "falling"),
    }
    presets: ClassVar = {
        "standard": {},
        "advanced": {"lit_windows": True},
        "publishers_basic": {"recruit": False, **_PUBLISHERS},
        "publishers_professional": {"lit_windows": True, **_PUBLISHERS},
    }
    piles = PILES
    catalogue = TEXT
    edition_type = AsaraEdition
    board_type = AsaraBoard
    details_type = AsaraDetails
    weights_file = Path(__file__).parent / "bots" / "weights.net"
    near_distance = 4.2
    budget_scale = 1.5
    depth_scale = 1.4
    line_sources: ClassVar = {
        "building": "building",
        "years": "the years' scorings",
        **{colour: f"the tallest {colour} tower" for colour in TOWER_COLOURS},
        "tallest": "the tallest tower of all",
        "most_towers": "having the most towers",
        "money": "coins left over",
    }

    def __init__(self, players: int, options: Options, edition: AsaraEdition) -> None:
        super().__init__(players, options, edition)
        self.setup = Setup(players, options, edition)

    @cached_property
    def move_texts(self) -> list[str]:
        return [notation.move_text(move) for move in range(moves.total(self.setup.most_towers))]

    def item_texts(self, pile: int) -> Sequence[str]:
        return CARD_COLOURS if pile == CARDS else notation.TILE_TEXTS[pile]

    def initial_state(self) -> AsaraState:
        return cast(AsaraState, self.start.state.copy()) if self.start else AsaraState(self.setup)

    def refusal(self, state: AsaraState, seat: int, move: int) -> Message:
        return refusals.refusal(state, move)

    def misspelling(self, state: AsaraState, seat: int, text: str) -> Message:
        return misspelling(state, text)

    def board(self, state: AsaraState, seat: int | None) -> AsaraBoard:
        return board(state, seat)

    def narrate_move(self, before: AsaraState, seat: int, move: int, after: AsaraState) -> list[Line]:
        return log.narrate_move(before, move, after)

    def narrate_shuffle(self, before: AsaraState, after: AsaraState) -> list[Line]:
        return log.narrate_shuffle(before, after)

    def prompt(self, state: AsaraState, seat: int) -> Message:
        return guide.prompt(state)

    def details(self, state: AsaraState, seat: int | None) -> AsaraDetails:
        return guide.details(state, seat)

    def own_board(self, state: AsaraState, seat: int, public: AsaraBoard) -> AsaraBoard:
        return own_board(state, seat, public)

    def own_details(self, state: AsaraState, seat: int, public: AsaraDetails) -> AsaraDetails:
        return guide.own_details(state, seat, public)

    def draw(self, view: View) -> "RenderableType":
        from serai.games.asara.present.drawing import draw  # noqa: PLC0415 - `import serai` does not pay for Rich

        return draw(self.setup, view)

    def secrets(self, state: AsaraState) -> list[Hidden]:
        return secrets(state)

    def redeal(self, events: list[Event], seat: int, rng: Rng) -> list[Event]:
        return redeal(self.setup, events, seat, rng)

    def sampler(self, view: View) -> Sampler:
        return AsaraSampler(deduce(self.setup, view["seat"], view["log"]))

    def describe(self, view: View) -> dict[str, Any]:
        return describe(self.setup, view)

    def opening(self, keys: Mapping[str, Any]) -> AsaraOpening:
        return AsaraOpening(self.setup, keys)

    def evaluator(self) -> AsaraEvaluator:
        return AsaraEvaluator(self.setup)

    def commentator(self) -> AsaraCommentator:
        return AsaraCommentator()

    @classmethod
    def varied(cls, edition: AsaraEdition, draws: Random) -> AsaraEdition:
        return variation.varied(edition, draws)

    @classmethod
    def key_figures(cls, edition: AsaraEdition) -> list[float]:
        return key_figures_of(edition)

    def beginner_move(self, state: AsaraState, seat: int, rng: Rng) -> int:
        return beginner.choose(state, rng)

    def observation_layout(self) -> list[Feature]:
        return observation.layout(self.setup)

    def observer(self) -> observation.AsaraObserver:
        return observation.AsaraObserver(self.setup)

    @classmethod
    def tally(cls, document: Mapping[str, Any], edition: AsaraEdition) -> Tally:
        setup = cls.set_up(cls.player_counts[0], {}, edition).setup
        return explained_score(setup, *read_players(document, setup))
