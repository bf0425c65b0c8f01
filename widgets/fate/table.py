"""A table that throws Fate dice, on screen or by asking what the real ones show."""

from collections.abc import Callable, Mapping

from rpgcore.fate.dice import BLANKS, Faces, read_faces, throw
from rpgcore.scene import MoveT, Scene, StateT
from widgets.controls import button, field, form, submit
from widgets.fate.pieces import turnable_dice
from widgets.markup import Node, el
from widgets.table import Table


class FateTable(Table[StateT, MoveT]):
    def __init__(self, scene: Scene[StateT, MoveT], language: str, log_length: int) -> None:
        # The move that is waiting for real dice, and the faces set so far.
        self.awaiting_dice: Callable[[Faces], MoveT] | None = None
        self.faces = BLANKS
        super().__init__(scene, language, log_length)

    def roll(self, move_with: Callable[[Faces], MoveT]) -> None:
        if self.real_dice:
            self.history.play(move_with(BLANKS))  # refused now, before anyone picks up the dice
            self.awaiting_dice, self.faces = move_with, BLANKS
        else:
            self.play(move_with(throw(self.history.seed, self.history.throws)))

    def moved(self) -> None:
        self.awaiting_dice = None

    def use_real_dice(self, real: bool) -> None:
        super().use_real_dice(real)
        self.awaiting_dice = None

    def dice_entry(self) -> Node | None:
        w, move_with = self.w, self.awaiting_dice
        if move_with is None:
            return None

        def use(fields: Mapping[str, str]) -> None:
            typed = fields.get("faces", "").strip()
            self.play(move_with(read_faces(typed) if typed else self.faces))

        back = button("real:back", w("controls.back"), lambda: setattr(self, "awaiting_dice", None))
        return form(
            "real",
            use,
            el("h4", w("dice.real_title")),
            el("p.note", w("dice.real_hint")),
            turnable_dice(self.faces, self.setter("faces"), w),
            field("faces", w("dice.real_typed"), hint=w("dice.real_example")),
            el("div.actions", submit(w("dice.real_use"), "primary"), back),
        )
