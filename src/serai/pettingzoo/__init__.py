"""PettingZoo environments: turn by turn for both games, and parallel for one whose seats move at once."""

from serai.core.edition import EditionSource
from serai.core.extras import needs_extra

with needs_extra("pettingzoo"):
    import pettingzoo  # noqa: F401

from serai.encoding import VERSION, WAIT, Encoding
from serai.pettingzoo.parallel import SimultaneousEnv
from serai.pettingzoo.turns import TurnEnv

__all__ = ["VERSION", "WAIT", "Encoding", "SimultaneousEnv", "TurnEnv", "env", "parallel_env"]


def env(
    name: str,
    players: int,
    *,
    reward: str = "win",
    render_mode: str | None = None,
    edition: EditionSource = None,
    **options: object,
) -> TurnEnv:
    """An AEC environment. `reward="win"` pays the share of the win at the end, and `"score"` each change of score."""
    return TurnEnv(Encoding.of(name, players, edition, **options), reward, render_mode)


def parallel_env(
    name: str,
    players: int,
    *,
    reward: str = "win",
    render_mode: str | None = None,
    edition: EditionSource = None,
    **options: object,
) -> SimultaneousEnv:
    """As `env`, but every seat acts in every step."""
    return SimultaneousEnv(Encoding.of(name, players, edition, **options), reward, render_mode)
