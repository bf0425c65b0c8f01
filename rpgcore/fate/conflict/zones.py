"""The map of a conflict: its zones, and the borders between them."""

from typing import Annotated

from pydantic import Field

from rpgcore.fate.ladder import Rating
from rpgcore.fate.situation import USUAL_DIFFICULTY
from rpgcore.model import Frozen, Id
from rpgcore.pictures import Ground
from rpgcore.text import Text

MOST_ZONES, MOST_BORDERS = 30, 500


Cell = Annotated[int, Field(ge=0, lt=MOST_ZONES)]


class Zone(Frozen):
    id: Id
    name: Text
    # Column and row on the map.
    at: tuple[Cell, Cell]
    # How the map draws it.
    ground: Ground | None = None


class Border(Frozen):
    id: Id
    name: Text
    between: tuple[Id, Id]
    # Crossing takes an action, but no roll.
    hinders: bool = False
    # Whether things can be thrown, or shot, across.
    throws: bool = True
    blockable: bool = False
    blocked: bool = False
    # To get through it, or clear it, while it is blocked.
    difficulty: Rating = USUAL_DIFFICULTY

    def beyond(self, zone: str) -> str | None:
        first, second = self.between
        return second if zone == first else first if zone == second else None
