"""Views share nothing with their game, so they are copied often, and `copy.deepcopy` is far too slow for that."""

from typing import Any

from mypy_extensions import i64


def copied(document: Any) -> Any:
    """A deep copy of JSON-ready data."""
    if isinstance(document, dict):
        table = document.copy()
        for key, value in document.items():
            if isinstance(value, (dict, list)):
                table[key] = copied(value)
        return table
    if isinstance(document, list):
        items = document.copy()
        for index in range(i64(len(items))):
            if isinstance(items[index], (dict, list)):
                items[index] = copied(items[index])
        return items
    return document
