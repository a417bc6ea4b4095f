"""The English words for what can be wrong in a file or a request, and for where it is."""

from serai.core.messages import Catalogue

PLACE = Catalogue(
    "place",
    {
        "key": "{key}",
        "name": "{name}",
        "player": "Player {number}",
        "event": "Event {index}",
        "line": "line {line}",
        "body": "The body",
    },
)

MISTAKE = Catalogue(
    "mistake",
    {
        "more": "there are more mistakes after these {limit}",
        # A file's text
        "empty": "{file} is empty",
        "not_utf8": "{file} is not UTF-8 text (see byte {byte}): save it as UTF-8",
        "not_an_object": "{file} must hold one JSON object",
        "not_a_record": "{file} is not a record, which is one JSON object",
        "syntax": "{file} is not valid {form} at {near}: check the quotes, commas and brackets there",
        "no_value": "{file} is not valid {form} at {near}: a value is missing, or it is text without quotes",
        "cut_short": "{file} is not valid {form}: it ends before a value, a closing quote or a closing bracket",
        "set_twice": "{file} is not valid {form}: this key or table was already given above",
        "last_comma": "delete the comma before {bracket}",
        "comment": "{file} is JSON, which has no comments: delete this one",
        "lookalike": "type {plain} in place of {typed}",
        "invisible": "delete the invisible character {character} in column {column}",
        # Limits
        "too_large": "{file} is over the limit of {limit} MB",
        "too_deep": "{file} is nested more than {limit} levels deep",
        "too_deep_here": "it is nested more than {limit} levels deep",
        "too_many_values": "it has more than {limit} values",
        "too_much_text": "its keys and texts have more than {limit} characters in all",
        "too_many_entries": "a list or a table may have at most {limit} entries",
        "key_too_long": "a key may have at most {limit} characters",
        "number_too_long": "a number may have at most {limit} digits",
        # Keys and values
        "missing": "this key is missing",
        "unknown_key": "there is no such key",
        "misspelt_key": "there is no such key: did you mean {key}?",
        "key_twice": "the key {key} is given twice",
        "not_whole": "it must be a whole number, not {value}",
        "not_number": "it must be a number, not {value}",
        "not_switch": "it must be true or false, not {value}",
        "not_text": "it must be text, not {value}",
        "not_list": "it must be a list, not {value}",
        "not_table": "it must be a table of keys and values, not {value}",
        "not_a_choice": "it must be one of {choices}, not {value}",
        "not_allowed": "it cannot be {value}",
        "too_low": "it must be at least {limit}, not {value}",
        "too_high": "it must be at most {limit}, not {value}",
        "too_few": "the number of entries must be at least {limit}, not {count}",
        "too_many": "the number of entries must be at most {limit}, not {count}",
        "wrong_count": "it must have {limit} entries, not {count}",
        "no_text": "it cannot be empty",
        "text_too_long": "it must have at most {limit} characters",
        "control_character": "it must be one line of text, without the control character {character}",
        "other": "{cause}",
        # Games, editions and records
        "no_game_named": '"game" is missing: it must be one of {choices}',
        "unknown_game": "There is no game {value}: the games are {choices}",
        "other_game": "The edition is for {value}, not for {game}",
        "unknown_edition": "The edition {value} is neither a whole edition nor a built-in one ({choices})",
        "unknown_option": "{game} has no option {value}: its options are {choices}",
        "no_options": "{game} has no option {value}: it has none",
        "option_value": "The option {option} must be {choices} or {last}, not {value}",
        "player_count": "{game} seats {least} to {most} players, not {value}",
        "record_lacks": '"{key}" is missing',
        "newer_format": "The record is of format {value}, newer than this Serai's {format}: upgrade Serai",
        "illegal_move": "{move} by seat {seat} is illegal",
        "shuffle_missing": "the shuffle of the pile {pile} is missing before it",
        "shuffle_not_due": "it shuffles {value}, but no shuffle is due",
        "other_shuffle_due": "it shuffles {value}, but the shuffle of the pile {pile} is due",
        "wrong_order": "the order is not an ordering of the pile {pile}: it has {count} of {item}, "
        "and the pile has {expected}",
    },
)
