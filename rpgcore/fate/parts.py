"""What a GM writes down for any Fate scene."""

from typing import Generic, Self

from pydantic import Field, model_validator

from rpgcore.fate.aspects import aspects_of
from rpgcore.fate.characters import Character
from rpgcore.model import MOST_CAST, Frozen, Id, Text, require_known, require_unique
from rpgcore.scene import MoveT, Scene, StateT

USUAL_DIFFICULTY = 2


class SituationAspect(Frozen):
    id: Id
    name: Text
    hidden: bool = False
    # In a challenge, the only stage at which this hidden aspect can be discovered.
    stage: Id | None = None


class Complication(Frozen):
    """A compel that the GM has ready."""

    who: Id
    aspect: str
    text: Text


class FateScene(Scene[StateT, MoveT], Generic[StateT, MoveT]):
    cast: tuple[Character, ...] = Field(min_length=1, max_length=MOST_CAST)
    aspects: tuple[SituationAspect, ...] = ()
    compels: tuple[Complication, ...] = ()

    @model_validator(mode="after")
    def _cast_and_aspects_hold(self) -> Self:
        cast, situation = [one.id for one in self.cast], [one.id for one in self.aspects]
        require_unique("characters", cast)
        require_unique("aspects", situation)
        require_known("character", (compel.who for compel in self.compels), cast)
        sheets = [aspect.id for character in self.cast for aspect in aspects_of(character)]
        require_known("aspect", (compel.aspect for compel in self.compels), situation + sheets)
        return self

    def require_stunts(self, ids: list[str]) -> None:
        require_known("stunt", ids, (stunt.id for character in self.cast for stunt in character.stunts))
