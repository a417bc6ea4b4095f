"""Where alerts may go: what the server's flags name, and what owners have added in the console."""

from sqlalchemy import Connection

from serai.server.alerts import channels, services
from serai.server.alerts.notes import Language
from serai.server.settings import Settings
from serai.server.storage.sections import Section


class Destinations(Section):
    key = "alerts"

    channels: tuple[str, ...] = ()
    push_services: tuple[str, ...] = ()
    language: Language = "en"
    """That of the channels, and of the previews of invitations."""

    def channels_by_id(self) -> dict[str, str]:
        return {channels.id_of(url): url for url in self.channels}


def in_force(connection: Connection, settings: Settings) -> Destinations:
    added = Destinations.read(connection)
    return Destinations(
        channels=(*settings.channels.split(), *added.channels),
        push_services=(*services.parse(settings.push_services), *added.push_services),
        language=added.language,
    )
