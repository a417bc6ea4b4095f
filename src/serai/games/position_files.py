"""Position files: writing a view as one, and starting a game from one."""

import os
from collections.abc import Mapping
from typing import Any

from serai.core.documents import fold_keys, read_document, whole_number
from serai.core.errors import BadPosition, SeraiError
from serai.core.game import Game
from serai.core.messages import quoted
from serai.core.mistakes import as_typed, inside, mistake
from serai.core.position import FORMAT, SET_UP_KEYS, started
from serai.core.rng import Rng, derive_seed
from serai.core.rules import Rules
from serai.core.text import MISTAKE
from serai.core.view import View
from serai.games import checked_seed, game_named_in, rules_of
from serai.games.views import checked

WIDEST_LIST = 80


def position_of(view: View) -> dict[str, Any]:
    """All that the view's seat knows now, as a JSON-ready dict. It holds no secret of another seat's or of a pile."""
    checked(view, Rng(0))
    rules = rules_of(view)
    edition = rules.recorded_edition()
    options = {"options": dict(rules.options)} if rules.options else {}
    seat = {} if view["seat"] is None else {"seat": view["seat"]}
    return {"game": rules.name, **seat, **rules.describe(view), **options, "edition": edition}


def position_text(view: View) -> str:
    """The view as a position file, in TOML."""
    import tomlkit  # noqa: PLC0415 - `import serai` does not pay for it

    def laid_out(value: Any, depth: int) -> Any:
        """Only the file's own keys get tables with headings, and a long list gets a line for each entry."""
        if isinstance(value, dict):
            table = tomlkit.table() if depth == 0 else tomlkit.inline_table()
            table.update({key: laid_out(item, depth + 1) for key, item in value.items() if item is not None})
            return table
        if not isinstance(value, list):
            return value
        if depth == 0 and value and isinstance(value[0], dict):
            return [laid_out(item, depth) for item in value]
        entries = tomlkit.array()
        entries.extend(laid_out(item, depth + 1) for item in value)
        return entries.multiline(len(entries.as_string()) > WIDEST_LIST)

    return tomlkit.dumps({key: laid_out(value, 0) for key, value in position_of(view).items()})


def load_position(path: str | os.PathLike[str]) -> dict[str, Any]:
    """The position in a TOML or JSON file, for `from_position` to check."""
    return read_document(path, BadPosition)


def from_position(position: Mapping[str, Any], seed: int | None = None) -> Game:
    """A game that starts from a position. What its seat cannot see is dealt at random, and no seed changes its view."""
    seed = checked_seed(seed)
    if not isinstance(position, Mapping):
        raise BadPosition.saying(MISTAKE("not_table", value=as_typed(position)))
    document = fold_keys(position, BadPosition)
    try:
        rules = _set_up(document)
    except SeraiError as cause:
        raise BadPosition.listing(cause.mistakes) from None
    keys = {key: value for key, value in document.items() if key not in SET_UP_KEYS}
    return Game(started(rules, keys, Rng(derive_seed(seed, "position"))), seed)


def seat_of_position(game: Game) -> int | None:
    """The seat whose position the game started from, if it did."""
    return game.rules.start.position.get("seat") if game.rules.start else None


def _set_up(document: dict[str, Any]) -> Rules:
    if "events" in document:
        raise BadPosition.saying(MISTAKE("not_a_position"))
    if whole_number(document.get("format", FORMAT)) != FORMAT:
        raise BadPosition.saying(MISTAKE("not_a_choice", choices=[FORMAT], value=quoted(document["format"])), "format")
    kind, players, options = game_named_in(document), document.get("players"), document.get("options", {})
    if not isinstance(players, list):
        wrong = MISTAKE("missing") if players is None else MISTAKE("not_list", value=as_typed(players))
        raise BadPosition.saying(wrong, "players")
    if len(players) not in kind.player_counts:
        least, most = kind.player_counts[0], kind.player_counts[-1]
        count = MISTAKE("player_count", game=kind.title, least=least, most=most, value=len(players))
        raise BadPosition.listing([mistake(count, "players", where=[])])
    if not isinstance(options, dict):
        raise BadPosition.saying(MISTAKE("not_table", value=as_typed(options)), "options")
    try:
        edition = kind.edition_type.embedded(document.get("edition"))
    except SeraiError as cause:
        raise BadPosition.listing(inside(found, "edition") for found in cause.mistakes) from None
    return kind.set_up(len(players), options, edition)
