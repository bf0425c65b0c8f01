"""A table that throws Fate dice, on screen or by asking what the real ones show."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from rpgcore.fate.dice import BLANKS, Faces, read_faces, throw
from rpgcore.scene import MoveT, StateT
from widgets.fate.pieces import turnable_dice
from widgets.parts.controls import button, field, form, submit
from widgets.parts.table import Table
from widgets.runtime.markup import Child, Node, el


@dataclass(frozen=True)
class DiceEntry(Generic[MoveT]):
    """A move that is waiting for real dice: one throw for each name."""

    names: Sequence[str]
    move_with: Callable[[Sequence[Faces]], MoveT]
    thrown: tuple[Faces, ...] = ()
    faces: Faces = BLANKS


class FateTable(Table[StateT, MoveT]):
    awaiting_dice: DiceEntry[MoveT] | None = None

    def roll(self, move_with: Callable[[Faces], MoveT]) -> None:
        self.roll_each([""], lambda throws: move_with(throws[0]))

    def roll_each(self, names: Sequence[str], move_with: Callable[[Sequence[Faces]], MoveT]) -> None:
        history = self.history
        if self.real_dice:
            history.play(move_with([BLANKS] * len(names)))  # refused now, before anyone picks up the dice
            self.awaiting_dice = DiceEntry(names, move_with)
        else:
            self.play(move_with([throw(history.seed, history.throws + at) for at in range(len(names))]))

    def moved(self) -> None:
        self.awaiting_dice = None

    def use_real_dice(self, real: bool) -> None:
        super().use_real_dice(real)
        self.awaiting_dice = None

    def desk(self, body: Child) -> Node:
        return super().desk(self._dice_entry() or body)

    def _dice_entry(self) -> Node | None:
        w, entry = self.w, self.awaiting_dice
        if entry is None:
            return None

        def turn(faces: Faces) -> None:
            self.awaiting_dice = replace(entry, faces=faces)

        def use(fields: Mapping[str, str]) -> None:
            typed = fields.get("faces", "").strip()
            thrown = (*entry.thrown, read_faces(typed) if typed else entry.faces)
            self.awaiting_dice = replace(entry, thrown=thrown, faces=BLANKS)
            if len(thrown) == len(entry.names):
                self.play(entry.move_with(thrown))

        name = entry.names[len(entry.thrown)]
        back = button("real:back", w("controls.back"), lambda: setattr(self, "awaiting_dice", None))
        return form(
            f"real:{len(entry.thrown) + 1}",
            use,
            el("h4", w("dice.real_for", who=name) if name else w("dice.real_title")),
            el("p.note", w("dice.real_hint")),
            turnable_dice(entry.faces, turn, w),
            field("faces", w("dice.real_typed"), hint=w("dice.real_example")),
            el("div.actions", submit(w("dice.real_use"), "primary"), back),
        )
