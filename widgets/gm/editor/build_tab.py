"""Lays out the editor for the thing in hand."""

from collections.abc import Callable

from rpgcore.fate.characters import Character
from rpgcore.files.shelf import Kept, KeptScene, shelf_of
from rpgcore.files.writing import as_toml
from widgets.gm.changes import subject, undo
from widgets.gm.editor import fate_conflict, fate_scenes, lornan_scenes
from widgets.gm.editor.fate_sheet import fate_sheet
from widgets.gm.editor.form import Form
from widgets.gm.gm_view import Seat
from widgets.gm.summaries import import_notes
from widgets.parts.controls import button
from widgets.runtime.markup import Child, Node, el

FIELDS: dict[str, Callable[[Form], Child]] = {
    "challenge": fate_scenes.challenge,
    "contest": fate_scenes.contest,
    "overcome": fate_scenes.overcome,
    "conflict": fate_conflict.conflict,
    "lornan-conflict": lornan_scenes.conflict,
    "lornan-actions": lornan_scenes.actions,
}


def editor(seat: Seat, thing: Kept) -> Child:
    w, form = seat.w, Form(seat, subject(thing))
    back = button(
        "edit:undo", w("table.undo"), lambda: undo(seat), style="quiet", enabled=bool(seat.draft.past)
    )
    bar = el("div.toolbar", back, el("p.note", w("build.saved")))
    if not isinstance(thing, KeptScene):
        sheet = fate_sheet(form) if isinstance(thing, Character) else lornan_scenes.lornan_sheet(form)
        download = button(
            "edit:download",
            w("build.download"),
            lambda: seat.download(f"{thing.id}.toml", as_toml(shelf_of(thing))),
        )
        done = el("div.actions", _tab_button(seat, "shelf", "primary"), download)
        return bar, el("div.stack.editor", _imported(seat), sheet, done)
    kind = thing.setup.kind
    head = el("div.stack", form.text("title"), form.text("intro"))
    onward = el("div.actions", _tab_button(seat, "rehearse", "primary"), _tab_button(seat, "play"))
    body = el("div.stack", FIELDS[kind](form), onward)
    if kind == "conflict":
        return bar, el("div.editor.mapped", head, fate_conflict.live_map(form), body)
    return bar, el("div.stack.editor", head, body)


def _tab_button(seat: Seat, tab: str, style: str = "") -> Node:
    return button(f"edit:{tab}", seat.w(f"build.then.{tab}"), lambda: setattr(seat, "tab", tab), style=style)


def _imported(seat: Seat) -> Node | None:
    imported = seat.imports.get(seat.in_hand or "")
    if imported is None:
        return None
    notes = import_notes(imported, seat.w) or [seat.w("fari.whole")]
    return el(
        "div.afterword.stack.tight", el("p.label", seat.w("fari.title")), (el("p", note) for note in notes)
    )
