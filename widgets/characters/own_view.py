"""A reader's own characters as they have them: the sheet in hand, and the one that is being made."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rpgcore.fate.characters import Approach, Character, Stunt
from rpgcore.fate.sheet.making import ReadyCharacter
from rpgcore.fate.sheet.setup import Sheet, SheetHistory
from rpgcore.files.own_sheets import OwnSheets, replayed
from rpgcore.files.saves import dump_save, load_json
from rpgcore.game import Game
from rpgcore.kinds import AnyScene
from rpgcore.pictures import Portrait
from rpgcore.text import Text
from widgets.fate.sheet import sheet_layout
from widgets.fate.sheet.sheet_view import SheetView
from widgets.parts.autosave import Autosave
from widgets.parts.drafts import Embedding
from widgets.runtime.markup import Child
from widgets.runtime.memory import Memory, inside, under
from widgets.runtime.notices import Notice
from widgets.runtime.view import AnyView, Context, Storage, View


@dataclass(frozen=True)
class Making:
    """A character who isn't finished yet."""

    step: int = 0
    # The sheet that is being corrected, if this isn't a new one.
    sheet: str | None = None
    name: Text | None = None
    concept: Text | None = None
    trouble: Text | None = None
    aspects: tuple[Text, ...] = ()
    placed: tuple[tuple[Approach, int], ...] = ()
    stunts: tuple[Stunt, ...] = ()
    # Whether the stunt that is being written works once a session.
    once: bool = False
    portrait: Portrait | None = None


@dataclass(frozen=True)
class OwnDraft:
    page: Literal["sheet", "choose", "make"] = "sheet"
    in_hand: str | None = None
    making: Making = Making()
    # A new character who is waiting while a sheet is corrected.
    waiting: Making = Making()
    # The scene that the character is to be taken into, and whose place they are to take.
    scene: str | None = None
    place: str | None = None
    # Whether the sheet's link is on show. Any mark on the sheet puts it away.
    is_sent: bool = False


class OwnView(View[OwnDraft]):
    accent = "fate"

    def __init__(
        self,
        context: Context,
        ready: Sequence[ReadyCharacter],
        examples: Callable[[], Sequence[AnyScene]],
        layout: Callable[["OwnView"], Child],
    ) -> None:
        if not ready or not all(isinstance(one, ReadyCharacter) for one in ready):
            raise ValueError(f"CharacterSheet takes the list that ready_characters() gives, not {ready!r}")
        super().__init__(context, OwnDraft())
        self.ready, self.examples, self._layout = ready, examples, layout
        self.own, self._switches = OwnSheets(), dict[str, bool]()
        # The sheet in hand, and its game and its stored form as they were when the two last agreed.
        self.table: SheetView | None = None
        self._agreed: tuple[SheetHistory, Sheet] | None = None

    def draw(self) -> Child:
        return self._layout(self)

    def inner_views(self) -> Iterable[AnyView | None]:
        return (self.table,)

    def change(self, **changes: object) -> None:
        self.choose(replace(self.draft, **changes))  # type: ignore[arg-type]

    def sheet(self, name: str | None) -> Sheet | None:
        return next((one for one in self.own.sheets if one.id == name), None)

    def take(self, sheet: Sheet) -> None:
        self.own = self.own.with_first(sheet)
        self.change(page="sheet", in_hand=sheet.id, is_sent=False)
        self.context.moved_on()

    def begin(self, who: Character) -> None:
        self.take(Sheet.of(who.but(id=f"pc-{secrets.token_hex(4)}")))

    def remove(self, sheet: Sheet, name: Text) -> None:
        self.own = self.own.but(sheets=tuple(one for one in self.own.sheets if one is not sheet))
        offer = self.w("shelf.put_back"), lambda: self.take(sheet)
        self.notify(Notice(self.w("own.removed", who=name), "info", offer=offer))

    def handled(self) -> None:
        """Keeps the table and the stored sheets in step, whichever of them has changed."""
        table, agreed = self.table, self._agreed
        if table and agreed and table.game.history is not agreed[0]:
            marked = table.game.history.scene
            assert isinstance(marked, Sheet)
            self.own, self._agreed = self.own.with_first(marked), (table.game.history, marked)
            self.change(is_sent=False)
        sheet = self.sheet(self.draft.in_hand) or next(iter(self.own.sheets), None)
        if sheet is None:
            self.table = self._agreed = None
        elif not (self._agreed and self._agreed[1] is sheet):
            self._lay(sheet)

    def _lay(self, sheet: Sheet) -> None:
        history, switches = replayed(sheet), self.switches()
        if self.table and self.table.setup.id == sheet.id:
            self.table.listen_to(history)
        else:
            if self.table:
                self.context.forget("write:", "wound:")
            self.table = sheet_layout.table(self.context, Game(history), Embedding())
            self.table.set_switches(switches)
        self._agreed = history, sheet

    # What the browser keeps.

    def storage(self) -> Storage:
        return Autosave(self.context, "sheets", self, self)

    def savable(self) -> object:
        return self.own

    def dump(self) -> str:
        return dump_save(self.own)

    def restore(self, save: str) -> None:
        own = load_json(save, OwnSheets)
        for sheet in own.sheets:
            replayed(sheet)
        if self.table:
            self.change(in_hand=self.table.setup.id, is_sent=False)
        self.own = own

    def reconcile(self, lost: str) -> None:
        """A sheet that two tabs marked at once is kept in both versions."""
        both = self.own.beside(*load_json(lost, OwnSheets).sheets[:1])
        if both != self.own:
            self.own = both
            self.notify(Notice(self.w("own.clash"), "info"))

    def switches(self) -> dict[str, bool]:
        return self.table.switches() if self.table else self._switches

    def set_switches(self, switches: Mapping[str, object]) -> None:
        self._switches = {name: on is True for name, on in switches.items()}

    def memory(self) -> Memory:
        return {**super().memory(), **(under("table", self.table.memory()) if self.table else {})}

    def recall(self, memory: Memory) -> None:
        inputs = self.context.inputs
        super().recall(memory)
        self.handled()
        self.context.inputs = inputs
        if self.table:
            self.table.recall(inside("table", memory))
