"""The ladder: the names that Fate gives to numbers."""

from enum import IntEnum
from typing import Annotated

from pydantic import Field

from rpgcore.model import InFiles

# Far beyond the ladder on both sides: it only keeps absurd numbers out of a scene.
RATING_LIMIT = 20
# People may write this number as the name of its rung.
Rating = Annotated[int, Field(ge=-RATING_LIMIT, le=RATING_LIMIT), InFiles("rating")]


class Rung(IntEnum):
    TERRIBLE = -2
    POOR = -1
    MEDIOCRE = 0
    AVERAGE = 1
    FAIR = 2
    GOOD = 3
    GREAT = 4
    SUPERB = 5
    FANTASTIC = 6
    EPIC = 7
    LEGENDARY = 8


LADDER = range(Rung.TERRIBLE, Rung.LEGENDARY + 1)


def rung(total: int) -> Rung | None:
    """A total beyond the ladder is legal, and has no name."""
    return Rung(total) if total in LADDER else None
