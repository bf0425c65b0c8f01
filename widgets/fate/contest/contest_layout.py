"""Lays out the contest scoreboard."""

from rpgcore.fate.contest.moves import AllowAdvantages
from widgets.fate.cast import aspects_on_table, crew, sheet
from widgets.fate.compel_offers import all_offers
from widgets.fate.contest import advantage, exchange, scoreboard
from widgets.fate.contest.contest_view import Seat
from widgets.parts.controls import fold, toggle
from widgets.runtime.markup import Child, Node, el


class ContestTable(Seat):
    def view(self) -> Child:
        state = self.state
        sheets = crew(
            self, (sheet(self, one) for one in state.cast), with_pool=len(state.points) < len(state.cast)
        )
        return el(
            "div.sheet.wide.stack.contest",
            self.heading(),
            el(
                "div.columns",
                el("div.stack", self.desk(self._asked()), self.toolbar()),
                el("div.stack.aside", scoreboard.chances(self), aspects_on_table(self), sheets),
                el("div.stack", None if state.ended else self._gm_tools(), self.log_view()),
            ),
        )

    def _asked(self) -> Child:
        state = self.state
        if state.preparing:
            return advantage.rolled(self)
        if self.advantage:
            return advantage.plan(self, self.advantage)
        asked = exchange.ending if state.ended else exchange.rolled if state.rolls else exchange.ready
        return scoreboard.scoreboard(self), asked(self)

    def _gm_tools(self) -> Node | None:
        w, allowed = self.w, self.state.advantages_allowed
        option = toggle(
            "advantages", w("contest.allow"), allowed, lambda on: self.play(AllowAdvantages(allowed=on))
        )
        compels = el("div.folds", fold("gm:compels", w("gm.compels"), all_offers(self)))
        return self.gm_screen(w("gm.title"), w("contest.gm_subtitle"), option, compels)
