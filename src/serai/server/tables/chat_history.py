"""All that was said at a table, for each of its two audiences."""

from bisect import bisect_left

from serai.server.api.answers import ChatLine

PAGE = 50


class Transcript:
    """The lines that one audience reads, in order."""

    def __init__(self) -> None:
        self.lines: list[ChatLine] = []
        self.latest: list[ChatLine] = []
        """The last page. It is replaced and never changed, so answers can share it."""

    def append(self, line: ChatLine) -> None:
        self.lines.append(line)
        self.latest = self.lines[-PAGE:]

    def page(self, before: int | None) -> tuple[list[ChatLine], bool]:
        """The latest lines whose ids are below this one, and whether there are earlier ones."""
        end = len(self.lines) if before is None else bisect_left(self.lines, before, key=lambda line: line["id"])
        return self.lines[max(0, end - PAGE) : end], end > PAGE


class ChatHistory:
    """The players' transcript is numbered apart, so that no gap in its ids tells of a spectator's line."""

    def __init__(self) -> None:
        self.whole = Transcript()
        self.for_players = Transcript()
        self.speakers: set[tuple[str, str]] = set()
        """Each player who has spoken, with the name that they spoke under."""

    @property
    def next_id(self) -> int:
        return self.whole.lines[-1]["id"] + 1 if self.whole.lines else 0

    def count(self, among_spectators: bool) -> int:
        for_all = len(self.for_players.lines)
        return len(self.whole.lines) - for_all if among_spectators else for_all

    def append(self, line: ChatLine) -> None:
        if not line.get("spectator"):
            self.for_players.append({**line, "id": line["id"] - self.count(among_spectators=True)})
        self.whole.append(line)
        self.speakers.add((line["player"], line["name"]))
