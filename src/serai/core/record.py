"""Records: a whole game as one JSON object, with what each shuffle produced in place of a seed."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from serai.core.documents import fold, fold_keys
from serai.core.errors import BadRecord, IllegalMove, SeraiError
from serai.core.history import Event, Shuffle, advance, move_of, pack, seat_of
from serai.core.messages import Mistake, quoted
from serai.core.mistakes import as_typed, inside, mistake
from serai.core.options import complete_options
from serai.core.position import resumed, write_start
from serai.core.rules import Rules
from serai.core.state import NO_PILE, State
from serai.core.text import MISTAKE, PLACE

FORMAT = 1
_KEYS_OF_A_MOVE = {"seat", "move"}
"""Nearly every event has just these, which need no folding."""
_WRONG_KIND = {int: "not_whole", str: "not_text", list: "not_list", dict: "not_table"}


def write_record(rules: Rules, events: list[Event]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": rules.name,
        "players": rules.players,
        "options": dict(rules.options),
        "edition": rules.recorded_edition(),
        **({"start": write_start(rules)} if rules.start else {}),
        "events": [write_event(rules, event) for event in events],
    }


def write_event(rules: Rules, event: Event) -> dict[str, Any]:
    if isinstance(event, Shuffle):
        texts = rules.item_texts(event.pile)
        return {"shuffle": rules.piles[event.pile], "order": [texts[item] for item in event.order]}
    return {"seat": seat_of(event), "move": rules.move_texts[move_of(event)]}


def read_record(record: object, find_game: Callable[[str], type[Rules]]) -> tuple[Rules, list[Event]]:
    """A record's rules and its events, every one of which is checked. Nothing after a bad event can be judged."""
    fields = _fields(record)
    _check_format(fields)
    rules = _read_set_up(fields, find_game)
    state = rules.initial_state()
    events = []
    for index, entry in enumerate(fields["events"]):
        try:
            event = _read_event(rules, state, entry)
        except BadRecord as cause:
            where = [PLACE("event", index=index)]
            raise BadRecord.listing(inside(found, "events", index, where=where) for found in cause.mistakes) from None
        advance(state, event)
        events.append(event)
    return rules, events


def _fields(table: object) -> dict[str, Any]:
    """Keys count in any letter case, but an exact one wins: the other is then a writer's own."""
    if not isinstance(table, Mapping):
        raise BadRecord.saying(MISTAKE("not_table", value=as_typed(table)))
    return {**{fold(key): value for key, value in table.items() if isinstance(key, str)}, **table}


def _required(fields: Mapping[str, Any], key: str, kind: type) -> Any:
    if key not in fields:
        raise BadRecord.listing([mistake(MISTAKE("record_lacks", key=key), key, where=[])])
    if type(fields[key]) is not kind:
        raise BadRecord.saying(MISTAKE(_WRONG_KIND[kind], value=as_typed(fields[key])), key)
    return fields[key]


def _check_format(fields: Mapping[str, Any]) -> None:
    version = _required(fields, "format", int)
    if version > FORMAT:
        newer = MISTAKE("newer_format", value=quoted(version), format=FORMAT)
        raise BadRecord.listing([mistake(newer, "format", where=[])])
    if version < 1:
        raise BadRecord.saying(MISTAKE("too_low", limit=1, value=quoted(version)), "format")


def _read_set_up(fields: Mapping[str, Any], find_game: Callable[[str], type[Rules]]) -> Rules:
    mistakes: list[Mistake] = []
    kind = None
    with _noting(mistakes):
        kind = find_game(_required(fields, "game", str))
    with _noting(mistakes):
        players = _required(fields, "players", int)
        if kind and players not in kind.player_counts:
            least, most = kind.player_counts[0], kind.player_counts[-1]
            count = MISTAKE("player_count", game=kind.title, least=least, most=most, value=quoted(players))
            mistakes.append(mistake(count, "players", where=[]))
    if kind:
        with _noting(mistakes):
            given = {} if fields.get("options") is None else _required(fields, "options", dict)
            options = complete_options(kind.title, kind.choices, fold_keys(given))
        with _noting(mistakes, "edition"):
            edition = kind.edition_type.embedded(fields.get("edition"))
    with _noting(mistakes):
        _required(fields, "events", list)
    if mistakes or kind is None:
        raise BadRecord.listing(mistakes)
    rules = kind.set_up(players, options, edition)
    if fields.get("start") is not None:
        start = _required(fields, "start", dict)
        with _noting(mistakes, "start"):
            rules = resumed(rules, start)
    BadRecord.raise_any(mistakes)
    return rules


@contextmanager
def _noting(mistakes: list[Mistake], *place: str) -> Iterator[None]:
    """Add the mistakes that a step finds to the list, and go on."""
    try:
        yield
    except SeraiError as cause:
        mistakes += [inside(found, *place) for found in cause.mistakes] if place else cause.mistakes


def _read_event(rules: Rules, state: State, entry: object) -> Event:
    fields = entry if type(entry) is dict and entry.keys() == _KEYS_OF_A_MOVE else _fields(entry)
    if "shuffle" in fields:
        return _read_shuffle(rules, state, fields)
    if state.due != NO_PILE:
        raise BadRecord.saying(MISTAKE("shuffle_missing", pile=rules.piles[state.due]))
    seat, text = _required(fields, "seat", int), _required(fields, "move", str)
    try:
        return pack(seat, rules.check_move(state, seat, text))
    except IllegalMove as cause:
        illegal = mistake(MISTAKE("illegal_move", move=quoted(text), seat=quoted(seat)))
        raise BadRecord.listing([{**illegal, "because": cause.message}]) from None


def _read_shuffle(rules: Rules, state: State, fields: Mapping[str, Any]) -> Shuffle:
    named = fold(_required(fields, "shuffle", str))
    if state.due == NO_PILE:
        raise BadRecord.saying(MISTAKE("shuffle_not_due", value=quoted(named)))
    pile = rules.piles[state.due]
    if named != pile:
        raise BadRecord.saying(MISTAKE("other_shuffle_due", value=quoted(named), pile=pile))
    texts = rules.item_texts(state.due)
    expected = Counter(texts[item] for item in state.pile_contents())
    items = _required(fields, "order", list)
    if len(items) > 2 * expected.total() + 1:
        raise BadRecord.saying(MISTAKE("wrong_count", limit=expected.total(), count=len(items)), "order")
    order = [fold(item) if isinstance(item, str) else quoted(item) for item in items]
    given = Counter(order)
    BadRecord.raise_any(
        mistake(MISTAKE("wrong_order", pile=pile, count=given[item], item=quoted(item), expected=expected[item]))
        for item in (*(given - expected), *(expected - given))
    )
    numbers = {text: item for item, text in enumerate(texts)}
    return Shuffle(state.due, [numbers[text] for text in order])
