"""How two versions of a scene or a sheet differ, field by field: the stuff of the editor's undo.

A path names an item of a list by its id, so a difference still applies when other items have come or gone.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any, NamedTuple, TypeAlias

from rpgcore.flaws import Place

Path: TypeAlias = tuple[str, ...]


class Difference(NamedTuple):
    path: Path
    # Both are plain data. None is a value at its default, or an item that isn't there.
    before: Any
    after: Any
    # Where an item that came or went stands in its list.
    at: int | None = None

    def reversed(self) -> "Difference":
        return self._replace(before=self.after, after=self.before)


def differences(before: Any, after: Any, path: Path = ()) -> Iterator[Difference]:  # noqa: ANN401 (plain data)
    if before == after:
        return
    old, new = _by_id(before), _by_id(after)
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from differences(before.get(key), after.get(key), (*path, key))
    elif (
        old is None or new is None or [one for one in old if one in new] != [one for one in new if one in old]
    ):
        yield Difference(path, before, after)
    else:
        for items in (old, new):
            for at, name in enumerate(items):
                if name not in old or name not in new:
                    yield Difference((*path, name), old.get(name), new.get(name), at)
                elif items is new:
                    yield from differences(old[name], new[name], (*path, name))


def apply(data: Any, changes: Sequence[Difference]) -> None:  # noqa: ANN401 (plain data)
    """A change to something that is no longer there is passed over."""
    # Items leave before others arrive, so that each arrives at its own place.
    for path, _, after, at in sorted(changes, key=lambda one: one.after is not None):
        holder = value_at(data, path[:-1])
        if at is not None and holder is None and isinstance(owner := value_at(data, path[:-2]), dict):
            holder = owner[path[-2]] = []
        if isinstance(holder, list):
            holder[:] = [one for one in holder if one["id"] != path[-1]]
            if after is not None:
                holder.insert(at or 0, deepcopy(after))
        elif isinstance(holder, dict):
            holder.pop(path[-1], None)
            if after is not None:
                holder[path[-1]] = deepcopy(after)


def value_at(data: Any, path: Path) -> Any:  # noqa: ANN401 (plain data)
    for step in path:
        data = (data if isinstance(data, dict) else _by_id(data) or {}).get(step)
    return data


def path_to(data: Any, place: Place) -> Path:  # noqa: ANN401 (plain data)
    """A list whose items have no ids changes as a whole, so a path stops at it."""
    path: Path = ()
    for step in place:
        items = list(_by_id(value_at(data, path)) or ())
        if isinstance(step, int) and step >= len(items):
            break
        path += (items[step] if isinstance(step, int) else step,)
    return path


def _by_id(value: object) -> dict[str, Any] | None:
    items = [] if value is None else value
    has_ids = isinstance(items, list) and all(isinstance(one, dict) and "id" in one for one in items)
    return {one["id"]: one for one in items} if has_ids and isinstance(items, list) else None
