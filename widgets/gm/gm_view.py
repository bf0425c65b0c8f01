"""The GM's table as one reader has it: what is on their shelf, and what they have in hand."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from rpgcore.files import links
from rpgcore.files.fari import Import
from rpgcore.files.shelf import EveryKind, Kept, KeptScene, things_on
from rpgcore.files.uploads import open_file
from rpgcore.game import Game
from rpgcore.history import History
from rpgcore.kinds import AnyScene
from rpgcore.rehearsal import Rehearsal
from widgets.gm.gm_draft import Edits, GmDraft, Trial
from widgets.gm.stored_shelf import Damaged, StoredShelf, entry_from, new_name
from widgets.parts.drafts import Embedding, Viewer
from widgets.parts.refusals import cut_short
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Child
from widgets.runtime.notices import Notice
from widgets.runtime.view import AnyView, Context, Storage, View
from widgets.tables import table_for

TABS = ("shelf", "build", "rehearse", "play", "send")


class GmView(View[GmDraft]):
    def __init__(
        self,
        context: Context,
        examples: Sequence[AnyScene],
        layout: Callable[["GmView"], Child],
        storage: Callable[["GmView"], Storage],
    ) -> None:
        if not all(isinstance(one, EveryKind) for one in examples):
            raise ValueError(f"GmTable takes a list of scenes to offer as examples, not {examples!r}")
        super().__init__(context, GmDraft())
        self.examples = [one for one in examples if isinstance(one, EveryKind)]
        self._layout, self._storage = layout, storage
        self.shelf, self.backed_up = StoredShelf(), False
        self.imports: dict[str, Import] = {}
        # The table that plays the scene in hand, and its game as it was when it was last put on the shelf.
        self.table: AnyTable | None = None
        self._shelved: History[Any, Any] | None = None
        # A conflict's rehearsal as the scene is now and as it was before a change, and one fight from it.
        self.rehearsal: Rehearsal | None = None
        self.earlier_rehearsal: Rehearsal | None = None
        self.replay: AnyTable | None = None

    def draw(self) -> Child:
        return self._layout(self)

    def storage(self) -> Storage:
        return self._storage(self)

    def inner_views(self) -> Iterable[AnyView | None]:
        return self.table, self.replay

    @property
    def thing(self) -> Kept | None:
        """The scene or the character in hand."""
        entry = self.shelf.entries.get(self.draft.in_hand or "")
        return None if isinstance(entry, Damaged) else entry

    def turn_to(self, tab: str) -> None:
        self.choose(replace(self.draft, tab=tab))

    def keep_edits(self, edits: Edits) -> None:
        self.choose(replace(self.draft, edits=edits))

    def keep_trial(self, trial: Trial) -> None:
        self.choose(replace(self.draft, trial=trial))

    def shelve(self, name: str, entry: Kept | Damaged | None) -> None:
        self.shelf, self.backed_up = self.shelf.with_entry(name, entry), False

    def add(self, thing: Kept) -> str:
        """It never takes the place of anything, and what is on the shelf already is not added twice."""
        name = next((name for name, one in self.shelf.things.items() if one == thing), None)
        if name is None:
            self.shelve(name := new_name(), thing)
        return name

    def take(self, name: str | None, tab: str = "build") -> None:
        if name != self.draft.in_hand:
            self.choose(GmDraft(in_hand=name, rested=self.draft.rested))
            self.table = self.replay = self.rehearsal = self.earlier_rehearsal = None
            self._lay_table()
        self.turn_to("shelf" if self.thing is None else tab if self.table else "build")
        self.context.moved_on()

    def revise(self, thing: Kept) -> None:
        """Put a new version in place of the thing in hand."""
        assert self.draft.in_hand
        self.shelve(self.draft.in_hand, thing)
        # This is no new revision. A field is sent as it loses the focus, and the click that took the focus
        # was made on the old drawing, yet must still count.
        self._lay_table()

    def open_file(self, name: str, file: bytes) -> None:
        w, opened = self.w, open_file(file)
        names = [self.add(thing) for thing in reversed(things_on(opened.shelf))][::-1]
        self.imports = self.imports | dict(zip(names, opened.imports, strict=False))
        said = (
            w("keep.opened", name=name) if len(names) == 1 else w("shelf.restored", name=name, n=len(names))
        )
        self.notify(Notice(said, "info"))
        is_played = opened.scene and opened.scene.moves
        self.take(names[0] if len(names) == 1 else None, "play" if is_played else "build")

    def open_link(self, fragment: str) -> None:
        scene = links.unpack(fragment)
        assert isinstance(scene, EveryKind)
        self.notify(Notice(self.w("shelf.from_link"), "info"))
        self.take(self.add(KeptScene(scene=scene)), "play")
        if self.table:
            self.table.set_switches(
                self.table.switches() | {"players_view": fragment.endswith(links.FOR_PLAYERS)}
            )

    def follow_other_tab(self, name: str, text: str | None) -> None:
        """Another tab has changed or removed an entry of the shelf."""
        held = self.thing
        self.shelf = self.shelf.as_found(name, None if text is None else entry_from(text))
        if name != self.draft.in_hand or held is None:
            return
        self.context.moved_on()
        if self.thing is None:
            self.take(None)
            offer = self.w("shelf.put_back"), lambda: self.take(self.add(held))
            self.notify(Notice(self.w("shelf.gone_elsewhere"), "info", offer=offer))
        else:
            self.keep_edits(replace(self.draft.edits, past=()))
            self._lay_table()

    def handled(self) -> None:
        """A move on the table goes on the shelf."""
        table, kept, name = self.table, self.thing, self.draft.in_hand
        if table and name and isinstance(kept, KeptScene) and table.history is not self._shelved:
            self._shelved = table.history
            edited = None if kept.setup == table.setup else kept.setup
            self.shelve(name, kept.but(scene=table.history.scene, edited=edited))

    def _lay_table(self) -> None:
        kept = self.thing
        if not isinstance(kept, KeptScene):
            self.table = None
            return
        history: History[Any, Any] = History.of(kept.scene)
        embedding = Embedding(
            viewer=self.table.viewer if self.table else Viewer(),
            # Starting again takes up the scene as it has been edited.
            starts_again_as=kept.setup if kept.setup.kind == kept.scene.kind else None,
        )
        self.table, self._shelved = table_for(self.context, Game(history), embedding), history
        if said := cut_short(history, self.w):
            # Play goes on in a copy, so that the moves which were refused are never overwritten.
            self.choose(replace(self.draft, in_hand=self.add(kept.but(scene=history.scene))))
            self.notify(Notice(f"{said} {self.w('save.copy_kept')}", "info"))
