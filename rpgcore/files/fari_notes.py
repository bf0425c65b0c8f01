"""What an import from Fari couldn't settle. It holds no wording, so it can be stored with the character."""

from typing import Literal

from rpgcore.fate.characters import Approach
from rpgcore.model import FORMAT, Format, Frozen, Id


class LeftOut(Frozen):
    """A filled-in part of the sheet that a character has no place for, in the sheet's own words."""

    section: str = ""
    label: str = ""
    value: str = ""


class FariNotes(Frozen):
    format: Format = FORMAT
    kind: Literal["fari-notes"] = "fari-notes"
    # The approaches that the sheet gave no rating for. They arrived at 0.
    unrated: tuple[Approach, ...] = ()
    # The stunts that said neither "+2 when…" nor "once per session". They arrived as once a session.
    unclear_stunts: tuple[Id, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    # How many more parts were left out than a stored list can hold.
    more_left_out: int = 0
