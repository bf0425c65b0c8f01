"""What can be wrong between the parts of a scene, with the place where it is wrong."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import TypeAlias

from rpgcore.model import Text

# Field names, and positions in lists from 0.
Place: TypeAlias = tuple[str | int, ...]


class Flaw(ValueError):
    """The view words `cause`, filled in with `about`."""

    def __init__(self, cause: str, place: Place = (), /, **about: Text | int) -> None:
        super().__init__(f"{'.'.join(map(str, place)) or 'scene'}: {cause} {about or ''}".strip())
        self.cause, self.place, self.about = cause, place, about

    def under(self, place: Place) -> "Flaw":
        return Flaw(self.cause, (*place, *self.place), **self.about)


def nearest(word: str, known: Iterable[str]) -> dict[str, str]:
    """For a Flaw's `about`: the known word that may have been meant, if any."""
    near = get_close_matches(word[:100], list(known), n=1, cutoff=0.7)
    return {"near": near[0]} if near else {}


def values_at(value: object, pattern: str, place: Place = ()) -> Iterator[tuple[Place, str]]:
    """`stages.*.by` gives each stage's `by`, where it has one, with its place."""
    step, _, rest = pattern.partition(".")
    if step == "*" and isinstance(value, tuple):
        for at, item in enumerate(value):
            yield from values_at(item, rest, (*place, at))
    elif step:
        yield from values_at(getattr(value, step), rest, (*place, step))
    elif value is not None:
        yield place, str(value)


def require_unique(model: object, *lists: str) -> None:
    for name in lists:
        seen = set()
        for place, one in values_at(model, f"{name}.*.id"):
            if one in seen:
                raise Flaw("id_twice", place, id=one)
            seen.add(one)


def require_known(model: object, known: Iterable[str], *patterns: str) -> None:
    ids = set(known)
    for pattern in patterns:
        for place, one in values_at(model, pattern):
            if one not in ids:
                raise Flaw("no_such_id", place, id=one, **nearest(one, ids))


def ids(model: object, pattern: str) -> list[str]:
    return [one for _, one in values_at(model, f"{pattern}.*.id")]
