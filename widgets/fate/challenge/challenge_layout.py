"""Lays out the stage widget."""

from rpgcore.fate.challenge.setup import Challenge
from rpgcore.fate.challenge.stages import Topic
from rpgcore.game import AnyGame
from widgets.fate import cast, compel_offers, screens
from widgets.fate.challenge import after_roll, before_roll, gm_tools, results, stages
from widgets.fate.challenge.challenge_view import ChallengeView
from widgets.parts.controls import choice
from widgets.parts.drafts import Embedding
from widgets.parts.toolbar import toolbar
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context


def layout(view: ChallengeView) -> Child:
    """A scene that is a lesson gets a smaller table, with only its topics."""
    if view.is_lesson:
        return _lesson(view)
    state, cards = view.state, stages.stage_cards(view)
    if view.embedding.is_shown:
        return screens.in_the_window(view, head=cards, setting=None, news=_news(view), sheets=_crew(view))
    if view.manner.full_screen:
        tools = None if state.ended else gm_tools.gm_tools(view)
        return screens.on_screen(
            view, head=cards, setting=None, desk=_desk(view), sheets=_crew(view), tools=tools
        )
    return _whole(view, cards)


def _news(view: ChallengeView) -> Child:
    if pending := view.state.pending:
        return after_roll.thrown(view, pending)
    return results.ending(view) if view.state.ended else results.afterword(view)


def _whole(view: ChallengeView, cards: Node) -> Node:
    w, state = view.w, view.state
    views = (False, w("challenge.gm_view")), (True, w("challenge.players_view"))
    switch = choice("view", w("challenge.view"), views, view.viewer.players_view, view.look_as, "switch")
    return el(
        "div.sheet.wide.stack.challenge",
        view.opening_picture(),
        el("div.masthead", view.heading(), None if view.guided or view.embedding.players_page else switch),
        cards,
        el(
            "div.columns",
            el("div.stack", _desk(view), screens.under_the_desk(view)),
            el(
                "div.stack.aside",
                cast.aspects_on_table(view),
                _crew(view),
                None if state.ended or view.guided else stages.tally_odds(view),
            ),
            el(
                "div.stack",
                None if state.ended else gm_tools.gm_tools(view),
                compel_offers.players_compel(view),
                view.log_view(),
            ),
        ),
    )


def _lesson(view: ChallengeView) -> Node:
    has_sheets = any(map(view.covers, (Topic.COMPELS, Topic.STUNTS)))
    return el(
        "div.sheet.stack.lesson",
        view.heading("label"),
        _desk(view),
        cast.aspects_on_table(view) if view.covers(Topic.BOOSTS) else None,
        _crew(view) if has_sheets else None,
        toolbar(view, has_dice=bool(view.setup.stages)),
        view.log_view(),
    )


def _crew(view: ChallengeView) -> Node:
    stunts = view.covers(Topic.STUNTS)
    sheets = (
        cast.sheet(view, one, stunts=stunts, opened=view.is_lesson and stunts) for one in view.state.cast
    )
    return cast.crew(view, sheets, with_pool=not view.is_lesson)


def _desk(view: ChallengeView) -> Node:
    state, task = view.state, view.task
    body: Child
    if state.ended:
        body = results.ending(view)
    elif state.pending:
        body = after_roll.roll_on_table(view, state.pending)
    elif task:
        body = results.afterword(view), before_roll.plan(view, task)
    elif view.is_lesson:
        body = results.afterword(view), compel_offers.next_offer(view) or results.lesson_over(view)
    else:
        body = results.afterword(view), results.last_call(view)
    return view.desk(body)


def table(context: Context, played: Challenge | AnyGame, embedding: Embedding | None = None) -> ChallengeView:
    return ChallengeView(context, played, layout, embedding)
