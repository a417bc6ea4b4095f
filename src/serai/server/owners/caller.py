"""The dependency of every route that needs an owner."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends

from serai.server.club import Club
from serai.server.http.caller import Caller, CurrentCaller
from serai.server.owners.text import OwnerRefused
from serai.server.text import Refused


@dataclass(frozen=True)
class Owner:
    caller: Caller

    @property
    def club(self) -> Club:
        return self.caller.club

    @property
    def id(self) -> str | None:
        """None for the operator, who acts through `serai admin` and is no player."""
        return self.caller.id


async def require_owner(caller: CurrentCaller) -> Owner:
    if await caller.role() != "owner":
        raise OwnerRefused("owner_only") if caller.known else Refused("sign_in")
    return Owner(caller)


CurrentOwner = Annotated[Owner, Depends(require_owner)]
