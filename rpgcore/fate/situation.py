"""What a GM has ready for any Fate scene besides its cast: aspects, compels, and the usual difficulty."""

import re
from typing import Annotated

from rpgcore.model import Frozen, Id, InFiles
from rpgcore.text import Text

USUAL_DIFFICULTY = 2

# This is looser than an Id, since it also names the aspects on a sheet, such as ada.concept.
AspectId = Annotated[str, InFiles("id", pattern=re.compile(r"^[\w.:-]+$"), max_length=100)]


class SituationAspect(Frozen):
    id: Id
    name: Text
    hidden: bool = False
    # In a challenge, the only stage at which this hidden aspect can be discovered.
    stage: Id | None = None


class Complication(Frozen):
    """A compel that the GM has ready."""

    who: Id
    aspect: AspectId
    text: Text
    by: Id | None = None
