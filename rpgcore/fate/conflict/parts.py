"""What a GM writes down before a conflict."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from rpgcore.fate.characters import Approach, Character
from rpgcore.fate.ladder import Rating
from rpgcore.fate.parts import USUAL_DIFFICULTY
from rpgcore.model import Frozen, Id, Text

MOST_ZONES = 30
Cell = Annotated[int, Field(ge=0, lt=MOST_ZONES)]


class Nature(StrEnum):
    PHYSICAL = auto()
    MENTAL = auto()

    @property
    def approach(self) -> Approach:
        """The one that sets the order of turns."""
        return Approach.QUICK if self is Nature.PHYSICAL else Approach.CAREFUL


class Side(Frozen):
    id: Id
    name: Text
    automatic: bool = False
    wins: Text | None = None


class Zone(Frozen):
    id: Id
    name: Text
    # Column and row on the map.
    at: tuple[Cell, Cell]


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


class Fighter(Character):
    zone: Id
    # What lets them act on the next zone.
    means: Text | None = None
    # How they usually go about it. People may choose otherwise; the automatic player doesn't.
    attacks: Approach | None = None
    defends: Approach | None = None


class Suggestions(Frozen):
    """Ready answers to what the rules leave to people."""

    aspects: tuple[Text, ...] = ()
    boosts: tuple[Text, ...] = ()
    mild: tuple[Text, ...] = ()
    moderate: tuple[Text, ...] = ()
    severe: tuple[Text, ...] = ()
    taken_out: tuple[Text, ...] = ()
    conceding: tuple[Text, ...] = ()
