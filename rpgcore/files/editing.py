"""Changes part of a scene or a sheet, holding the result to the same checks as a file."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, Generic, NamedTuple, TypeAlias

from rpgcore.files.differences import Difference, Path, apply, differences, path_to, value_at
from rpgcore.files.validate import read
from rpgcore.files.writing import plain_data
from rpgcore.flaws import Place, Unreadable
from rpgcore.model import Model

# None takes a value out.
Changes: TypeAlias = Mapping[Place, object]
# These mean nothing without the things that they name.
DEPENDENT = ("endings", "compels", "borders")


class Edited(NamedTuple, Generic[Model]):
    model: Model
    differences: tuple[Difference, ...]
    # Those of the differences that nobody asked for, but which had to follow.
    followed: tuple[Difference, ...]


def changed(model: Model, changes: Changes, following: Changes | None = None) -> Edited[Model]:
    """`following` are further changes that the first ones make necessary."""
    before, data = plain_data(model), plain_data(model)
    for place, value in {**changes, **(following or {})}.items():
        _put(data, place, plain_data(value))
    _follow_moved_lines(before, data)
    return _edited(model, before, data, [path_to(before, place) for place in changes])


def redone(model: Model, changes: Sequence[Difference]) -> Edited[Model]:
    """Make again the changes of an earlier edit or, given their reverses, take them back."""
    before, data = plain_data(model), plain_data(model)
    apply(data, changes)
    return _edited(model, before, data, [one.path for one in changes])


def _edited(model: Model, before: object, data: Any, asked: Sequence[Path]) -> Edited[Model]:  # noqa: ANN401
    new = _without_loose_ends(type(model), data)
    found = tuple(differences(before, plain_data(new)))

    def was_asked(path: Path) -> bool:
        return any(all(a == b for a, b in zip(path, one, strict=False)) for one in asked)

    return Edited(new, found, tuple(one for one in found if not was_asked(one.path)))


def _without_loose_ends(model: type[Model], data: Any) -> Model:  # noqa: ANN401 (plain data)
    """Whatever names a thing that has gone is taken out, or pointed elsewhere."""
    while True:
        try:
            return read(model, data)
        except Unreadable as error:
            flaw = error.flaws[0]
            if flaw.cause != "no_such_id" or flaw.place[0] == "tasks":
                raise
        place = flaw.place
        if (place[0] in DEPENDENT and place[-1] != "by") or place[-1] == "side":
            _put(data, place[:2], None)
        else:
            _put(data, place, data["zones"][0]["id"] if place[-1] == "zone" else None)


def _follow_moved_lines(before: Any, data: Any) -> None:  # noqa: ANN401 (plain data)
    """A compel names one of a character's other aspects by its line, so it goes where that line goes."""
    for compel in data.get("compels", ()):
        who, _, line = compel["aspect"].partition(".")
        old, new = (value_at(one, ("cast", who, "aspects")) or [] for one in (before, data))
        if line.isdecimal() and old != new and int(line) <= len(old):
            now = _line_now(old, new, int(line) - 1)
            compel["aspect"] = f"{who}.{'gone' if now is None else now + 1}"


def _line_now(old: list[object], new: list[object], at: int) -> int | None:
    """Where the same words are now. If they are nowhere, the line was either rewritten or deleted."""
    if old[at] in new:
        return at if new[at : at + 1] == [old[at]] else new.index(old[at])
    gone, come = (
        [n for n, one in enumerate(these) if one not in those] for these, those in ((old, new), (new, old))
    )
    if len(gone) == len(come):
        return come[gone.index(at)]
    alike = get_close_matches(str(old[at]), [str(new[n]) for n in come], n=1)
    return [str(one) for one in new].index(alike[0]) if alike else None


def _put(data: Any, place: Place, value: object) -> None:  # noqa: ANN401 (plain data)
    *path, last = place
    for step in path:
        data = data[step] if isinstance(step, int) else data.setdefault(step, {})
    if value is not None:
        data[last] = value
    elif isinstance(last, int) or last in data:
        del data[last]
