"""A game's optional rules."""

from collections.abc import Mapping
from typing import TypeAlias

from serai.core.documents import fold
from serai.core.errors import BadSetup
from serai.core.messages import quoted

Options: TypeAlias = dict[str, bool | str]
Choices: TypeAlias = Mapping[str, tuple[bool | str, ...]]
"""Each option's values, with the default first."""


def complete_options(game: str, choices: Choices, given: Mapping[str, object]) -> Options:
    """Every option's value. Names and values may be in any letter case, and a switch may be `"true"` or `"false"`."""
    options = {name: values[0] for name, values in choices.items()}
    for key, value in given.items():
        name = fold(str(key)).replace("-", "_")
        if name not in choices:
            known = f"its options are {', '.join(choices)}" if choices else "it has none"
            raise BadSetup(f"{game} has no option {quoted(key)}: {known}")
        spellings = {fold(str(choice)): choice for choice in choices[name]}
        spelling = fold(str(value)) if isinstance(value, bool | str) else None
        if spelling not in spellings:
            raise BadSetup(f"The option {name} must be {' or '.join(spellings)}, not {quoted(value)}")
        options[name] = spellings[spelling]
    return options
