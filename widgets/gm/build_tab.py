"""Lays out the editor for the thing in hand."""

from collections.abc import Callable
from functools import partial

from rpgcore.fate.adventure.setup import Adventure
from rpgcore.fate.characters import Character
from rpgcore.fate.turning import KIND_NAMES
from rpgcore.files.preparing import Outline
from rpgcore.files.shelf import Kept, KeptScene, shelf_of
from rpgcore.files.writing import as_toml
from widgets.gm.adventure.outline import outline
from widgets.gm.changes import redo, undo
from widgets.gm.editor import fate_conflict, fate_scenes, lornan_scenes
from widgets.gm.editor.fate_sheet import fate_sheet
from widgets.gm.editor.form import Form
from widgets.gm.gm_view import GmView
from widgets.gm.import_notes import import_notes
from widgets.parts.controls import button
from widgets.parts.sharing import download
from widgets.runtime.markup import Child, Node, el

FIELDS: dict[str, Callable[[Form], Child]] = {
    "challenge": fate_scenes.challenge,
    "contest": fate_scenes.contest,
    "free-play": fate_scenes.free_play,
    "overcome": fate_scenes.overcome,
    "conflict": fate_conflict.conflict,
    "lornan-conflict": lornan_scenes.conflict,
    "lornan-actions": lornan_scenes.actions,
}


def editor(view: GmView, thing: Kept) -> Child:
    w, form = view.w, Form(view, view.subject)
    history = view.edit_history
    bar = el(
        "div.toolbar",
        button("edit:undo", w("table.undo"), lambda: undo(view), style="quiet", enabled=bool(history.past)),
        button("edit:redo", w("table.redo"), lambda: redo(view), style="quiet", enabled=bool(history.future)),
        el("p.note", w("build.not_saved" if view.context.unsaved else "build.saved")),
    )
    onward = el("div.actions", _tab_button(view, "rehearse", "primary"), _tab_button(view, "play"))
    if isinstance(thing, Adventure) and isinstance(form.part, Outline):
        return bar, el("div.stack.editor", outline(form, thing), onward)
    if not isinstance(thing, KeptScene | Adventure):
        sheet = fate_sheet(form) if isinstance(thing, Character) else lornan_scenes.lornan_sheet(form)
        to_file = button(
            "edit:download",
            w("build.download"),
            lambda: download(view.context, f"{thing.id}.toml", as_toml(shelf_of(thing))),
        )
        done = el("div.actions", _tab_button(view, "shelf", "primary"), to_file)
        return bar, el("div.stack.editor", _imported(view), sheet, done)
    kind = form.part.kind
    head = el(
        "div.stack",
        form.text("title"),
        form.text("intro"),
        form.picture(),
        form.text("notes") if kind in KIND_NAMES else None,
    )
    body = el("div.stack", FIELDS[kind](form), onward)
    if kind == "conflict":
        return bar, el("div.editor.mapped", head, fate_conflict.live_map(form), body)
    return bar, el("div.stack.editor", head, body)


def _tab_button(view: GmView, tab: str, style: str = "") -> Node:
    return button(f"edit:{tab}", view.w(f"build.then.{tab}"), partial(view.turn_to, tab), style=style)


def _imported(view: GmView) -> Node | None:
    imported = view.imports.get(view.draft.in_hand or "")
    if imported is None or not isinstance(who := view.thing, Character):
        return None
    notes = import_notes(imported, who, view.w) or [view.w("fari.whole")]
    return el(
        "div.afterword.stack.tight", el("p.label", view.w("fari.title")), (el("p", note) for note in notes)
    )
