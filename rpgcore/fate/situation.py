"""What a GM has ready for any Fate scene besides its cast: aspects, compels, and the usual difficulty."""

from rpgcore.model import Frozen, Id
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
