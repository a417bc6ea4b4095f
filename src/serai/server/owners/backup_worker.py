"""A process that writes a backup, which in the server's own would hold up the moves."""

from pathlib import Path

from serai.core.errors import SeraiError
from serai.server.storage.backup import back_up
from serai.server.storage.engines import database_url
from serai.server.workers import serve


class Copier:
    def back_up(self, database: str, file: str) -> str | None:
        """Why it failed, if it did."""
        try:
            back_up(database_url(database), Path(file))
        except SeraiError as error:
            return str(error)
        return None


if __name__ == "__main__":
    serve(Copier())
