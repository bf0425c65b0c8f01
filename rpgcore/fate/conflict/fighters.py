"""Who takes part in a conflict, on which side, and the words that the GM has ready for it."""

from enum import StrEnum, auto

from rpgcore.fate.characters import Approach, Character
from rpgcore.model import Frozen, Id
from rpgcore.text import Text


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
