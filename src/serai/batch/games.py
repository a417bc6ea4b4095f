"""`Batch`: checks and NumPy arrays around the compiled `Stepper`."""

import ctypes
from typing import Any, SupportsIndex

from serai.batch.opponents import Seating, movers_for
from serai.batch.slot import Diary
from serai.batch.stepper import Stepper, as_vec
from serai.core.documents import whole_number
from serai.core.edition import EditionSource
from serai.core.errors import BadSetup, IllegalMove, SeraiError
from serai.core.extras import needs_extra
from serai.core.game import Game
from serai.core.messages import TEXT, Message, quoted
from serai.core.rng import derive_seed
from serai.encoding import Encoding, check_rewards
from serai.games import checked_seed

with needs_extra("train"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

MOST_SEATS = 500_000
"""In all of a batch's games together, which then take about 2 GB."""


class Batch:
    """`size` games that all take one step at a time. A game that ends begins afresh in the same step.

    Every step writes over the same arrays, which are read-only, so copy what you keep. `bots` has a bot for each seat
    that plays by itself, as a dict by seat, or as a list with None for your own seats.
    """

    def __init__(
        self,
        name: str,
        players: int,
        size: int,
        seed: int | None = None,
        *,
        edition: EditionSource = None,
        reward: str = "win",
        bots: Seating | None = None,
        illegal_reward: float | None = None,
        **options: object,
    ) -> None:
        self.encoding = Encoding.of(name, players, edition, **options)
        self.players = self.encoding.rules.players
        self.size, most = whole_number(size) or 0, MOST_SEATS // self.players
        if not 1 <= self.size <= most:
            raise BadSetup(f"A batch for {self.players} holds from 1 to {most:,} games, not {quoted(size)}")
        check_rewards(reward, illegal_reward)
        self._pays_score = reward == "score"
        self._illegal_reward = illegal_reward
        self._bots = bots
        self._actions = as_vec(np.zeros(self.size, np.int64).data)
        self.reset(seed)

    def reset(self, seed: int | None = None) -> None:
        """Begin all the games afresh, as a new batch with this seed would, and in new arrays."""
        rules, size = self.encoding.rules, self.size
        self._seed = derive_seed(checked_seed(seed), "batch")
        movers = movers_for(rules, self._bots, self._seed)
        self._stepper = stepper = Stepper(
            rules.initial_state(), rules.observer(), self.encoding.actions, size, self._seed, movers, self._pays_score
        )
        self.observations: NDArray[np.int16] = _array(stepper.row.values, np.int16, size, -1)
        """A row for each game: what `Encoding` shows the seat to move."""
        self.masks: NDArray[np.int8] = _array(stepper.masks, np.int8, size, -1)
        """A row for each game, with 1 for each legal action."""
        self.seats: NDArray[np.int64] = _array(stepper.seats, np.int64, size)
        """The seat to move in each game."""
        self._rewards: NDArray[np.float64] = _array(stepper.rewards, np.float64, size, -1)
        self._ended: NDArray[np.bool_] = _array(stepper.ended, np.bool_, size)
        self._is_torn = True
        stepper.start()
        self._is_torn = False

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        """Play one action in each game. Return the rewards, by game and seat, and which games ended and began afresh.

        An action outside its mask raises `IllegalMove`, and no game changes. With an `illegal_reward`, it earns that
        instead, and ends its game.
        """
        if self._is_torn:
            raise SeraiError("An error stopped the batch in the middle of a step: call reset")
        given = self._checked(actions)
        target = _array(self._actions, np.int64, self.size)  # A vec lends its memory only as read-only.
        ctypes.memmove(target.ctypes.data, given.astype(np.int64).tobytes(), target.nbytes)
        illegal = self._stepper.first_illegal(self._actions)
        if illegal >= 0 and self._illegal_reward is None:
            raise IllegalMove(self._refusal(illegal, int(given[illegal])))
        self._is_torn = True
        self._stepper.step(self._actions, float(self._illegal_reward or 0))
        self._is_torn = False
        return self._rewards, self._ended

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, drawn evenly, in a new array."""
        return _array(self._stepper.random_actions(), np.int64, self.size).copy()

    def game(self, index: SupportsIndex) -> Game:
        """One of the games as it stands, as an independent `Game` with its views and its record."""
        return self._replayed(self._stepper.slots[self._place(index)].diary())

    def last_game(self, index: SupportsIndex) -> Game:
        """The game that last ended in this place of the batch."""
        diary = self._stepper.slots[self._place(index)].last_diary
        if diary is None:
            raise SeraiError(f"No game has ended yet in place {index} of the batch")
        return self._replayed(diary)

    def __repr__(self) -> str:
        return f"<Batch of {self.size} games of {self.encoding.rules.title} for {self.players}>"

    def _checked(self, actions: ArrayLike) -> NDArray[np.integer]:
        wanted = f"A step takes {self.size} whole numbers, one for each game"
        try:
            given = np.asarray(actions)
        except ValueError:
            raise SeraiError(f"{wanted}, not {quoted(actions)}") from None
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise SeraiError(f"{wanted}, not {given.dtype} of the shape {given.shape}")
        return given

    def _refusal(self, index: int, action: int) -> Message:
        why = TEXT("no_such_move", text=quoted(action))
        if 0 <= action < self.encoding.wait:
            why = self.game(index).why_not(self.seats[index], self.encoding.moves[action]) or why
        text = f"Action {action} is outside the mask of game {index}: {why['text']}"
        return {"code": why["code"], "params": {**why["params"], "game": index, "action": action}, "text": text}

    def _place(self, index: SupportsIndex) -> int:
        place = whole_number(index)
        if place is None or not 0 <= place < self.size:
            raise SeraiError(f"There is no game {quoted(index)}: the games are 0 to {self.size - 1}")
        return place

    def _replayed(self, diary: Diary) -> Game:
        rules = self.encoding.rules
        return Game(rules, self._seed, diary.events(rules.initial_state()))


def _array(values: Any, kind: type[np.generic], *shape: int) -> NDArray[Any]:
    """A read-only array on a vec's memory."""
    return np.frombuffer(values, kind).reshape(shape)
