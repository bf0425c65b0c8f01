"""What every stored value is built from."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal, Self, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, StringConstraints
from pydantic_core import core_schema

# This is the version of all that is stored. Older ones are brought up to it in files/migrations.py.
FORMAT: Final = 1
Format: TypeAlias = Literal[1]

MOST_CAST = 40


class InFiles:
    """Marks a type with how people may spell it, and with limits that only a file, a link or the editor has.

    The limits have the names that pydantic's core schema gives them, such as `max_length`.
    """

    def __init__(
        self, spelling: Literal["id", "language", "rating", "text"] | None = None, **limits: object
    ) -> None:
        self.spelling, self.limits = spelling, limits

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:  # noqa: ANN401
        schema = handler(source)
        return {**schema, "metadata": {**schema.get("metadata", {}), "in_files": self}}

    @staticmethod
    def of(schema: Mapping[str, Any]) -> "InFiles":
        mark: InFiles = schema.get("metadata", {}).get("in_files", _UNMARKED)
        return mark


class AlreadyMade:
    """Marks a field that takes an object as it is. Unlike pydantic's `InstanceOf`, it can be pickled."""

    @staticmethod
    def __get_pydantic_core_schema__(source: Any, handler: GetCoreSchemaHandler) -> Any:  # noqa: ANN401
        return core_schema.is_instance_schema(source)


_UNMARKED = InFiles()

_ID, _LONGEST_ID = r"^[a-z0-9][a-z0-9_-]*$", 60
Id = Annotated[str, StringConstraints(pattern=_ID, max_length=_LONGEST_ID), InFiles("id")]


def is_id(text: str) -> bool:
    return len(text) <= _LONGEST_ID and re.fullmatch(_ID, text) is not None


_set = object.__setattr__


class Frozen(BaseModel):
    # Validators are built on first use, so a page pays only for the models it plays.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. The changes are trusted, not validated."""
        # This does what `model_copy` does for our models, in a third of the time. Every move makes several.
        copy = object.__new__(type(self))
        _set(copy, "__dict__", self.__dict__ | changes)
        # Nothing here asks which fields were given, so the copy can share that set.
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__)
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy


Model = TypeVar("Model", bound=Frozen)


def require_whole(**numbers: object) -> None:
    for name, number in numbers.items():
        if isinstance(number, bool) or not hasattr(number, "__index__"):
            raise ValueError(f"{name} must be a whole number, not {number!r}")
