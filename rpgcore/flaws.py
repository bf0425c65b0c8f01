"""What can be wrong between the parts of a scene, with the place where it is wrong."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import TypeAlias

from rpgcore.phrases import Phrases
from rpgcore.text import Text

# Field names, and positions in lists from 0.
Place: TypeAlias = tuple[str | int, ...]

_INTO = "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"


class Flaw(ValueError):
    """One thing that is wrong. `cause` names a phrase in `words`, whose blanks are filled from `about`."""

    def __init__(self, cause: str, place: Place = (), /, **about: Text | int) -> None:
        super().__init__(cause)
        self.cause, self.place, self.about = cause, place, about

    def __str__(self) -> str:
        return self.explained(Phrases())

    def why(self, w: Phrases) -> str:
        about = self.about
        if self.cause in ("too_few", "too_many"):
            about = about | {"things": self._counted(w)}
        said = w(f"refusal.{about['reason']}" if self.cause == "refused" else f"flaw.{self.cause}", **about)
        return f"{said} {w('flaw.near', near=about['near'])}" if "near" in about else said

    def _counted(self, w: Phrases) -> str:
        """Such as "41 characters". The list's key tells what it holds."""
        key = f"flaw.counted.{self.place[-1] if self.place else ''}"
        return w(key if f"{key}.other" in w.phrases else "flaw.counted.items", n=self.about["n"])

    def where(self, w: Phrases) -> str:
        """The line, or else the field. The items of a list are counted from 1, as people count."""
        if "line" in self.about:
            return w("flaw.line", line=self.about["line"])
        steps = (f" #{step + 1}" if isinstance(step, int) else f" {_INTO} {step}" for step in self.place)
        return "".join(steps)[3:]

    def explained(self, w: Phrases) -> str:
        return ": ".join(filter(None, (self.where(w), self.why(w))))

    def under(self, place: Place) -> "Flaw":
        return Flaw(self.cause, (*place, *self.place), **self.about)


class Unreadable(ValueError):
    """Something stored that this version can't open, and why."""

    def __init__(self, *flaws: Flaw) -> None:
        super().__init__(*flaws)
        self.flaws = flaws

    def __str__(self) -> str:
        return self.explained(Phrases())

    def explained(self, w: Phrases) -> str:
        """A line for each flaw."""
        return "\n".join(flaw.explained(w) for flaw in self.flaws)

    @property
    def is_newer(self) -> bool:
        return self.flaws[0].cause == "newer"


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
