"""Lays out the table for free play."""

from rpgcore.fate.free_play.setup import FreePlay
from rpgcore.game import AnyGame
from widgets.fate import screens
from widgets.fate.cast import aspects_on_table, crew, sheet
from widgets.fate.compel_offers import compel_tools, players_compel
from widgets.fate.free_play import after_roll, before_roll
from widgets.fate.free_play.free_view import FreeView
from widgets.parts.drafts import Embedding
from widgets.parts.pictures import finale
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context


def layout(view: FreeView) -> Child:
    w, state = view.w, view.state
    sheets = crew(view, (sheet(view, one) for one in state.cast))
    if view.embedding.is_shown:
        news = state.pending and after_roll.thrown(view, state.pending)
        return screens.in_the_window(view, head=None, setting=None, news=news, sheets=sheets)
    desk = view.desk(_asked(view))
    tools = (
        None
        if state.ended
        else view.gm_screen(w("gm.title"), w("free.gm_subtitle"), lambda: el("div.folds", compel_tools(view)))
    )
    if view.manner.full_screen:
        story = el("p.story", w.text(view.setup.intro)) if view.setup.intro else None
        return screens.on_screen(view, head=None, setting=story, desk=desk, sheets=sheets, tools=tools)
    return el(
        "div.sheet.wide.stack.free-play",
        view.opening_picture(),
        view.heading(),
        el(
            "div.columns",
            el("div.stack", desk, screens.under_the_desk(view)),
            el("div.stack.aside", aspects_on_table(view), sheets),
            el("div.stack", tools, players_compel(view), view.log_view()),
        ),
    )


def _asked(view: FreeView) -> Child:
    if view.state.ended:
        return _ending(view)
    if pending := view.state.pending:
        return after_roll.hit(view) if pending.hit else after_roll.roll_on_table(view, pending)
    plan = view.plan
    return view.afterword(), before_roll.plan(view, plan) if plan else el("p.note", view.w("free.nobody"))


def _ending(view: FreeView) -> Node:
    said = (
        finale(view.picture(), view.w("closing.ending"), view.w("free.over")),
        el("p", view.w("free.cleared")),
    )
    return el("div.stack.ending", said, view.points_owed(), view.after_the_end(), key="ending")


def table(context: Context, played: FreePlay | AnyGame, embedding: Embedding | None = None) -> FreeView:
    return FreeView(context, played, layout, embedding)
