"""A scene or a character in a line, and the notes that go with a sheet."""

from rpgcore.fate.characters import STARTING_APPROACHES, STARTING_ASPECTS, Character
from rpgcore.fate.points import MOST_STARTING_STUNTS, starting_refresh
from rpgcore.files.shelf import Kept, KeptScene
from widgets.runtime.wording import Wording, signed


def title_of(thing: Kept, w: Wording) -> str:
    return w.text(thing.setup.title if isinstance(thing, KeptScene) else thing.name)


def in_a_line(thing: Kept, w: Wording) -> str:
    if not isinstance(thing, KeptScene):
        kind = w("kind.fate_character" if isinstance(thing, Character) else "kind.lornan_character")
        return " · ".join(filter(None, (kind, w.text(thing.concept))))
    moves = len(thing.scene.moves)
    played = w("shelf.moves", n=moves) if moves else w("shelf.unplayed")
    return f"{w(f'kind.{thing.scene.kind}.name')} · {played}"


def sheet_notes(who: Character, w: Wording) -> list[str]:
    usual = {
        "approaches": ", ".join(map(signed, STARTING_APPROACHES)),
        "refresh": str(starting_refresh(len(who.stunts))),
        "stunts": str(MOST_STARTING_STUNTS),
        "aspects": str(STARTING_ASPECTS),
    }
    return [w(f"note.{what}", usual=usual[what], n=len(who.stunts)) for what in who.departures]
