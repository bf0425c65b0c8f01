"""What a GM writes down for any Fate scene."""

from typing import Generic, Self

from pydantic import Field, model_validator

from rpgcore.fate.aspects import aspects_of
from rpgcore.fate.characters import Character, Points
from rpgcore.flaws import ids, require_known, require_unique
from rpgcore.model import MOST_CAST, Frozen, Id
from rpgcore.scene import MoveT, Scene, StateT
from rpgcore.text import Text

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
    # Added to the GM's pool: what conceding earned in the scene before.
    gm_bonus: Points = 0

    @model_validator(mode="after")
    def _cast_and_aspects_hold(self) -> Self:
        require_unique(self, "cast", "aspects")
        require_known(self, ids(self, "cast"), "compels.*.who")
        sheets = [aspect.id for character in self.cast for aspect in aspects_of(character)]
        require_known(self, ids(self, "aspects") + sheets, "compels.*.aspect")
        return self

    def require_stunts(self, pattern: str) -> None:
        require_known(self, ids(self, "cast.*.stunts"), pattern)
