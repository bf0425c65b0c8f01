"""The GM's table as one reader has it: taking things up, and finding each as it was put down."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from rpgcore.evening import Evening
from rpgcore.fate.adventure.setup import Adventure
from rpgcore.fate.conflict.setup import Conflict
from rpgcore.files.backup import REMOVED
from rpgcore.files.fari_notes import FariNotes
from rpgcore.files.saves import dump_save, load_json
from rpgcore.files.shelf import EveryKind
from rpgcore.kinds import AnyScene
from rpgcore.rehearsal import Rehearsal
from widgets.gm.gm_draft import EditHistory, Edits, GmDraft, Trial
from widgets.gm.playing_view import PlayingView
from widgets.gm.stored_shelf import entry_from
from widgets.parts.drafts import Embedding
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Child
from widgets.runtime.memory import Memory, inside, packed, under, unpacked
from widgets.runtime.notices import Notice
from widgets.runtime.view import AnyView, Context, Storage
from widgets.tables import table_for

MOST_PUT_DOWN = 20
TABS = ("shelf", "build", "rehearse", "play", "send")


class GmView(PlayingView):
    def __init__(
        self,
        context: Context,
        examples: Sequence[AnyScene],
        layout: Callable[["GmView"], Child],
        storage: Callable[["GmView"], Storage],
    ) -> None:
        if not all(isinstance(one, EveryKind | Adventure) for one in examples):
            raise ValueError(f"GmTable takes a list of scenes to offer as examples, not {examples!r}")
        super().__init__(context)
        self.examples = [one for one in examples if isinstance(one, EveryKind)]
        self.adventures = [one for one in examples if isinstance(one, Adventure)]
        self._layout, self._storage = layout, storage
        self.edit_history = EditHistory()
        # What the GM had chosen in the things that were in hand before this one, the latest last.
        self._put_down: dict[str, Memory] = {}
        # A conflict's rehearsal as the scene is now and as it was before a change, and one fight from it.
        self.rehearsal: Rehearsal | None = None
        self.earlier_rehearsal: Rehearsal | None = None
        self.replay: AnyTable | None = None
        self.evening: Evening | None = None
        # The adventure whose link is on show.
        self.sent: Adventure | None = None

    def draw(self) -> Child:
        return self._layout(self)

    def storage(self) -> Storage:
        return self._storage(self)

    def inner_views(self) -> Iterable[AnyView | None]:
        return self.table, self.replay

    def open_part(self, scene_id: str | None, tab: str = "build") -> None:
        """Turn to one of an adventure's scenes, or with None to the adventure itself."""
        if scene_id != self.draft.scene:
            self.choose(replace(self.draft, scene=scene_id, edits=Edits(), trial=Trial()))
            self.edit_history = EditHistory()
            self.replay = self.rehearsal = self.earlier_rehearsal = None
        self.turn_to(tab)

    def undoing(self, before: Adventure) -> tuple[str, Callable[[], None]]:
        """For a notice to offer. If another tab has played on since, the old version comes as a copy."""
        after = self.thing

        def undo() -> None:
            if self.thing is after:
                self.go_on_with(before)
            else:
                self.take(self.add(before), self.draft.tab)

        return self.w("table.undo"), undo

    def turn_to(self, tab: str) -> None:
        self.choose(replace(self.draft, tab=tab))

    def keep_edits(self, edits: Edits) -> None:
        self.choose(replace(self.draft, edits=edits))

    def keep_trial(self, trial: Trial) -> None:
        self.choose(replace(self.draft, trial=trial))

    def take(self, name: str | None, tab: str = "build", *, players_page: bool = False) -> None:
        if (name, players_page) != (self.draft.in_hand, self.players_page):
            if last := self.draft.in_hand:
                held = {**self._memory_of_thing(), "inputs": json.dumps(self.context.inputs)}
                self._put_down = dict([*self._put_down.items(), (last, held)][-MOST_PUT_DOWN:])
            self.choose(GmDraft(in_hand=name))
            self.players_page, self.edit_history, self.context.inputs = players_page, EditHistory(), {}
            self.table = self.replay = self.rehearsal = self.earlier_rehearsal = self.evening = None
            self._lay_table()
            self._pick_up()
        self.sought = self.sought if tab == "shelf" else ""
        self.turn_to("shelf" if self.thing is None else tab if self.has_game else "build")
        self.context.moved_on()

    def follow_other_tab(self, name: str, text: str | None) -> None:
        """Another tab has changed or removed an entry of the shelf."""
        held = self.thing
        self.shelf = self.shelf.as_found({name: None if text is None else entry_from(text)})
        self.backed_up = False
        if name != self.draft.in_hand or held is None:
            return
        self.context.moved_on()
        if self.thing is None:
            self.take(None)
            offer = self.w("shelf.put_back"), lambda: self.take(self.add(held))
            self.notify(Notice(self.w("shelf.gone_elsewhere"), "info", offer=offer))
        else:
            self._lay_table()

    # What the browser keeps besides the shelf.

    def memory(self) -> Memory:
        things = self._put_down | (
            {self.draft.in_hand: self._memory_of_thing()} if self.draft.in_hand else {}
        )
        things["fari"] = {name: dump_save(notes) for name, notes in self.imports.items()}
        return {part: text for name, held in things.items() for part, text in under(name, held).items()}

    def recall(self, memory: Memory) -> None:
        names = dict.fromkeys(part.partition("/")[0] for part in memory)
        self._put_down = {name: inside(name, memory) for name in names if name in self.shelf.entries}
        self.imports = {
            name: load_json(text, FariNotes)
            for name, text in inside("fari", memory).items()
            if name in self.shelf.entries or REMOVED + name in self.shelf.entries
        }
        self._pick_up()

    def _memory_of_thing(self) -> Memory:
        memory = under("table", self.table.memory()) if self.table else {}
        draft = replace(self.draft, in_hand=None, tab=TABS[0])
        if draft != GmDraft():
            memory["draft"] = packed(draft)
        if self.edit_history != EditHistory():
            memory["history"] = packed(self.edit_history)
        if self.earlier_rehearsal:
            memory["earlier"] = dump_save(self.earlier_rehearsal.scene)
        if self.replay:
            memory["replay"] = json.dumps([self.replay.history.seed, len(self.replay.history.steps)])
        return memory

    def _pick_up(self) -> None:
        """Go on with the thing in hand as it was left. What no longer makes sense is passed over."""
        name, thing = self.draft.in_hand or "", self.thing
        memory = self._put_down.get(name, {})
        self._put_down = {other: held for other, held in self._put_down.items() if other != name}
        with suppress(ValueError, LookupError, TypeError):
            if "inputs" in memory:
                self.context.inputs = json.loads(memory["inputs"])
            if "draft" in memory:
                self.choose(replace(unpacked(GmDraft, memory["draft"]), in_hand=name, tab=self.draft.tab))
                self._lay_table()
            if "history" in memory:
                self.edit_history = unpacked(EditHistory, memory["history"])
            if self.table:
                self.table.recall(inside("table", memory))
            if thing and isinstance(fight := self.subject, Conflict):
                self.rehearsal = Rehearsal(fight) if memory.keys() & {"earlier", "replay"} else None
                if "earlier" in memory:
                    self.earlier_rehearsal = Rehearsal(load_json(memory["earlier"], Conflict))
                if "replay" in memory:
                    self.open_fight(*json.loads(memory["replay"]))

    def open_fight(self, number: int, moves: int = 0) -> None:
        assert self.rehearsal
        (game := self.rehearsal.replay(number)).rewind(moves)
        self.replay = table_for(self.context, game, Embedding())
        self.context.moved_on()
