"""PettingZoo environments: turn by turn for both games, and parallel for one whose seats move at once.

Importing this registers them with `pettingzoo.make`, as `serai/asara-v1` and `serai/vegas-v1`.
"""

from serai.core.edition import EditionSource
from serai.core.extras import needs_extra

with needs_extra("pettingzoo"):
    import pettingzoo

from serai.encoding import VERSION, WAIT, Encoding
from serai.games import GAMES, find_game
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
    illegal_reward: float | None = None,
    max_cycles: int | None = None,
    **options: object,
) -> TurnEnv:
    """An AEC environment. `reward="win"` pays the share of the win at the end, and `"score"` each change of score.

    With `illegal_reward`, an action outside the mask earns that and ends the episode. `max_cycles` truncates an episode
    after as many steps for each seat.
    """
    return TurnEnv(Encoding.of(name, players, edition, **options), reward, render_mode, illegal_reward, max_cycles)


def parallel_env(
    name: str,
    players: int,
    *,
    reward: str = "win",
    render_mode: str | None = None,
    edition: EditionSource = None,
    illegal_reward: float | None = None,
    max_cycles: int | None = None,
    **options: object,
) -> SimultaneousEnv:
    """As `env`, but every seat acts in every step."""
    return SimultaneousEnv(
        Encoding.of(name, players, edition, **options), reward, render_mode, illegal_reward, max_cycles
    )


for _name in GAMES:
    _id, _defaults = f"serai/{_name}-v{VERSION}", {"name": _name, "players": 2}
    pettingzoo.register("aec", _id, env, kwargs=_defaults)
    if find_game(_name).simultaneous:
        pettingzoo.register("parallel", _id, parallel_env, kwargs=_defaults)
