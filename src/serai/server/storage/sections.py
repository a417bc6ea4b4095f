"""The settings that owners change while the club runs. Each feature keeps its own as one section."""

from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict
from sqlalchemy import Connection, delete, insert, select

from serai.server.storage import engines
from serai.server.storage.schema import club_settings


class Section(BaseModel):
    """A subclass names its `key`, and gives every field a default."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    key: ClassVar[str]

    @classmethod
    def read(cls, connection: Connection) -> Self:
        stored = connection.scalar(select(club_settings.c.data).where(club_settings.c.section == cls.key))
        return cls.model_validate_json(stored or "{}")

    def write(self, connection: Connection) -> None:
        engines.one_at_a_time(connection)
        connection.execute(delete(club_settings).where(club_settings.c.section == self.key))
        connection.execute(insert(club_settings), {"section": self.key, "data": self.model_dump_json()})
