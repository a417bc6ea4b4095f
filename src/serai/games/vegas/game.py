"""Wires the game's parts together as the `Rules` that the rest of Serai uses."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, cast

from serai.core.history import Event
from serai.core.messages import Message
from serai.core.result import Tally
from serai.core.rng import Rng
from serai.core.rules import Feature, Line, Rules
from serai.core.secrets import Hidden
from serai.core.view import View
from serai.games.vegas.bots import observation
from serai.games.vegas.bots.beginner import beginner_move
from serai.games.vegas.bots.evaluation import VegasEvaluator
from serai.games.vegas.bots.key_figures import key_figures_of
from serai.games.vegas.coaching.commentator import VegasCommentator
from serai.games.vegas.editions import variation
from serai.games.vegas.editions.model import VegasEdition
from serai.games.vegas.hidden.redeal import redeal, secrets
from serai.games.vegas.hidden.retracing import retraced
from serai.games.vegas.hidden.sampling import VegasSampler
from serai.games.vegas.positions.opening import VegasOpening
from serai.games.vegas.positions.writing import describe
from serai.games.vegas.present import drives, guide, log, refusals
from serai.games.vegas.present.notation import CARD_TEXTS, MOVE_TEXTS
from serai.games.vegas.present.standings import known_scores
from serai.games.vegas.present.text import TEXT
from serai.games.vegas.present.view import board, own_board
from serai.games.vegas.rules.names import PROJECT_NAMES
from serai.games.vegas.rules.setup import Setup
from serai.games.vegas.rules.state import CARDS, VegasState
from serai.games.vegas.scorepad.reasons import tally
from serai.games.vegas.shapes import VegasBoard, VegasDetails

if TYPE_CHECKING:
    from rich.console import RenderableType


class VegasRules(Rules[VegasState, VegasEdition]):
    name = "vegas"
    title = "Welcome to New Las Vegas"
    designers = ("Benoit Turpin", "Alexis Allard")
    player_counts = range(1, 51)
    simultaneous = True
    piles = ("projects-1", "projects-2", "projects-3", "cards")
    catalogue = TEXT
    edition_type = VegasEdition
    board_type = VegasBoard
    details_type = VegasDetails
    weights_file = Path(__file__).parent / "bots" / "weights.net"
    depth_scale = 3
    near_distance = 4.5
    chance_exponent = 1.2
    line_sources: ClassVar = {
        "projects": "projects",
        "ribbons": "unspent ribbon boxes",
        "shows": "shows",
        "hotels": "hotels",
        "streaks": "streaks",
        "golf": "golf",
        "limo": "the limousine",
        "debt": "staying out of debt",
    }

    @cached_property
    def setup(self) -> Setup:
        return Setup(self.edition)

    @property
    def move_texts(self) -> list[str]:
        return MOVE_TEXTS

    def item_texts(self, pile: int) -> Sequence[str]:
        return CARD_TEXTS if pile == CARDS else PROJECT_NAMES

    def initial_state(self) -> VegasState:
        return cast(VegasState, self.start.state.copy()) if self.start else VegasState(self.setup, self.players)

    def refusal(self, state: VegasState, seat: int, move: int) -> Message:
        return refusals.refusal(state, seat, move)

    def misspelling(self, state: VegasState, seat: int, text: str) -> Message:
        return refusals.misspelling(state, seat, text)

    def board(self, state: VegasState, seat: int | None) -> VegasBoard:
        return board(state, seat)

    def narrate_move(self, before: VegasState, seat: int, move: int, after: VegasState) -> list[Line]:
        return log.narrate_move(before, seat, move, after)

    def narrate_shuffle(self, before: VegasState, after: VegasState) -> list[Line]:
        return log.narrate_shuffle(before, after)

    def prompt(self, state: VegasState, seat: int) -> Message:
        return guide.prompt(state, seat)

    def details(self, state: VegasState, seat: int | None) -> VegasDetails:
        return drives.with_casinos_passed(state, guide.details(state, seat))

    def own_board(self, state: VegasState, seat: int, public: VegasBoard) -> VegasBoard:
        return own_board(state, seat, public)

    def own_details(self, state: VegasState, seat: int, public: VegasDetails) -> VegasDetails:
        return drives.with_casinos_passed(state, guide.own_details(state, seat, public))

    def known_scores(self, state: VegasState) -> list[int]:
        return known_scores(state)

    def stopped(self, state: VegasState) -> VegasState:
        """The round that was under way is not scored."""
        stopped = super().stopped(state)
        for sheet, shown in zip(stopped.sheets, stopped.shown, strict=True):
            sheet.copy_from(shown)
        return stopped

    def draw(self, view: View) -> "RenderableType":
        from serai.games.vegas.present.drawing import draw  # noqa: PLC0415 - Rich is slow to import, and few games are drawn

        return draw(self.setup, view)

    def secrets(self, state: VegasState) -> list[Hidden]:
        return secrets(state)

    def redeal(self, events: list[Event], seat: int, rng: Rng) -> list[Event]:
        return redeal(self.initial_state(), events, seat, rng)

    def sampler(self, view: View) -> VegasSampler:
        return VegasSampler(retraced(self.setup, view), view["seat"])

    def describe(self, view: View) -> dict[str, Any]:
        return describe(view)

    def opening(self, keys: Mapping[str, Any]) -> VegasOpening:
        return VegasOpening(self, self.setup, keys)

    def evaluator(self) -> VegasEvaluator:
        return VegasEvaluator(self.initial_state())

    def commentator(self) -> VegasCommentator:
        return VegasCommentator()

    @classmethod
    def varied(cls, edition: VegasEdition, draws: Random) -> VegasEdition:
        return variation.varied(edition, draws)

    @classmethod
    def key_figures(cls, edition: VegasEdition) -> list[float]:
        return key_figures_of(edition)

    def beginner_move(self, state: VegasState, seat: int, rng: Rng) -> int:
        return beginner_move(state, seat, rng)

    def observation_layout(self) -> list[Feature]:
        return observation.layout(self.players)

    def observer(self) -> observation.VegasObserver:
        return observation.VegasObserver(self.players)

    @classmethod
    def tally(cls, document: Mapping[str, Any], edition: VegasEdition) -> Tally:
        return tally(document, Setup(edition))
