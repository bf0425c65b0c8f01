"""What every stored value is built from."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, StringConstraints

MOST_CAST = 40

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=60)]

_set = object.__setattr__


class Frozen(BaseModel):
    # Validators are built on first use, so a page pays only for the models it plays.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. The changes are trusted, not validated."""
        # This does what `model_copy` does for our models, in a third of the time. Every move makes several.
        copy = object.__new__(type(self))
        _set(copy, "__dict__", self.__dict__ | changes)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__.union(changes))
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy


def require_whole(**numbers: object) -> None:
    for name, number in numbers.items():
        if isinstance(number, bool) or not hasattr(number, "__index__"):
            raise ValueError(f"{name} must be a whole number, not {number!r}")
