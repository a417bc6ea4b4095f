"""Gymnasium environments, in which you play one seat and bots play the others.

Importing this registers `serai/asara-v1` and `serai/vegas-v1` with `gymnasium.make` and `gymnasium.make_vec`.
"""

from serai.core.extras import needs_extra

with needs_extra("gymnasium"):
    import gymnasium

from serai.encoding import VERSION
from serai.games import GAMES
from serai.gymnasium.single import SeatEnv
from serai.gymnasium.vector import SeatVectorEnv

__all__ = ["SeatEnv", "SeatVectorEnv"]

for _name in GAMES:
    gymnasium.register(
        f"serai/{_name}-v{VERSION}",
        entry_point=f"{__name__}:SeatEnv",
        vector_entry_point=f"{__name__}:SeatVectorEnv",
        kwargs={"name": _name},
    )
