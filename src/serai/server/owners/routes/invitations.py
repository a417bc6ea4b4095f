"""The routes for invitations to the club."""

from serai.server.api.answers import Invitation
from serai.server.api.console import NewInvitation
from serai.server.api.requests import Secret
from serai.server.http.caller import CurrentCaller
from serai.server.http.links import invitation_to
from serai.server.http.responses import new_router
from serai.server.owners import invitations
from serai.server.owners.caller import CurrentOwner

router = new_router("/api", "The console")


@router.post("/admin/invitations")
async def invite_to_club(body: NewInvitation, owner: CurrentOwner) -> Invitation:
    """A link by which any number of people become members, or one becomes an owner."""
    return invitation_to(owner.caller, await owner.club.database.write(invitations.invite, owner.id, body))


@router.delete("/admin/invitations/{invitation}", status_code=204)
async def revoke_invitation(invitation: str, owner: CurrentOwner) -> None:
    """Revoke an invitation. Those who came by it stay."""
    await owner.club.database.write(invitations.revoke, owner.id, invitation)


@router.post("/me/role", status_code=204)
async def accept_invitation(body: Secret, caller: CurrentCaller) -> None:
    """Become a member or an owner by an invitation."""
    await caller.club.database.write(invitations.accept, caller.player.id, body.secret)
