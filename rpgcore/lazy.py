"""Lets a package offer a name without importing its module until the name is used."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name


def on_first_use(package: str, places: Mapping[str, str]) -> Callable[[str], object]:
    """A package's `__getattr__`. Each place is written "module:name", or "module" for a whole module."""

    def find(name: str) -> object:
        if name not in places:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return resolve_name(places[name])

    return find
