"""Playing the scene or the adventure in hand, with the GM's own bar above it."""

from dataclasses import replace

from rpgcore.fate.adventure.setup import Adventure
from rpgcore.fate.board import Board
from widgets.fate.sheet.sheet_view import SheetView
from widgets.gm.adventure import running
from widgets.gm.edited_since import edited_since
from widgets.gm.gm_view import GmView
from widgets.gm.going_on import going_on
from widgets.parts.controls import button, fold, toggle
from widgets.parts.table import AnyTable
from widgets.runtime.markup import Child, Node, el

SHORTCUTS = {
    "N": "main",
    "1–9": "choice",
    "I": "invoke",
    "Z": "undo",
    "Y": "redo",
    "A": "aspect",
    "C": "character",
    "B": "brisk",
    "F": "screen",
}


def can_be_run(view: GmView) -> bool:
    """Whether it has a full screen and a players' window: an adventure, or a Fate scene with a cast."""
    return isinstance(view.thing, Adventure) or bool(view.table and isinstance(view.table.game.state, Board))


def play(view: GmView) -> Child:
    table, thing = view.table, view.thing
    if isinstance(thing, Adventure) and not thing.in_play:
        pause = (
            running.between_sessions(view, thing, table)
            if isinstance(table, SheetView)
            else running.between_scenes(view, thing)
        )
        return _bar(view, None), el("div.stack.pause", pause)
    assert table
    if not can_be_run(view):
        return edited_since(view), guest(view, table), going_on(view, table)
    if view.manner.full_screen:
        return _bar(view, table), guest(view, table)
    return (
        _bar(view, table),
        edited_since(view),
        guest(view, table),
        el("div.stack.onward", going_on(view, table)),
    )


def _bar(view: GmView, table: AnyTable | None) -> Node:
    """In full screen, whatever else Play has is in its menus."""
    w, manner = view.w, view.manner

    def switch(**changes: bool) -> None:
        view.manner = replace(manner, **changes)

    def keys() -> Node:
        return el(
            "dl.keys",
            (
                (el("dt", el("kbd", key)), el("dd", w(f"screen.key.{does}")))
                for key, does in SHORTCUTS.items()
            ),
        )

    written = [text for one in (table and table.setup, view.thing) if (text := getattr(one, "notes", None))]
    story = [table.setup.intro] if table and table.setup.intro and manner.full_screen else []
    notes = [*(el("p.story", w.text(one)) for one in story), *(el("p.notes", w.text(one)) for one in written)]
    brisk = toggle("brisk", w("screen.brisk"), manner.brisk, lambda on: switch(brisk=on))
    return el(
        "div.run-bar",
        el("h3", w.text(table.setup.title)) if table and manner.full_screen else None,
        fold("menu:notes", w("screen.notes"), lambda: notes, style="menu") if notes else None,
        fold(
            "menu:onward",
            w("screen.onward"),
            lambda: (edited_since(view), going_on(view, table)),
            style="menu",
        )
        if table and manner.full_screen
        else None,
        fold("menu:keys", w("screen.keys"), keys, style="menu.for-keyboards") if table else None,
        brisk if table and table.scene.kind == "conflict" else None,
        el("button.button.quiet", w("screen.window"), type="button", key="window", data_window=True),
        button(
            "full-screen",
            w("screen.leave" if manner.full_screen else "screen.enter"),
            lambda: switch(full_screen=not manner.full_screen),
            style="small",
            aria_keyshortcuts="f",
        ),
        data_shortcuts=True,
    )


def guest(view: GmView, table: AnyTable) -> Node:
    return el(f"div.guest.{table.accent}", table.draw(), key=f"guest:{view.draft.in_hand}")
