"""The difference between two JSON documents, as a JSON Patch."""

from typing import Any

from serai.server.api.messages import Operation


def diff(old: Any, new: Any, path: str = "") -> list[Operation]:
    """The operations that turn `old` into `new`. Equal parts are skipped by `==`, which runs at the speed of C."""
    if isinstance(old, dict) and isinstance(new, dict):
        return _diff_objects(old, new, path)
    if isinstance(old, list) and isinstance(new, list):
        return _diff_lists(old, new, path)
    return [] if old == new else [{"op": "replace", "path": path, "value": new}]


def _diff_objects(old: dict[str, Any], new: dict[str, Any], path: str) -> list[Operation]:
    gone = old.keys() - new.keys()
    if 2 * len(gone) > len(old) or (new and not old):
        return [{"op": "replace", "path": path, "value": new}]
    patch: list[Operation] = [{"op": "remove", "path": _within(path, key)} for key in sorted(gone)]
    for key, value in new.items():
        if key not in old:
            patch.append({"op": "add", "path": _within(path, key), "value": value})
        elif (before := old[key]) is not value and before != value:
            patch += diff(before, value, _within(path, key))
    return patch


def _diff_lists(old: list[Any], new: list[Any], path: str) -> list[Operation]:
    if old and new[: len(old)] == old:
        return [{"op": "add", "path": f"{path}/-", "value": item} for item in new[len(old) :]]
    if len(old) != len(new):
        return [{"op": "replace", "path": path, "value": new}]
    changed = [index for index, item in enumerate(new) if item != old[index]]
    if len(changed) > 2 and old[1:] == new[:-1]:  # The latest few of something, such as the chat.
        return [{"op": "remove", "path": f"{path}/0"}, {"op": "add", "path": f"{path}/-", "value": new[-1]}]
    if len(changed) > 2 and not isinstance(new[0], dict):
        return [{"op": "replace", "path": path, "value": new}]
    return [operation for index in changed for operation in diff(old[index], new[index], f"{path}/{index}")]


def _within(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
