"""A table in memory: a cache of what the database holds, and the changes that are on their way there."""

from collections import deque
from functools import cached_property
from typing import Any, cast

import orjson

from serai.core.game import Game
from serai.core.messages import Message
from serai.core.state import State
from serai.server import names
from serai.server.api.answers import ChatLine, Notice
from serai.server.settings import Settings
from serai.server.storage.clock import Clock
from serai.server.tables import journal
from serai.server.tables.chat_history import ChatHistory, Transcript
from serai.server.tables.events import Event, GameEnded
from serai.server.tables.info import INFO, ORIGIN, Origin, TableInfo
from serai.server.tables.snapshots import Position, Public
from serai.server.tables.store import Change, Entry, StoredTable
from serai.server.text import Refused

SCREEN = ""
"""In place of a player: a viewer who holds no seat, but whom the players can see, as they do a party's screen."""
LATEST_NOTICES = 500
BOTS_GRACE = 3.0
"""The server that makes a change plays the bots that follow it. After this many seconds, any server does."""


class Table:
    def __init__(self, table_id: str, info: TableInfo, origin: Origin, settings: Settings, clock: Clock) -> None:
        self.id = table_id
        self.info = info
        self.origin = origin
        self.settings = settings
        self.clock = clock
        self.chat = ChatHistory()
        self.notices: deque[Notice] = deque(maxlen=LATEST_NOTICES)
        self.rewinds: list[int] = []
        """How long the log was after each take-back."""
        self.positions: dict[int | None, Position] = {}
        """Each seat's view and guide, for as long as they hold."""
        self.public: Public | None = None
        self.version = 0
        self.journal_length = 0
        self._saved_info = ""
        self._saved_members: set[str] = set()
        self._unsaved: list[Entry] = []
        self._events: list[Event] = []
        self._game: Game | None = None

    @classmethod
    def restored(cls, table_id: str, stored: StoredTable, settings: Settings, clock: Clock) -> "Table":
        table = cls(table_id, INFO.validate_json(stored.info), ORIGIN.validate_json(stored.origin), settings, clock)
        table.catch_up(stored)
        return table

    @property
    def game(self) -> Game:
        if self._game is None:
            raise Refused("not_started")
        return self._game

    def record(self) -> dict[str, Any]:
        """The whole game, secrets included, with the players' `names`."""
        return {**self.game.record(), "names": self.names()}

    def names(self) -> list[str | None]:
        return [seat.name or seat.level for seat in self.info.seats]

    @cached_property
    def edition(self) -> dict[str, Any]:
        """One copy for all its views."""
        return self.game.rules.edition_data()

    def catch_up(self, stored: StoredTable) -> None:
        """Follow what was stored since this table's version."""
        status = self.info.status
        self.info = INFO.validate_json(stored.info)
        if self.info.status != status:
            self.positions.clear()
        if self.info.status != "waiting":
            self._follow_game(stored.entries)
        for entry in stored.entries:
            self._remember(entry)
        self.version, self._saved_members = stored.version, self.info.listed_for()
        self._saved_info = orjson.dumps(self.info).decode()  # The stored text is padded, and may say 0 for 0.0.
        self.journal_length += len(stored.entries)

    def write_log(self) -> None:
        """Write the log of a game that was just replayed, which the next answer would otherwise wait for."""
        if self._game:
            self._game.log(None, self._game.log_length)

    def change(self) -> Change | None:
        """What has happened here since the table was last stored, or None if nothing has."""
        info, members = self.info, self.info.listed_for()
        text = orjson.dumps(info).decode()  # `INFO` would take five times as long.
        if not self._unsaved and text == self._saved_info:
            return None
        is_over = info.status == "over"
        has_ended = is_over and any(isinstance(event, GameEnded) for event in self._events)
        return Change(
            table_id=self.id,
            base=self.version,
            info=text,
            origin=None if self.version else ORIGIN.dump_json(self.origin).decode(),
            first_entry=self.journal_length,
            entries=self._unsaved,
            listed=info.listed and not is_over,
            due_at=self._due_at(),
            members=members if members != self._saved_members or has_ended else None,
            is_over=is_over,
            events=self._events,
        )

    def mark_saved(self, change: Change) -> None:
        self.version += 1
        self.journal_length += len(change.entries)
        self._saved_info = change.info
        if change.members is not None:
            self._saved_members = change.members
        self._unsaved, self._events = [], []

    def emit(self, event: Event) -> None:
        """Tell the club's listeners, when this change is stored."""
        self._events.append(event)

    def deal(self) -> None:
        opening = self.origin.opening or []
        self._game = journal.game_after(self.info, self.origin, opening)
        self._game = journal.with_planned_shuffles(self._game, len(opening), self.info, self.origin)
        self._unsaved += journal.entries_of(self._game.events())

    def play(self, seat: int, move: str) -> str:
        """Play a move and the shuffles that it causes, and return it as the notation spells it."""
        start = self.game.event_count
        self._play(seat, move)
        self._game = journal.with_planned_shuffles(self.game, start + 1, self.info, self.origin)
        events = self._game.events(start)
        self._unsaved += journal.entries_of(events)
        return str(events[0]["move"])

    def take_back(self, seat: int) -> None:
        self._take_back(seat)
        self._append(Entry(journal.TAKE_BACK, {"seat": seat, "log_index": self.game.log_length}))

    def add_notice(self, message: Message, seat: int | None = None, player: str | None = None) -> None:
        """Tell the table, for good, of something that happened outside the game.

        It is stored with the player whom it names, by default the seat's, so that they can be erased from it.
        """
        named = player if seat is None else self.info.seats[seat].player
        log_index = self._game.log_length if self._game else 0
        self._append(Entry(journal.NOTICE, {**message, "seat": seat, "log_index": log_index, "player": named}))

    def add_chat(self, player: str, name: str, text: str, at: float) -> None:
        line = {"id": self.chat.next_id, "player": player, "name": name, "text": text, "at": at}
        self._append(Entry(journal.CHAT, {**line, "spectator": True} if self.info.is_spectator(player) else line))

    def chat_for(self, player: str | None) -> Transcript:
        """Until the game ends, only spectators read each other."""
        is_kept_from = self.info.status == "playing" and (player == SCREEN or not self.info.is_spectator(player))
        return self.chat.for_players if is_kept_from else self.chat.whole

    def free_name(self, wanted: str, player: str) -> str:
        """A name for a player that reads like nobody else's at this table, in its seats or its chat."""
        seated = [seat.name for seat in self.info.seats if seat.name and (seat.player != player or seat.local)]
        speakers = [name for speaker, name in self.chat.speakers if speaker != player]
        return names.unlike(wanted, [*self.info.levels(), *seated, *speakers])

    @cached_property
    def stopped_state(self) -> State:
        """The state that a game which ended early is shown in."""
        return cast(State, self.game.rules.stopped(self.game.state))

    def is_unseen(self, seat: int) -> bool:
        """Whether the others know nothing of the seat's last step, as while a simultaneous round lasts."""
        return self.game.rules.simultaneous and self.game.can_take_back(seat)

    def _due_at(self) -> float | None:
        """When the table will next need a server's attention unasked."""
        timed = self.info.awaited if self.info.has_clock else []
        moments = [deadline for index in timed if (deadline := self.info.deadline(index)) is not None]
        if self.info.awaited_bots():
            moments.append(self.clock.now() + BOTS_GRACE)
        if (closes_at := self.info.closes_at(self.settings.return_seconds)) is not None:
            moments.append(closes_at)
        return min(moments, default=None)

    def _play(self, seat: int, move: str) -> None:
        self.game.play(seat, move)
        self._forget_positions(seat, self.is_unseen(seat))

    def _take_back(self, seat: int) -> None:
        self.game.take_back(seat)
        self._forget_positions(seat, self.game.rules.simultaneous)

    def _forget_positions(self, seat: int, only_its_own: bool) -> None:
        if only_its_own:
            self.positions.pop(seat, None)
        else:
            self.positions.clear()

    def _follow_game(self, entries: list[Entry]) -> None:
        if self._game is None or journal.needs_replay(entries):
            events = journal.surviving(self._game.events() if self._game else [], entries)
            self._game = journal.game_after(self.info, self.origin, events)
            self.positions.clear()
            return
        for kind, data in entries:
            if kind == journal.MOVE:
                self._play(data["seat"], data["move"])
            elif kind == journal.TAKE_BACK:
                self._take_back(data["seat"])

    def _append(self, entry: Entry) -> None:
        self._unsaved.append(entry)
        self._remember(entry)

    def _remember(self, entry: Entry) -> None:
        if entry.kind == journal.CHAT:
            self.chat.append(cast(ChatLine, entry.data))
        elif entry.kind == journal.NOTICE:
            self.notices.append(cast(Notice, {key: value for key, value in entry.data.items() if key != "player"}))
        elif entry.kind == journal.TAKE_BACK:
            self.rewinds.append(entry.data["log_index"])
