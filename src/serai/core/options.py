"""A game's optional rules."""

from collections.abc import Mapping
from typing import TypeAlias

from serai.core.documents import fold
from serai.core.errors import BadSetup
from serai.core.messages import quoted
from serai.core.mistakes import MOST_MISTAKES, as_typed, mistake
from serai.core.text import MISTAKE

Options: TypeAlias = dict[str, bool | str]
Choices: TypeAlias = Mapping[str, tuple[bool | str, ...]]
"""Each option's values, with the default first."""


def complete_options(game: str, choices: Choices, given: Mapping[str, object]) -> Options:
    """Every option's value. Names and values may be in any letter case, and a switch may be `"true"` or `"false"`."""
    options = {name: values[0] for name, values in choices.items()}
    mistakes = []
    for key, value in given.items():
        name = fold(key).replace("-", "_") if isinstance(key, str) else ""
        spellings = {fold(str(choice)): choice for choice in choices.get(name, ())}
        if isinstance(value, bool | str) and (spelling := fold(str(value))) in spellings:
            options[name] = spellings[spelling]
            continue
        if name in choices:
            *others, last = spellings
            message = MISTAKE("option_value", option=name, choices=others, last=last, value=as_typed(value))
        elif choices:
            message = MISTAKE("unknown_option", game=game, value=quoted(key), choices=list(choices))
        else:
            message = MISTAKE("no_options", game=game, value=quoted(key))
        mistakes.append(mistake(message, "options", name[:100], where=[]))
        if len(mistakes) > MOST_MISTAKES:
            break
    if mistakes:
        raise BadSetup.listing(mistakes)
    return options
