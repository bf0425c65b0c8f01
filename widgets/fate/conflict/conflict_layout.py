"""Lays out the conflict table: whole, or one part of it."""

from typing import Any

from rpgcore.fate.conflict.setup import Conflict
from rpgcore.game import AnyGame, Game
from rpgcore.kinds import AnyScene
from widgets.fate import screens
from widgets.fate.cast import aspects_on_table
from widgets.fate.compel_offers import players_compel
from widgets.fate.conflict import ending, hits, order, rolls, roster, scene_tools, turn, zone_map
from widgets.fate.conflict.conflict_view import ConflictPartView, ConflictView
from widgets.parts.drafts import Embedding
from widgets.parts.toolbar import toolbar
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context


def part_table(context: Context, played: AnyScene | AnyGame, part: str) -> ConflictView:
    """A table for one step of setting a conflict up."""
    parts = {"setting": _setting, "order": order.order_in_full}
    if part not in parts:
        raise ValueError(f"part must be 'setting', 'order' or None, not {part!r}")

    def part_layout(view: ConflictView) -> Node:
        return el(
            "div.sheet.stack.conflict",
            view.desk(parts[part](view)),
            toolbar(view, has_dice=False),
            view.log_view(),
        )

    # A part is a game of its own, so it has its own save.
    own: Any = played if isinstance(played, Game) else played.but(id=f"{played.id}-{part}")
    return ConflictPartView(context, own, part_layout)


def _setting(view: ConflictView) -> Child:
    return (
        zone_map.zone_map(view),
        scene_tools.borders(view),
        aspects_on_table(view),
        scene_tools.new_aspect(view),
    )


def layout(view: ConflictView) -> Child:
    state = view.state
    strip = None if state.ended else order.order_strip(view)
    has_map = (len(state.zones) > 1 or view.has_hands) and not state.ended
    sketch, sheets = zone_map.zone_map(view) if has_map else None, roster.roster(view)
    if view.embedding.is_shown:
        return screens.in_the_window(view, head=strip, setting=sketch, news=_news(view), sheets=sheets)
    desk, tools = view.desk(_asked(view)), None if state.ended else scene_tools.gm_tools(view)
    automation = None if state.ended or not view.has_gm else scene_tools.automation(view)
    if view.manner.full_screen:
        return screens.on_screen(
            view, head=strip, setting=sketch, desk=desk, sheets=sheets, tools=(automation, tools)
        )
    return el(
        "div.sheet.wide.stack.conflict",
        view.opening_picture(),
        el("div.masthead", view.heading(), automation),
        strip,
        el(
            "div.battle",
            el("div.map-area", sketch),
            el("div.stack.desk-area", desk, screens.under_the_desk(view)),
            el("div.stack.side-area", aspects_on_table(view), sheets),
            el("div.stack.log-area", tools, players_compel(view), view.log_view()),
        ),
    )


def _news(view: ConflictView) -> Child:
    w, state = view.w, view.state
    if state.ended:
        return ending.ending(view)
    if state.clash is None:
        return el("h4", w("turn.title", who=view.name(state.turn)))
    return rolls.heading(view, state.clash), rolls.dice(view, state.clash)


def _asked(view: ConflictView) -> Child:
    clash = view.state.clash
    if view.state.ended:
        return ending.ending(view)
    if clash is None:
        return view.afterword(), turn.late_step(view), turn.turn(view)
    if clash.hit:
        return hits.hit(view)
    asked = rolls.rolled(view, clash) if clash.roll else rolls.declared(view, clash)
    return view.afterword() if view.manner.brisk else None, asked


def table(context: Context, played: Conflict | AnyGame, embedding: Embedding | None = None) -> ConflictView:
    return ConflictView(context, played, layout, embedding)
