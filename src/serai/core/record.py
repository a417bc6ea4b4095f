"""Records: a whole game as one JSON object, with what each shuffle produced in place of a seed."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from serai.core.documents import fold, fold_keys
from serai.core.errors import BadRecord, SeraiError
from serai.core.history import Event, Shuffle, advance, move_of, pack, seat_of
from serai.core.messages import quoted
from serai.core.rules import Rules
from serai.core.state import NO_PILE, State

FORMAT = 1


def write_record(rules: Rules, events: list[Event]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": rules.name,
        "players": rules.players,
        "options": dict(rules.options),
        "edition": rules.edition.name if rules.edition.is_built_in() else rules.edition_data(),
        "events": [write_event(rules, event) for event in events],
    }


def write_event(rules: Rules, event: Event) -> dict[str, Any]:
    if isinstance(event, Shuffle):
        texts = rules.item_texts(event.pile)
        return {"shuffle": rules.piles[event.pile], "order": [texts[item] for item in event.order]}
    return {"seat": seat_of(event), "move": rules.move_texts[move_of(event)]}


def read_record(record: object, find_game: Callable[[str], type[Rules]]) -> tuple[Rules, list[Event]]:
    """A record's rules and its events, every one of which is checked."""
    if not isinstance(record, Mapping):
        raise BadRecord(f"A record is a JSON object, not {quoted(record)}")
    fields = _fields(record)
    _check_format(fields)
    try:
        rules = _read_set_up(fields, find_game)
    except SeraiError as cause:
        raise BadRecord(str(cause)) from None
    state = rules.initial_state()
    events = []
    for index, entry in enumerate(_required(fields, "events", list, "a list")):
        try:
            event = _read_event(rules, state, entry)
        except SeraiError as cause:
            raise BadRecord(f"Event {index}: {cause}") from None
        advance(state, event)
        events.append(event)
    return rules, events


def _fields(table: Mapping[Any, Any]) -> dict[str, Any]:
    """Keys count in any letter case, but an exact one wins: the other is then a writer's own."""
    return {**{fold(str(key)): value for key, value in table.items()}, **table}


def _required(fields: Mapping[str, Any], key: str, kind: type, in_words: str) -> Any:
    if key not in fields:
        raise BadRecord(f'"{key}" is missing')
    if type(fields[key]) is not kind:
        raise BadRecord(f'"{key}" must be {in_words}, not {quoted(fields[key])}')
    return fields[key]


def _check_format(fields: Mapping[str, Any]) -> None:
    version = _required(fields, "format", int, "a whole number")
    if version > FORMAT:
        raise BadRecord(f"The record is of format {quoted(version)}, newer than this Serai's {FORMAT}: upgrade Serai")
    if version < 1:
        raise BadRecord(f"There is no record format {quoted(version)}")


def _read_set_up(fields: Mapping[str, Any], find_game: Callable[[str], type[Rules]]) -> Rules:
    kind = find_game(_required(fields, "game", str, "a game's name"))
    players = _required(fields, "players", int, "a whole number")
    options = {} if fields.get("options") is None else _required(fields, "options", dict, "an object")
    return kind.set_up(players, fold_keys(options), kind.edition_type.embedded(fields.get("edition")))


def _read_event(rules: Rules, state: State, entry: object) -> Event:
    if not isinstance(entry, Mapping):
        raise BadRecord(f"an event is a JSON object, not {quoted(entry)}")
    fields = _fields(entry)
    if "shuffle" in fields:
        return _read_shuffle(rules, state, fields)
    if state.due != NO_PILE:
        raise BadRecord(f"the shuffle of the pile {rules.piles[state.due]} is missing before it")
    seat = _required(fields, "seat", int, "a whole number")
    text = _required(fields, "move", str, "text")
    try:
        move = rules.check_move(state, seat, text)
    except SeraiError as cause:
        raise BadRecord(f"{quoted(text)} by seat {quoted(seat)} is illegal: {cause}") from None
    return pack(seat, move)


def _read_shuffle(rules: Rules, state: State, fields: Mapping[str, Any]) -> Shuffle:
    named = fold(_required(fields, "shuffle", str, "a pile's name"))
    if state.due == NO_PILE:
        raise BadRecord(f"it shuffles {quoted(named)}, but no shuffle is due")
    pile = rules.piles[state.due]
    if named != pile:
        raise BadRecord(f"it shuffles {quoted(named)}, but the shuffle of the pile {pile} is due")
    texts = rules.item_texts(state.due)
    expected = Counter(texts[item] for item in state.pile_contents())
    order = [
        fold(item) if isinstance(item, str) else quoted(item) for item in _required(fields, "order", list, "a list")
    ]
    given = Counter(order)
    for item in (*(given - expected), *(expected - given)):
        raise BadRecord(
            f"the order is not an ordering of the pile {pile}: it has {given[item]} of {quoted(item)}, "
            f"and the pile has {expected[item]}"
        )
    numbers = {text: item for item, text in enumerate(texts)}
    return Shuffle(state.due, [numbers[text] for text in order])
