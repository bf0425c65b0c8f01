"""A character sheet."""

from enum import StrEnum, auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from rpgcore.fate.actions import Action
from rpgcore.fate.ladder import Rating
from rpgcore.fate.points import DEFAULT_REFRESH
from rpgcore.model import Frozen, Id, Text, require_unique

Points = Annotated[int, Field(ge=0, le=99)]


class Approach(StrEnum):
    CAREFUL = auto()
    CLEVER = auto()
    FLASHY = auto()
    FORCEFUL = auto()
    QUICK = auto()
    SNEAKY = auto()


class Approaches(Frozen):
    careful: Rating = 0
    clever: Rating = 0
    flashy: Rating = 0
    forceful: Rating = 0
    quick: Rating = 0
    sneaky: Rating = 0

    def __getitem__(self, approach: Approach) -> int:
        rating: int = getattr(self, approach)
        return rating


class Stunt(Frozen):
    """With an approach and an action, +2 in the circumstance of its text. With neither, once a session."""

    id: Id
    name: Text
    text: Text
    approach: Approach | None = None
    action: Action | None = None

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        if (self.approach is None) != (self.action is None):
            raise ValueError("a stunt has both an approach and an action, or neither")
        return self

    @property
    def once(self) -> bool:
        return self.approach is None

    def fits(self, approach: Approach, action: Action) -> bool:
        return (self.approach, self.action) == (approach, action)


class Character(Frozen):
    id: Id
    name: Text
    concept: Text | None = None
    trouble: Text | None = None
    aspects: tuple[Text, ...] = ()
    approaches: Approaches = Field(default_factory=Approaches)
    stunts: tuple[Stunt, ...] = ()
    refresh: Points = DEFAULT_REFRESH
    fate_points: Points | None = None

    @model_validator(mode="after")
    def _stunts_differ(self) -> Self:
        require_unique("stunts", (stunt.id for stunt in self.stunts))
        return self

    @property
    def starting_points(self) -> int:
        return self.refresh if self.fate_points is None else self.fate_points
