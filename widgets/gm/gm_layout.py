"""Lays out the GM's table. A tab is imported when it is opened, so that the shelf waits for no other."""

from collections.abc import Sequence
from functools import partial

from rpgcore.fate.adventure.setup import Adventure
from rpgcore.files.preparing import Outline
from rpgcore.files.shelf import Kept
from rpgcore.kinds import AnyScene
from widgets.gm import shelf_tab
from widgets.gm.edited_since import edited_since
from widgets.gm.gm_view import TABS, GmView
from widgets.gm.in_hand import is_prepared
from widgets.gm.shelf_storage import ShelfStorage
from widgets.gm.summaries import title_of
from widgets.parts.controls import button
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context


def layout(view: GmView) -> Child:
    w, thing = view.w, view.thing
    if view.draft.tab == "play" and (alone := _without_tabs(view)):
        return alone
    has_its_own = view.draft.tab in ("shelf", "play") or (view.draft.tab == "rehearse" and view.replay)
    title = _title(view, thing) if thing and not has_its_own else None
    game = view.table.accent if view.table and view.draft.tab != "shelf" else ""
    return el(
        f"div.sheet.wide.stack.gm-table.{game}",
        el("div.tabs", map(partial(_tab, view), TABS), role="group", aria_label=w("tab.all")),
        _warnings(view),
        el(
            "div.stack.page",
            title,
            _contents(view),
            key=f"page:{view.draft.tab}:{view.draft.in_hand}",
            data_landing=True,
            tabindex=-1,
        ),
    )


def _title(view: GmView, thing: Kept) -> Node:
    """In one of an adventure's scenes, the adventure's name leads back to it."""
    w, title = view.w, title_of(thing, view.w)
    if (
        not (isinstance(thing, Adventure) and is_prepared(thing, view.draft.scene))
        or view.draft.tab == "send"
    ):
        return el("h3", title)
    back = button(
        "adventure:whole", ("← ", title), partial(view.open_part, None, view.draft.tab), style="quiet.crumb"
    )
    return el("div", back, el("h3", w.text(view.subject.title)))


def _without_tabs(view: GmView) -> Node | None:
    """The players get their table and nothing else, and so does the GM in full screen."""
    from widgets.gm import play_tab

    if (table := view.table) and table.viewer.players_view:
        look = f"div.sheet.wide.stack.gm-table.{table.accent}.{'players-page' if view.players_page else ''}"
        page = el("div.stack.page", play_tab.guest(view, table), key=f"page:play:{view.draft.in_hand}")
        return el(look, page)
    if view.manner.full_screen and play_tab.can_be_run(view):
        return el("div.sheet.wide.gm-table.fate.screen", play_tab.play(view), data_landing=True, tabindex=-1)
    return None


def _tab(view: GmView, tab: str) -> Node:
    is_open = tab == "shelf" or view.has_game or (tab == "build" and view.thing is not None)
    return button(
        f"tab:{tab}",
        view.w(f"tab.{tab}"),
        partial(view.turn_to, tab),
        style="step.passed",
        enabled=is_open,
        aria_current=tab == view.draft.tab and "page",
    )


def _warnings(view: GmView) -> Child:
    w, warnings = view.w, []
    forgets = view.context.site.forgets_saves
    is_due = view.shelf.things and not view.backed_up and not view.context.unsaved
    if is_due and (forgets or view.draft.tab in ("shelf", "send")):
        said = el("p", w("shelf.forgotten" if forgets else "shelf.reminder"))
        download = button("warning:download", w("backup.download"), view.back_up)
        warnings.append(el("div.why-not.warning", said, download))
    if view.draft.edits.mistakes and view.draft.tab not in ("build", "shelf"):
        warnings.append(el("p.why-not", w("build.mistakes", n=len(view.draft.edits.mistakes))))
    return warnings


def _contents(view: GmView) -> Child:
    thing = view.thing
    if thing is None or view.draft.tab == "shelf":
        return shelf_tab.library(view)
    if not view.has_game or view.draft.tab == "build":
        from widgets.gm.build_tab import editor

        return editor(view, thing), edited_since(view)
    if view.draft.tab == "rehearse":
        return _rehearsing(view, thing)
    from widgets.gm import play_tab, send_tab

    return play_tab.play(view) if view.draft.tab == "play" else send_tab.send(view)


def _rehearsing(view: GmView, thing: Kept) -> Child:
    from widgets.gm.adventure.evening import evening
    from widgets.gm.rehearse.rehearse_tab import rehearsing
    from widgets.parts.charts import announced

    is_whole = isinstance(subject := view.subject, Outline)
    tried = evening(view, thing) if isinstance(thing, Adventure) and is_whole else rehearsing(view, subject)
    return announced(el("div.stack", tried))


def gm_table(context: Context, examples: Sequence[AnyScene]) -> GmView:
    return GmView(context, examples, layout, ShelfStorage)
