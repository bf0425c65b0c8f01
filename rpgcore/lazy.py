"""Puts off an import until its name is used, and work until its answer is no longer at hand."""

from collections.abc import Callable, Mapping
from functools import wraps
from pkgutil import resolve_name
from typing import TypeVar

Given = TypeVar("Given")
Result = TypeVar("Result")


def on_first_use(package: str, places: Mapping[str, str]) -> Callable[[str], object]:
    """A package's `__getattr__`. Each place is written "module:name", or "module" for a whole module."""

    def find(name: str) -> object:
        if name not in places:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return resolve_name(places[name])

    return find


def remembering_last(function: Callable[[Given], Result]) -> Callable[[Given], Result]:
    """A cache of one for a frozen value that can't be hashed, such as a state. It goes by identity."""
    last: tuple[Given, Result] | None = None

    @wraps(function)
    def remembered(given: Given) -> Result:
        nonlocal last
        if last is None or last[0] is not given:
            last = given, function(given)
        return last[1]

    return remembered
