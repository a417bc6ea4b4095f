"""The club's name, whom it is for, and its time zone."""

from zoneinfo import ZoneInfo

from serai.server.api.answers import ClubProfile
from serai.server.storage.sections import Section


class Profile(Section):
    key = "profile"

    name: str | None = None
    members_only: bool = False
    time_zone: str = "UTC"

    @property
    def zone(self) -> ZoneInfo:
        """Where the club's days begin and end."""
        return ZoneInfo(self.time_zone)

    def shown(self) -> ClubProfile:
        return {"name": self.name, "members_only": self.members_only, "time_zone": self.time_zone}
