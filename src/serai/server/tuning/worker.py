"""A process that tunes weights, at the lowest priority."""

from serai.games import find_game
from serai.server.workers import serve


class Trainer:
    def begin(self, game: str, figures: str, generations: int) -> None:
        from serai.arena.training.tuning import Tuning  # noqa: PLC0415 - the server imports this file, and may lack NumPy

        self._tuning = Tuning(find_game(game).edition_type.model_validate_json(figures), generations)
        self._steps = self._tuning.steps()

    def go_on(self) -> bool:
        """Learn one more generation. Return whether there was one."""
        return next(self._steps, None) is not None

    def finish(self) -> tuple[float, bytes | None]:
        """The share of the trial's wins, and the weights if they have won it."""
        share, has_won = self._tuning.trial()
        return share, self._tuning.packed if has_won else None


if __name__ == "__main__":
    serve(Trainer())
