"""The console's routes for the club as a whole."""

from typing import Annotated

from fastapi import Query
from sqlalchemy import Connection

from serai.server import user_text
from serai.server.api.answers import ClubProfile
from serai.server.api.console import ClubChanges, Overview, OwnerLog
from serai.server.http.responses import new_router
from serai.server.owners import backups, census, invitations, log
from serai.server.owners.caller import CurrentOwner
from serai.server.owners.profile import Profile
from serai.server.owners.text import ACTS
from serai.server.storage import engines

LONGEST_NAME = 60

Before = Annotated[float | None, Query(ge=0, lt=10**12, description="Only entries from before this time.")]

router = new_router("/api/admin", "The console")


@router.get("/club")
async def overview(owner: CurrentOwner) -> Overview:
    """The club's settings, counts, queues, backups and invitations."""
    database, settings = owner.club.database, owner.club.settings
    return {
        "club": (await database.read(Profile.read)).shown(),
        "census": await census.take(owner.club),
        "schedule": {
            "backup_hours": settings.backup_hours,
            "backups_kept": settings.backups_kept,
            "idle_guest_days": settings.idle_guest_days,
            "idle_table_days": settings.idle_table_days,
        },
        "backups": await database.read(backups.listed),
        "invitations": await database.read(invitations.valid),
    }


@router.post("/backups", status_code=204)
async def back_up_now(owner: CurrentOwner) -> None:
    """Begin a backup, unless one is being written. The overview tells how it went."""
    if await owner.club.backups.start():
        await owner.club.database.write(log.add, owner.id, ACTS("asked_for_backup"))


@router.patch("/club")
async def change_club(body: ClubChanges, owner: CurrentOwner) -> ClubProfile:
    """Set the club's name, whether it is for members only, and its time zone."""
    changes = body.model_dump(exclude_none=True)
    if body.name is not None:
        changes["name"] = user_text.name(body.name, LONGEST_NAME) if body.name.strip() else None
    return (await owner.club.database.write(_change, owner.id, changes)).shown()


@router.get("/log")
async def owner_log(owner: CurrentOwner, before: Before = None) -> OwnerLog:
    """What the owners have done."""
    return {"entries": await owner.club.database.read(log.latest, before)}


def _change(connection: Connection, owner_id: str | None, changes: dict[str, object]) -> Profile:
    engines.one_at_a_time(connection)
    old = Profile.read(connection)
    new = old.model_copy(update=changes)
    new.write(connection)
    if new.name != old.name:
        log.add(connection, owner_id, ACTS("named_club", name=new.name) if new.name else ACTS("unnamed_club"))
    if new.members_only != old.members_only:
        log.add(connection, owner_id, ACTS("closed_club" if new.members_only else "opened_club"))
    if new.time_zone != old.time_zone:
        log.add(connection, owner_id, ACTS("set_time_zone", zone=new.time_zone))
    return new
