"""The part of the GM's table that keeps their shelf, and knows which thing on it is in hand."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from rpgcore.fate.adventure.setup import Adventure
from rpgcore.files.backup import SHELF
from rpgcore.files.fari_notes import FariNotes
from rpgcore.files.shelf import Kept, KeptScene
from widgets.gm import in_hand
from widgets.gm.gm_draft import GmDraft
from widgets.gm.stored_shelf import Damaged, StoredShelf, new_name
from widgets.parts import backing_up
from widgets.parts.controls import button
from widgets.runtime.markup import Child, el
from widgets.runtime.view import Context, View


class ShelfView(View[GmDraft]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, GmDraft())
        self.shelf, self.backed_up = StoredShelf(), False
        # For the characters that came from Fari, by their names on the shelf.
        self.imports: dict[str, FariNotes] = {}
        # What the GM is looking for on the shelf.
        self.sought = ""

    @property
    def thing(self) -> Kept | None:
        """The scene, the adventure or the character in hand."""
        entry = self.shelf.entries.get(self.draft.in_hand or "")
        return None if isinstance(entry, Damaged) else entry

    @property
    def has_game(self) -> bool:
        return isinstance(self.thing, KeptScene | Adventure)

    @property
    def subject(self) -> Any:  # noqa: ANN401 (a scene, a character, or an adventure's outline)
        """What Build edits and Rehearse tries."""
        assert self.thing
        return in_hand.edited_part(self.thing, self.draft.scene)

    def shelve(self, entries: Mapping[str, Kept | Damaged | None]) -> None:
        self.shelf, self.backed_up = self.shelf.with_entries(entries), False

    def add(self, thing: Kept) -> str:
        return self.add_all([thing])[0]

    def add_all(self, things: Sequence[Kept]) -> list[str]:
        """They never take the place of anything, and what is on the shelf already is not added twice."""
        by_id: defaultdict[str, dict[str, Kept]] = defaultdict(dict)
        for name, one in self.shelf.things.items():
            by_id[_id_of(one)][name] = one
        names, new = [], {}
        # The first is to be the newest, so that it heads the shelf.
        for thing in reversed(things):
            alike = by_id[_id_of(thing)]
            names.append(next((name for name, one in alike.items() if one == thing), None) or new_name())
            if names[-1] not in alike:
                alike[names[-1]] = new[names[-1]] = thing
        if new:
            self.shelve(new)
        return names[::-1]

    def back_up(self) -> None:
        # If the browser has failed to store anything, the shelf is written out from here.
        unsaved = self.shelf.entries if self.context.unsaved else ()
        backing_up.back_up(self.context, {SHELF + name: self.shelf.text_of(name) for name in unsaved})
        self.backed_up = True

    def warning(self) -> Child:
        return el("p", self.w("shelf.unsaved")), button(
            "warning:download", self.w("backup.download"), self.back_up
        )


def _id_of(thing: Kept) -> str:
    return thing.scene.id if isinstance(thing, KeptScene) else thing.id
