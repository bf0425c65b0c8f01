"""What an import from Fari couldn't settle. It holds no wording, so it can be stored with the character."""

from typing import Literal

from rpgcore.fate.characters import Approach, Stunt
from rpgcore.files.stunt_sentences import is_once_a_session
from rpgcore.model import FORMAT, Format, Frozen, Id
from rpgcore.text import in_language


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


def is_unclear(stunt: Stunt) -> bool:
    """It counts as once a session, though it doesn't say so."""
    return stunt.once and not is_once_a_session(f"{in_language(stunt.name)} {in_language(stunt.text)}")
