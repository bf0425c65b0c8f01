"""Lays out the contest scoreboard."""

from rpgcore.fate.contest.moves import AllowAdvantages
from rpgcore.fate.contest.setup import Contest
from rpgcore.game import AnyGame
from widgets.fate import screens
from widgets.fate.cast import aspects_on_table, crew, sheet
from widgets.fate.compel_offers import compel_tools, players_compel
from widgets.fate.contest import advantage, exchange, scoreboard
from widgets.fate.contest.contest_view import ContestView
from widgets.parts.controls import toggle
from widgets.parts.drafts import Embedding
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context


def layout(view: ContestView) -> Child:
    state = view.state
    sheets = crew(
        view, (sheet(view, one) for one in state.cast), with_pool=len(state.points) < len(state.cast)
    )
    if view.embedding.is_shown:
        news = scoreboard.scoreboard(view), exchange.ending(view) if state.ended else None
        return screens.in_the_window(view, head=None, setting=None, news=news, sheets=sheets)
    desk, tools = view.desk(_asked(view)), None if state.ended else _gm_tools(view)
    if view.manner.full_screen:
        return screens.on_screen(
            view, head=None, setting=scoreboard.chances(view), desk=desk, sheets=sheets, tools=tools
        )
    return el(
        "div.sheet.wide.stack.contest",
        view.opening_picture(),
        view.heading(),
        el(
            "div.columns",
            el("div.stack", desk, screens.under_the_desk(view)),
            el("div.stack.aside", aspects_on_table(view), sheets, scoreboard.chances(view)),
            el("div.stack", tools, players_compel(view), view.log_view()),
        ),
    )


def _asked(view: ContestView) -> Child:
    state = view.state
    if state.preparing:
        return advantage.rolled(view)
    if view.draft.advantage:
        return advantage.plan(view, view.draft.advantage)
    asked = exchange.ending if state.ended else exchange.rolled if state.rolls else exchange.ready
    return scoreboard.scoreboard(view), asked(view)


def _gm_tools(view: ContestView) -> Node | None:
    w, allowed = view.w, view.state.advantages_allowed

    def tools() -> Child:
        option = toggle(
            "advantages", w("contest.allow"), allowed, lambda on: view.play(AllowAdvantages(allowed=on))
        )
        return option, el("div.folds", compel_tools(view)), view.undiscovered()

    return view.gm_screen(w("gm.title"), w("contest.gm_subtitle"), tools)


def table(context: Context, played: Contest | AnyGame, embedding: Embedding | None = None) -> ContestView:
    return ContestView(context, played, layout, embedding)
