"""All that a game shows along a record, as digests that a later release must match.

`python -m tests.released.traces RECORD STEP` prints what was digested, so that two releases can be compared.
"""

import hashlib
import json
import sys
from functools import reduce

import serai
from serai.pettingzoo import Encoding

SEED = 7
MISSPELT = ["", "pass", "place", "place base", "place moon blue", "buy castle", "write", "write 4 A1", "write 1 Z9"]
REFUSAL_STRIDE = 7
"""Each step tries one in so many of the notation's moves, and the next step tries the next ones."""
BOTS = {"easy": ("easy", None, 3)}
"""Each one's level and budget, and how many steps there are between the positions at which it is asked."""
MOST_FIELDS = 40
"""A dict with more keys than this is a map, whose keys are data."""


def dealt(record):
    """A new game with the record's set-up. It names no edition unless the record has a custom one."""
    custom = {"edition": record["edition"]} if isinstance(record["edition"], dict) else {}
    return serai.new_game(record["game"], record["players"], SEED, **custom, **record["options"])


def moves_of(events):
    return [(event["seat"], event["move"]) for event in events if "move" in event]


def trace(record):
    """What the game shows before each of the record's moves and after the last, by part and then by step."""
    game, steps, told = dealt(record), [], 0
    encoding = Encoding.of_view(game.view(0))
    for step, (mover, move) in enumerate([*moves_of(record["events"]), (0, None)]):
        viewers = [mover, [*range(game.players), None][step % (game.players + 1)]]
        tried = [*encoding.moves[step % REFUSAL_STRIDE :: REFUSAL_STRIDE], MISSPELT[step % len(MISSPELT)]]
        view = game.view(mover)
        steps.append(
            {
                "views": [game.view(seat, log_from=game.log_length) for seat in viewers],
                "guides": [game.guide(seat) for seat in viewers],
                "logs": [game.log(seat, told) for seat in (None, *range(game.players))],
                "refusals": [[text, game.why_not(mover, text)] for text in tried],
                "observations": [encoding.observation(view).tolist(), encoding.mask(view).tolist()],
            }
        )
        told = game.log_length
        if move:
            game.play(mover, move)
    parts = {part: [shown[part] for shown in steps] for part in steps[0]}
    return {**parts, "encoding": [[encoding.moves, [list(feature) for feature in encoding.layout]]]}


def keys_of(value):
    """The tree of a value's keys. A list shares its items' tree, a map's is under `*`, and a message's by its code."""
    if isinstance(value, list):
        return reduce(_merged, map(keys_of, value), {})
    if not isinstance(value, dict):
        return {}
    if is_message(value):
        return {value["code"]: keys_of(_unworded(value))}
    if len(value) > MOST_FIELDS or not all(key.isidentifier() for key in value):
        return {"*": keys_of(list(value.values()))}
    return {key: keys_of(item) for key, item in value.items()}


def only(keys, value):
    """The value without the fields that are not in the tree, and without its messages' English, which may change."""
    if isinstance(value, list):
        return [only(keys, item) for item in value]
    if not isinstance(value, dict):
        return value
    if is_message(value):
        return [value["code"], only(keys.get(value["code"], {}), _unworded(value))]
    return {key: only(keys.get(key, keys.get("*")), item) for key, item in value.items() if key in keys or "*" in keys}


def digests(keys, steps):
    texts = [json.dumps(only(keys, shown), sort_keys=True) for shown in steps]
    return [hashlib.sha256(text.encode()).hexdigest()[:4] for text in texts]


def choices(record, name):
    """What one of the `BOTS` would play at some of the record's positions."""
    level, budget, every = BOTS[name]
    game, bot, chosen = dealt(record), serai.bot(level, seed=SEED, budget=budget), []
    for step, (mover, move) in enumerate(moves_of(record["events"])):
        if step % every == 0:
            chosen.append(bot.choose(game.view(mover)))
        game.play(mover, move)
    return chosen


def is_message(value):
    return "code" in value and "params" in value and "text" in value


def _unworded(message):
    return {key: item for key, item in message.items() if key not in ("code", "text")}


def _merged(one, other):
    if "*" in one or "*" in other:
        return {"*": reduce(_merged, [*one.values(), *other.values()])}
    return {key: _merged(one.get(key, {}), other.get(key, {})) for key in {**one, **other}}


if __name__ == "__main__":
    traced, number = trace(serai.load_record(sys.argv[1])), int(sys.argv[2])
    print(json.dumps({part: steps[number : number + 1] for part, steps in traced.items()}, indent=1, sort_keys=True))
