"""Bots in the seats of a command's game."""

import sys
from contextlib import redirect_stdout

from serai.bots.loading import BotSpec, describe_with_place, load_bot
from serai.bots.process import USUAL_TIMEOUT, Forfeit
from serai.core.errors import BadFile, BadSetup, IllegalMove, SeraiError
from serai.core.game import Game
from serai.core.messages import quoted
from serai.core.view import View


class SeatedBot:
    """A bot by its name. A user's may print or fail: neither spoils the command's output."""

    def __init__(self, spec: str, seed: int | None, timeout: float = USUAL_TIMEOUT) -> None:
        self.name = str(BotSpec.parse(spec))
        with redirect_stdout(sys.stderr):
            self._bot = load_bot(spec, seed, timeout)

    def choose(self, view: View) -> str:
        try:
            with redirect_stdout(sys.stderr):
                move = self._bot.choose(view)
        except BadFile:
            raise  # Its weights are for another game.
        except Forfeit as cause:
            raise SeraiError(f"The bot {self.name} {cause}") from None
        except (Exception, SystemExit) as cause:
            raise SeraiError(f"The bot {self.name} raised {describe_with_place(cause)}") from cause
        if not isinstance(move, str):
            raise self.wrong_move(move, "A move is text")
        return move

    def move(self, game: Game, seat: int) -> None:
        move = self.choose(game.view(seat))
        try:
            game.play(seat, move)
        except IllegalMove as refusal:
            raise self.wrong_move(move, refusal) from None

    def wrong_move(self, move: object, reason: object) -> SeraiError:
        return SeraiError(f"The bot {self.name} chose {quoted(move)}, which is illegal: {reason}")


def fill_seats(specs: list[str], seats: int) -> list[str]:
    """A bot's name for each seat. A short list starts again."""
    if len(specs) > max(seats, 1):
        raise BadSetup(f"--bots names {len(specs)} bots, but there is room for {seats}")
    names = [str(BotSpec.parse(spec)) for spec in specs]
    return [names[seat % len(names)] for seat in range(seats)]
