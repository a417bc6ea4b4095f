"""Reading a score file, which describes how a game on a real table ended. Each game adds its model and its checks."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import AfterValidator, Field, ValidationError, model_validator

from serai.core.edition import Figures
from serai.core.errors import BadFile
from serai.core.messages import Message, Mistake
from serai.core.mistakes import inside, keys_in_words, mistake, unquoted
from serai.core.text import MISTAKE, PLACE
from serai.core.validation import mistakes_in

_Composed = AfterValidator(lambda name: unicodedata.normalize("NFC", name))


class Entry(Figures):
    """One table of a score file. A null counts as left out."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, table: object) -> object:
        return {key: value for key, value in table.items() if value is not None} if isinstance(table, dict) else table


class PlayerEntry(Entry):
    """What a score file says of one player."""

    entry_names: ClassVar[Mapping[str, Callable[[int], Message]]] = {}
    """By the key of a list: what a player calls the entry at an index."""

    name: Annotated[str, Field(max_length=100, coerce_numbers_to_str=True), _Composed] = ""


class _ScoreFile(Entry):
    game: str
    players: list[Any]


Model = TypeVar("Model", bound=PlayerEntry)
Holdings = TypeVar("Holdings")


class ScoreReader(Generic[Model, Holdings]):
    """Reads every player, and reports the mistakes of all of them together."""

    model: type[Model]
    most_players: int

    def holdings(self, player: Model, unread: set[str | int]) -> tuple[Holdings, Iterable[Mistake]]:
        """What the player has at the end, and what no game could have left so. The `unread` keys were left out."""
        raise NotImplementedError

    def read(self, document: Mapping[str, Any]) -> list[tuple[Model, Holdings]]:
        """Each player's entry, which is given a name if it has none, and their holdings."""
        _, mistakes = _validated(_ScoreFile, document)
        tables = document.get("players")
        if tables == []:
            mistakes.append(mistake(MISTAKE("too_few", limit=1, count=0), "players"))
        elif isinstance(tables, list) and len(tables) > self.most_players:
            mistakes.append(mistake(MISTAKE("too_many", limit=self.most_players, count=len(tables)), "players"))
        players = []
        for seat, table in enumerate(tables[: self.most_players] if isinstance(tables, list) else []):
            player, found = _validated(self.model, table)
            unread = {each["place"][0] for each in found if each["place"]}
            if unread:
                player, _ = _validated(self.model, {key: table[key] for key in table.keys() - unread})
            if player is not None:
                holdings, impossible = self.holdings(player, unread)
                players.append((player.model_copy(update={"name": player.name or f"Player {seat + 1}"}), holdings))
                found += impossible
            mistakes += [inside(self._named(each), "players", seat, where=[_who(seat, table)]) for each in found]
        BadFile.raise_any(mistakes)
        return players

    def _named(self, found: Mistake) -> Mistake:
        match found["place"]:
            case [str(key), int(index), *rest] if key in self.model.entry_names:
                return {**found, "where": [self.model.entry_names[key](index), *keys_in_words(rest)]}
        return found


Checked = TypeVar("Checked", bound=Entry)


def _validated(model: type[Checked], table: object) -> tuple[Checked | None, list[Mistake]]:
    try:
        return model.model_validate(table), []
    except ValidationError as invalid:
        return None, list(mistakes_in(invalid.errors()))


def _who(seat: int, table: object) -> Message:
    name = table.get("name") if isinstance(table, dict) else None
    if isinstance(name, str | int) and str(name).strip():
        return PLACE("name", name=unquoted(str(name).strip()))
    return PLACE("player", number=seat + 1)
