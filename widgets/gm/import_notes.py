"""What the GM still has to know, or to do, for a character from Fari. It follows the sheet as it changes."""

from collections import defaultdict

from rpgcore.fate.characters import Approach, Character, Stunt
from rpgcore.files.fari_notes import FariNotes, is_unclear
from widgets.runtime.wording import Wording


def import_notes(notes: FariNotes, who: Character, w: Wording) -> list[str]:
    said = []
    if unrated := _still_unrated(notes, who):
        approaches = w.listing(w(f"approach.{one}") for one in unrated)
        said.append(w("fari.unrated", approaches=approaches, n=len(unrated)))
    if unclear := _still_unclear(notes, who):
        stunts = w.quoted_listing(one.name for one in unclear)
        said.append(w("fari.stunts", stunts=stunts, n=len(unclear)))
    sections = defaultdict(list)
    for one in notes.left_out:
        sections[one.section].append(": ".join(filter(None, (one.label, one.value))))
    said += [
        w("fari.left_out_of" if section else "fari.left_out", section=section, what="; ".join(lines))
        for section, lines in sections.items()
    ]
    if notes.more_left_out:
        said.append(w("fari.more_left_out", n=notes.more_left_out))
    return said


def has_gaps(notes: FariNotes, who: Character) -> bool:
    """Whether there is something to fill in. What was left out has no place on the sheet, so it is no gap."""
    return bool(_still_unrated(notes, who) or _still_unclear(notes, who))


def _still_unrated(notes: FariNotes, who: Character) -> list[Approach]:
    zeros = [one for one in Approach if who.approaches[one] == 0]
    # A starting character has one approach at 0, and a mook has no approaches.
    return [] if who.mook or len(zeros) <= 1 else [one for one in zeros if one in notes.unrated]


def _still_unclear(notes: FariNotes, who: Character) -> list[Stunt]:
    return [one for one in who.stunts if one.id in notes.unclear_stunts and is_unclear(one)]
