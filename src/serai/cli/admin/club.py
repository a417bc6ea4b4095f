"""The owner's commands for the club as a whole."""

import time
from collections.abc import Callable
from typing import Annotated, Any

import typer

from serai.cli.admin.session import Session, date
from serai.core.errors import BadSetup

SECONDS_BETWEEN_LOOKS = 0.5


def status(session: Session) -> None:
    """The club's settings, counts, queues, backups and invitations."""
    overview = session.ask("GET", "club")
    census = overview["census"]
    session.report(
        overview,
        _profile(overview["club"]),
        f"Players: {census['players']}. Open sockets: {census['sockets']}.",
        f"Tables: {_counts(census['tables'])}.",
        f"Queues: {_counts(census['queues'])}.",
        *([_backup(each) for each in overview["backups"]] or ["There is no backup yet."]),
        *(
            f"Invitation {each['id']} for the role of {each['role']}, until {date(each['expires_at'])}"
            for each in overview["invitations"]
        ),
    )


def club(
    session: Session,
    name: Annotated[str | None, typer.Option(help="An empty one removes the name.")] = None,
    members_only: Annotated[bool | None, typer.Option("--members-only/--open", help="Whom the club is for.")] = None,
    time_zone: Annotated[str | None, typer.Option(help="Such as Asia/Taipei.")] = None,
) -> None:
    """Set the club's name, whom it is for, or its time zone."""
    profile = session.ask("PATCH", "club", body={"name": name, "members_only": members_only, "time_zone": time_zone})
    session.report(profile, _profile(profile))


def invite(
    session: Session,
    owner: Annotated[bool, typer.Option("--owner", help="Invite one owner, and not members.")] = False,
    days: Annotated[int, typer.Option(help="How long the link works.")] = 7,
) -> None:
    """Make a link by which people become members, or one becomes an owner."""
    link = session.ask("POST", "invitations", body={"role": "owner" if owner else "member", "days": days})
    session.report({"url": link["url"]}, link["url"])


def uninvite(session: Session, invitation: Annotated[str, typer.Argument(help="Its id, from `status`.")]) -> None:
    """Revoke an invitation."""
    session.ask("DELETE", "invitations", invitation.strip())
    session.report({"revoked": invitation.strip()}, "The invitation is revoked.")


def backup(session: Session) -> None:
    """Have the server write and check a backup now, beside its scheduled ones."""
    session.ask("POST", "backups")
    while (latest := session.ask("GET", "club")["backups"][0])["status"] == "running":
        time.sleep(SECONDS_BETWEEN_LOOKS)
    if latest["failure"]:
        raise BadSetup(latest["failure"])
    session.report(latest, _backup(latest))


def log(
    session: Session,
    before: Annotated[
        float | None, typer.Option(help="Only entries from before this time, in seconds since 1970.")
    ] = None,
) -> None:
    """What the owners have done, the latest first."""
    found = session.ask("GET", "log", before=before)
    session.report_list(found, ["when", "by", "act", "concerning"], map(_entry, found["entries"]))


def _profile(profile: dict[str, Any]) -> str:
    audience = "for members only" if profile["members_only"] else "open to everyone"
    return f"{profile['name'] or 'The club'} is {audience}, in the time zone {profile['time_zone']}."


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items())


def _backup(backup: dict[str, Any]) -> str:
    size = "" if backup["size"] is None else f", {backup['size']:,} bytes"
    return f"Backup of {date(backup['started_at'])}, {backup['status']}{size}: {backup['failure'] or backup['file']}"


def _entry(entry: dict[str, Any]) -> list[object]:
    by = "serai admin" if entry["by_operator"] else entry["owner"]["name"] if entry["owner"] else "a former owner"
    subject = entry["player"]["name"] if entry["player"] else entry["table"] or ""
    return [date(entry["at"]), by, entry["act"]["text"], subject]


COMMANDS: list[Callable[..., None]] = [status, club, invite, uninvite, backup, log]
