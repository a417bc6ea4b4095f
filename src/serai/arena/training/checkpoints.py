"""Keeps a training's state in a file, so that the same command goes on from there after an interruption."""

import time
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from serai.arena.training.learner import Learner
from serai.core.errors import BadFile

SECONDS_BETWEEN_SAVES = 60


class Checkpoint:
    def __init__(self, path: Path, run: str) -> None:
        """`run` is a digest of all that decides the training's result."""
        self._path = path
        self._run = run
        self._saved_at = time.monotonic()

    def load(self, learner: Learner) -> tuple[int, bytes] | None:
        """The generations learned so far and the weights that play the next one, if the file is there."""
        if not self._path.exists():
            return None
        try:
            with self._path.open("rb") as file:
                arrays = dict(np.load(file))
            is_ours = str(arrays["run"]) == self._run
            if is_ours:
                learner.restore(arrays)
                return int(arrays["generations"]), arrays["playing"].tobytes()
        except (ValueError, TypeError, KeyError, EOFError, BadZipFile):
            raise BadFile(f"{self._path} is damaged, or is not a checkpoint: delete it to start afresh") from None
        raise BadFile(f"{self._path} is from a training with other arguments: give those, or delete it to start afresh")

    def save_if_due(self, learner: Learner, generations: int, playing: bytes) -> None:
        if time.monotonic() - self._saved_at >= SECONDS_BETWEEN_SAVES:
            own = {"run": self._run, "generations": generations, "playing": np.frombuffer(playing, np.uint8)}
            draft = self._path.with_name(f"{self._path.name}.part")
            with draft.open("wb") as file:
                np.savez(file, allow_pickle=False, **own, **learner.saved())  # type: ignore[arg-type]
            draft.replace(self._path)
            self._saved_at = time.monotonic()
