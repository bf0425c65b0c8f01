"""Lays out a character sheet."""

from functools import partial

from rpgcore.fate.sheet.setup import Sheet
from rpgcore.game import AnyGame
from widgets.fate.real_dice import dice_entry
from widgets.fate.sheet import between_sessions, marks, rolling
from widgets.fate.sheet.sheet_view import SheetView
from widgets.parts.controls import button, toggle
from widgets.parts.drafts import Embedding
from widgets.parts.pictures import portrait
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context


def contents(view: SheetView) -> Child:
    w, who, intro = view.w, view.state.character, view.setup.intro
    asked = between_sessions.milestone(view) if view.state.milestone else rolling.roller(view)
    heading = el("div", el("h3", w.text(who.name)), el("p.story", w.text(intro)) if intro else None)
    written = marks.stunts(view), marks.stress(view), marks.consequences(view), between_sessions.endings(view)
    return (
        el("div.nameplate", portrait(who, w, described=True), heading, marks.fate_point_counter(view)),
        el(
            "div.halves",
            el("div.stack", view.desk(dice_entry(view) or asked), rolling.aspects(view), _bar(view)),
            el("div.stack", written),
        ),
        view.log_view(),
    )


def _bar(view: SheetView) -> Node:
    """Only a sheet for practice can be started again."""
    w, quiet = view.w, partial(button, style="quiet")
    return el(
        "div.toolbar",
        quiet("undo", w("table.undo"), view.undo, enabled=view.can_undo),
        quiet("redo", w("table.redo"), view.redo, enabled=view.can_redo),
        None if view.is_embedded else quiet("again", w("table.again"), view.start_again, is_move=True),
        quiet("aside", w("table.other_game"), view.bring_back, is_move=True) if view.aside else None,
        None
        if view.guided
        else toggle("real-dice", w("table.real_dice"), view.viewer.real_dice, view.use_real_dice),
    )


def layout(view: SheetView) -> Child:
    return el("div.stack" if view.is_embedded else "div.stack.sheet.wide", contents(view))


def table(context: Context, played: Sheet | AnyGame, embedding: Embedding | None = None) -> SheetView:
    return SheetView(context, played, layout, embedding)
