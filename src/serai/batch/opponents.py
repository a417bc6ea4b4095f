"""The bots that play some seats of a batch."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from serai.batch.slot import Slot
from serai.batch.stepper import Mover
from serai.bots.levels import Bot
from serai.bots.loading import BotSpec, load_bot
from serai.core.documents import whole_number
from serai.core.errors import BadSetup
from serai.core.log import Log
from serai.core.messages import quoted
from serai.core.rng import Rng, derive_seed
from serai.core.rules import Rules

Seating: TypeAlias = Mapping[int, str | Bot | None] | Sequence[str | Bot | None]


def movers_for(rules: Rules, bots: Seating | None, seed: int) -> list[Mover | None]:
    """By seat, what moves for it, or None if the caller does."""
    movers: list[Mover | None] = [None] * rules.players
    for named, bot in _by_seat(bots, rules.players).items():
        seat = whole_number(named)
        if seat is None or not 0 <= seat < rules.players:
            raise BadSetup(f"There is no seat {quoted(named)} for a bot: the seats are 0 to {rules.players - 1}")
        if bot is not None:
            movers[seat] = _mover(rules, bot, derive_seed(seed, f"seat/{seat}"))
    if all(movers):
        raise BadSetup("Every seat has a bot: leave at least one to yourself")
    return movers


def _by_seat(bots: Seating | None, players: int) -> Mapping[int, str | Bot | None]:
    if bots is None or isinstance(bots, Mapping):
        return bots or {}
    if isinstance(bots, str) or not isinstance(bots, Sequence) or len(bots) != players:
        raise BadSetup(f"bots is a dict by seat, such as {{1: 'easy'}}, or a list of {players}, not {quoted(bots)}")
    return dict(enumerate(bots))


def _mover(rules: Rules, bot: str | Bot, seed: int) -> Mover:
    """`random` and `easy` read nothing secret in a state, so they are spared the cost of a view."""
    if not isinstance(bot, str):
        if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
            raise BadSetup(f"A bot is a name, or an object with a method choose(view), not {quoted(bot)}")
        return _ViewMover(rules, bot)
    name, rng = BotSpec.parse(bot).name, Rng(seed)

    def any_move(slot: Slot, seat: int) -> int:
        moves = slot.state.moves(seat)
        return moves[rng.below(len(moves))]

    if name == "easy":
        return lambda slot, seat: rules.beginner_move(slot.state, seat, rng)
    return any_move if name == "random" else _ViewMover(rules, load_bot(bot, seed))


class _ViewMover:
    """Gives one bot its seat's views of all the games."""

    def __init__(self, rules: Rules, bot: Bot) -> None:
        self._rules = rules
        self._bot = bot
        self._blank = rules.initial_state()
        self._logs: dict[Slot, tuple[int, Log]] = {}
        """For each slot, the number of its game, and that game's log."""

    def __call__(self, slot: Slot, seat: int) -> int:
        if slot not in self._logs or self._logs[slot][0] != slot.games:
            self._logs[slot] = slot.games, Log(self._rules, self._blank)
        log = self._logs[slot][1].entries(slot.diary().events(self._blank), seat, 0)
        view = self._rules.view(slot.state, seat, log)
        return self._rules.check_move(slot.state, seat, self._bot.choose(view))
