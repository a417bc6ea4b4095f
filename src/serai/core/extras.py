"""Heavy dependencies are extras, and a missing one says how to get it."""

from collections.abc import Iterator
from contextlib import contextmanager

from serai.core.errors import SeraiError


class MissingExtra(SeraiError, ImportError):
    """A part of Serai whose dependencies are not installed."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Surrounds the imports that an extra supplies."""
    try:
        yield
    except ModuleNotFoundError as cause:
        raise MissingExtra(f"This needs {cause.name}, which is not installed: pip install 'serai[{extra}]'") from cause
