"""Lays out the GM's table."""

from functools import partial

from rpgcore.files.shelf import KeptScene
from widgets.gm import play_tab, shelf_tab
from widgets.gm.editor.build_tab import editor
from widgets.gm.gm_view import TABS, Seat
from widgets.gm.rehearse.rehearse_tab import rehearsing
from widgets.gm.summaries import title_of
from widgets.hosts.notebook_site import on_binder
from widgets.parts.charts import announced
from widgets.parts.controls import button
from widgets.runtime.markup import Child, Node, el


class GmTable(Seat):
    def view(self) -> Child:
        w, thing = self.w, self.thing
        has_its_own = self.tab in ("shelf", "play") or (self.tab == "rehearse" and self.trial.replay)
        title = el("h3", title_of(thing, w)) if thing and not has_its_own else None
        game = self.table.game if self.table and self.tab != "shelf" else ""
        return el(
            f"div.sheet.wide.stack.gm-table.{game}",
            el("div.tabs", map(self._tab, TABS), role="group", aria_label=w("tab.all")),
            self._warnings(),
            el(
                "div.stack.page",
                title,
                self._contents(),
                key=f"page:{self.tab}:{self.in_hand}",
                data_landing=True,
                tabindex=-1,
            ),
        )

    def _tab(self, tab: str) -> Node:
        is_open = tab == "shelf" or self.table is not None or (tab == "build" and self.thing is not None)
        return button(
            f"tab:{tab}",
            self.w(f"tab.{tab}"),
            partial(setattr, self, "tab", tab),
            style="step.passed",
            enabled=is_open,
            aria_current=tab == self.tab and "page",
        )

    def _warnings(self) -> Child:
        w, warnings = self.w, []
        if self.unsaved or (on_binder() and self.stock.things and not self.backed_up):
            said = el(
                "p",
                w("shelf.unsaved" if self.unsaved else "shelf.binder"),
                role="alert" if self.unsaved else None,
            )
            warnings.append(
                el("div.why-not.warning", said, shelf_tab.backup_button(self, "warning:download"))
            )
        if self.draft.mistakes and self.tab not in ("build", "shelf"):
            warnings.append(el("p.why-not", w("build.mistakes", n=len(self.draft.mistakes))))
        return warnings

    def _contents(self) -> Child:
        thing, table = self.thing, self.table
        if thing is None or self.tab == "shelf":
            return shelf_tab.library(self)
        if table is None or not isinstance(thing, KeptScene) or self.tab == "build":
            return editor(self, thing), table and play_tab.edited_since(self, table)
        if self.tab == "rehearse":
            return announced(el("div.stack", rehearsing(self, thing.setup)))
        return play_tab.play(self, table) if self.tab == "play" else play_tab.send(self, table)
