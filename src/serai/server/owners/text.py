"""The console's refusals, and the words for what owners do."""

from serai.core.messages import Catalogue
from serai.server.text import Refused, statuses_in, templates_in

REFUSALS: dict[int, dict[str, str]] = {
    403: {
        "owner_only": "Only an owner of the club can do this",
        "members_only": "This club is for its members only: ask an owner for an invitation",
        "banned": "An owner of the club has banned this player",
    },
    404: {
        "no_invitation": "This invitation is unknown, used up or expired: ask for a new one",
        "no_game_result": "There is no such result: it may be void already",
    },
    409: {
        "is_owner": "This player is an owner: take that role from them first",
        "is_banned": "This player is banned: lift the ban first",
        "last_owner": "This is the club's last owner: name another first",
        "same_player": "A player cannot be merged into themselves",
        "seated_together": "Both players sit at the unfinished table {table}: let it end, or delete it",
        "merge_shows_secrets": "This player is in a game, whose secrets the merge would show you: wait until it ends",
        "merge_shows_deal": "The merge would show you a daily deal or a duplicate round that is still closed to you",
        "too_many_invitations": "The club is at its limit of {limit} invitations: revoke one",
    },
}
TEXT = Catalogue("server", templates_in(REFUSALS))

ACTS = Catalogue(
    "act",
    {
        "named_club": "Named the club {name}",
        "unnamed_club": "Removed the club's name",
        "opened_club": "Opened the club to everyone",
        "closed_club": "Kept the club for its members only",
        "set_time_zone": "Set the time zone to {zone}",
        "invited_members": "Made an invitation for members",
        "invited_owner": "Made an invitation for an owner",
        "revoked_invitation": "Revoked an invitation",
        "became_owner": "Became an owner by an invitation",
        "named_owner": "Named an owner",
        "dismissed_owner": "Dismissed an owner",
        "admitted": "Admitted a member",
        "dismissed_member": "Ended a membership",
        "renamed": "Renamed a player",
        "banned": "Banned a player",
        "unbanned": "Lifted a ban",
        "erased": "Erased a player",
        "merged": "Merged another player into this one",
        "made_recovery_link": "Made a recovery link",
        "closed_table": "Closed a table",
        "deleted_table": "Deleted a table",
        "voided": "Voided a result",
        "asked_for_backup": "Asked for a backup",
    },
)


class OwnerRefused(Refused):
    """A request about the club or its console that the server will not carry out."""

    catalogue = TEXT
    statuses = statuses_in(REFUSALS)
