"""Asks what the real Fate dice show, one throw at a time."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from rpgcore.fate.dice import BLANKS, Faces, read_faces
from widgets.fate.pieces import turnable_dice
from widgets.parts.controls import button, field, form, submit
from widgets.parts.drafts import DiceEntry
from widgets.parts.table import Table, TableDraftT
from widgets.runtime.markup import Node, el


def dice_entry(table: Table[Any, Any, Any, TableDraftT], price: str | None = None) -> Node | None:
    """It takes the place of whatever else the table was asking, while a move waits for its dice."""
    w, entry = table.w, table.draft.dice
    if entry is None:
        return None
    faces = cast(Faces, entry.turned or BLANKS)

    def enter(changed: DiceEntry | None) -> None:
        table.choose(replace(table.draft, dice=changed))

    def use(fields: Mapping[str, str]) -> None:
        typed = fields.get("faces", "").strip()
        thrown = (*entry.thrown, read_faces(typed) if typed else faces)
        if len(thrown) == entry.move.throws:
            table.game.play(entry.move, dice=thrown)
        else:
            enter(replace(entry, thrown=thrown, turned=None))

    title = w("dice.real_for", who=entry.names[len(entry.thrown)]) if entry.names else w("dice.real_title")
    back = button("real:back", w("controls.back"), lambda: enter(None))
    return form(
        f"real:{len(entry.thrown) + 1}",
        use,
        el("h4", title),
        el("p.note", w("dice.real_hint")),
        turnable_dice(faces, lambda turned: enter(replace(entry, turned=turned)), w),
        field("faces", w("dice.real_typed"), hint=w("dice.real_example")),
        el("div.actions", submit((w("dice.real_use"), price and (" ", el("small", price))), "primary"), back),
    )
