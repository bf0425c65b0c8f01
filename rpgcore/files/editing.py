"""Changes part of a scene or a sheet, holding the result to the same checks as a file."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from rpgcore.files.validate import read
from rpgcore.files.writing import plain_data
from rpgcore.flaws import Place, Unreadable
from rpgcore.model import Model

# None takes a value out.
Changes: TypeAlias = Mapping[Place, object]
# These mean nothing without the things that they name.
DEPENDENT = ("endings", "compels", "borders")


def changed(model: Model, changes: Changes) -> tuple[Model, list[str]]:
    """The new model, and the list that each thing came from which had to go with the change."""
    data = plain_data(model)
    gone: list[str] = []
    for place, value in changes.items():
        _put(data, place, plain_data(value))
    while True:
        try:
            return read(type(model), data), gone
        except Unreadable as error:
            flaw = error.flaws[0]
            if flaw.cause != "no_such_id" or flaw.place[0] == "tasks":
                raise
        place = flaw.place
        if place[0] in DEPENDENT or place[-1] == "side":
            _put(data, place[:2], None)
            gone.append(str(place[0]))
        else:
            _put(data, place, data["zones"][0]["id"] if place[-1] == "zone" else None)


def _put(data: Any, place: Place, value: object) -> None:  # noqa: ANN401 (plain data)
    *path, last = place
    for step in path:
        data = data[step] if isinstance(step, int) else data.setdefault(step, {})
    if value is not None:
        data[last] = value
    elif isinstance(last, int) or last in data:
        del data[last]
