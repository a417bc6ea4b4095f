"""The owner's commands for players."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from serai.cli.admin.session import Search, Session, Skip, Sure, date

Player = Annotated[str, typer.Argument(help="A player's name or id.", show_default=False)]
Remove = Annotated[bool, typer.Option("--remove", help="Take the role away.")]


def players(session: Session, search: Search = "", skip: Skip = 0) -> None:
    """List the players, the latest seen first."""
    found = session.ask("GET", "players", search=search, skip=skip)
    rows = (
        [each["id"], each["name"], _marks(each), date(each["seen_at"]), each["games"], each["tables"]]
        for each in found["players"]
    )
    session.report_list(found, ["id", "name", "is", "seen", "games", "tables"], rows)


def rename(session: Session, player: Player, name: Annotated[str, typer.Argument(help="The new name.")]) -> None:
    """Rename a player, at their unfinished tables too."""
    _change(session, player, "The player is now called {}.", name=name)


def ban(session: Session, player: Player) -> None:
    """Shut a player out, and resign their games."""
    _change(session, player, "{} is banned.", banned=True)


def unban(session: Session, player: Player) -> None:
    """Lift a ban."""
    _change(session, player, "{} is not banned.", banned=False)


def owner(session: Session, player: Player, remove: Remove = False) -> None:
    """Make a player an owner."""
    _change(session, player, "{} is no owner." if remove else "{} is an owner.", owner=not remove)


def member(session: Session, player: Player, remove: Remove = False) -> None:
    """Make a player a member, which matters in a club for members only."""
    _change(session, player, "{} is no member." if remove else "{} is a member.", member=not remove)


def recover(session: Session, player: Player) -> None:
    """Make a link that signs one device in as a player who has lost their account."""
    link = session.ask("POST", "players", session.player(player)["id"], "link")
    session.report({"url": link["url"]}, link["url"])


def merge(
    session: Session,
    player: Player,
    into: Annotated[str, typer.Argument(help="The player who remains.", show_default=False)],
    yes: Sure = False,
) -> None:
    """Give all that a player has to another, and sign the first one's devices out."""
    old, new = session.player(player), session.player(into)
    session.confirm(yes, f"merge {old['name']} ({old['id']}) into {new['name']} ({new['id']})")
    merged = session.ask("POST", "players", old["id"], "merge", body={"into": new["id"]})
    session.report(merged, f"{old['name']} is merged into {merged['name']}.")


def erase(session: Session, player: Player, yes: Sure = False) -> None:
    """Forget a player for good. The others' games stay whole."""
    found = session.player(player)
    session.confirm(yes, f"erase {found['name']} ({found['id']})")
    session.ask("DELETE", "players", found["id"])
    session.report({"erased": found["id"]}, f"{found['name']} is erased.")


def _change(session: Session, player: str, outcome: str, **changes: object) -> None:
    changed = session.ask("PATCH", "players", session.player(player)["id"], body=changes)
    session.report(changed, outcome.format(changed["name"]))


def _marks(player: dict[str, Any]) -> str:
    marks = [mark for mark in ("owner", "banned", "bot") if player[mark]]
    return ", ".join(marks if player["member"] else [*marks, "no member"])


COMMANDS: list[Callable[..., None]] = [players, rename, ban, unban, owner, member, recover, merge, erase]
