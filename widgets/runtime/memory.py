"""Turns a view's draft into text for the browser to keep, and back."""

from collections.abc import Hashable, Mapping
from functools import cache
from typing import Any, TypeAlias, TypeVar, cast

from pydantic import TypeAdapter

T = TypeVar("T")
# A draft in parts, each as JSON. A part is sent to the browser only when it has changed.
Memory: TypeAlias = Mapping[str, str]


def packed(draft: object) -> str:
    return _adapter(cast(Hashable, type(draft))).dump_json(draft, by_alias=True).decode()


def unpacked(shape: type[T], text: str, context: object = None) -> T:
    draft: T = _adapter(cast(Hashable, shape)).validate_json(text, context=context)
    return draft


def under(name: str, memory: Memory) -> dict[str, str]:
    """The parts of an inner view's memory, named so that they can go among those of the outer one."""
    return {f"{name}/{part}": text for part, text in memory.items()}


def inside(name: str, memory: Memory) -> dict[str, str]:
    start = f"{name}/"
    return {part.removeprefix(start): text for part, text in memory.items() if part.startswith(start)}


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:  # noqa: ANN401 (any dataclass)
    return TypeAdapter(shape)
