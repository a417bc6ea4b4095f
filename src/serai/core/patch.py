"""The difference between two JSON documents, as a JSON Patch."""

from typing import Any, Final, final

from mypy_extensions import i64

DEEPEST_REMEMBERED: Final = 4
SHORT_LIST: Final = 8
"""Sending so few items again takes no more room than saying which one is gone."""


@final
class Differ:
    """Finds patches, and remembers their larger parts, so that documents which share a part have it compared once.

    No document that it has seen may change afterwards.
    """

    def __init__(self) -> None:
        self._known: dict[str, tuple[object, object, list[Any]]] = {}
        """By path: the old part, the new one, and their patch."""

    def diff(self, old: object, new: object) -> list[Any]:
        """The operations that turn `old` into `new`."""
        patch: list[Any] = []
        if old is not new:
            self._compare(old, new, "", 0, patch)
        return patch

    def _change(self, old: object, new: object, path: str, depth: i64, patch: list[Any]) -> None:
        if depth > DEEPEST_REMEMBERED or not isinstance(new, (dict, list)):
            self._compare(old, new, path, depth, patch)
            return
        known = self._known.get(path)
        if known is not None and known[0] is old and known[1] is new:
            patch.extend(known[2])
        else:
            start = len(patch)
            self._compare(old, new, path, depth, patch)
            self._known[path] = old, new, patch[start:]

    def _compare(self, old: object, new: object, path: str, depth: i64, patch: list[Any]) -> None:
        if isinstance(old, dict) and isinstance(new, dict):
            self._compare_objects(old, new, path, depth + 1, patch)
        elif isinstance(old, list) and isinstance(new, list):
            self._compare_lists(old, new, path, depth + 1, patch)
        elif old != new:
            patch.append(_replace(path, new))

    def _compare_objects(
        self, old: dict[str, object], new: dict[str, object], path: str, depth: i64, patch: list[Any]
    ) -> None:
        gone = [key for key in old if key not in new]
        if 2 * len(gone) > len(old) or (new and not old):
            patch.append(_replace(path, new))
            return
        patch.extend([{"op": "remove", "path": _within(path, key)} for key in gone])
        for key, value in new.items():
            if key not in old:
                patch.append({"op": "add", "path": _within(path, key), "value": value})
            elif _differ(before := old[key], value):
                self._change(before, value, _within(path, key), depth, patch)

    def _compare_lists(self, old: list[object], new: list[object], path: str, depth: i64, patch: list[Any]) -> None:
        changed = [index for index in range(min(len(old), len(new))) if _differ(old[index], new[index])]
        first = changed[0] if changed else len(new)
        if old and not changed and len(new) >= len(old):
            patch.extend([{"op": "add", "path": f"{path}/-", "value": item} for item in new[len(old) :]])
        elif len(old) == len(new) + 1 > SHORT_LIST and old[first + 1 :] == new[first:]:
            patch.append({"op": "remove", "path": f"{path}/{first}"})
        elif len(old) != len(new):
            patch.append(_replace(path, new))
        elif len(changed) > 2 and old[1:] == new[:-1]:  # The latest few of something, such as the chat.
            patch.append({"op": "remove", "path": f"{path}/0"})
            patch.append({"op": "add", "path": f"{path}/-", "value": new[-1]})
        elif len(changed) > 2 and not isinstance(new[0], dict):
            patch.append(_replace(path, new))
        else:
            for index in changed:
                self._change(old[index], new[index], f"{path}/{index}", depth, patch)


def _differ(old: object, new: object) -> bool:
    """Equal parts are skipped by `!=`, which runs at the speed of C."""
    return old is not new and bool(old != new)


def _replace(path: str, value: object) -> dict[str, object]:
    return {"op": "replace", "path": path, "value": value}


def _within(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
