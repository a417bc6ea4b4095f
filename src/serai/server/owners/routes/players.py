"""The console's routes for players."""

from typing import Annotated

from fastapi import Path

from serai.server import user_text
from serai.server.api.answers import PrivateLink
from serai.server.api.console import ClubPlayer, ClubPlayers, Merger, PlayerChanges
from serai.server.http.links import link_to
from serai.server.http.responses import new_router
from serai.server.owners import lists, merging, players
from serai.server.owners.caller import CurrentOwner
from serai.server.owners.routes.searching import AskedSearch

PlayerId = Annotated[str, Path(alias="player")]

router = new_router("/api/admin/players", "The console")


@router.get("")
async def club_players(owner: CurrentOwner, search: AskedSearch) -> ClubPlayers:
    """All the club's players."""
    return await owner.club.database.read(lists.of_players, search)


@router.patch("/{player}")
async def change_player(player_id: PlayerId, body: PlayerChanges, owner: CurrentOwner) -> ClubPlayer:
    """Rename or ban a player, or change their role."""
    if body.name is not None:
        body.name = user_text.name(body.name, owner.club.settings.limits.name_length)
    await players.change(owner, player_id, body)
    return await owner.club.database.read(lists.player, player_id)


@router.delete("/{player}", status_code=204)
async def erase_player(player_id: PlayerId, owner: CurrentOwner) -> None:
    """Forget a player for good, as they could have asked themselves."""
    await players.erase(owner, player_id)


@router.post("/{player}/merge")
async def merge_player(player_id: PlayerId, body: Merger, owner: CurrentOwner) -> ClubPlayer:
    """Give all that a player has to another, and sign their devices out. Their games are told."""
    await merging.merge(owner, player_id, body.into)
    return await owner.club.database.read(lists.player, body.into)


@router.post("/{player}/link")
async def recovery_link(player_id: PlayerId, owner: CurrentOwner) -> PrivateLink:
    """A link that signs one device in as the player within a week, and replaces any earlier. Their games are told."""
    return link_to(owner.caller, f"/#link={await players.recovery_link(owner, player_id)}")
