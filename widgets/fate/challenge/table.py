"""Lays out the stage widget."""

from rpgcore.fate.challenge.parts import Topic
from widgets.controls import choice
from widgets.fate.challenge import cast, closing, compelling, gm_tools, planning, rolling, stages
from widgets.fate.challenge.seat import Seat
from widgets.markup import Child, Node, el


class ChallengeTable(Seat):
    """Plays a challenge. A scene that is a lesson gets a smaller table, with only its topics."""

    def view(self) -> Child:
        return self._lesson() if self.is_lesson else self._whole()

    def _whole(self) -> Node:
        w, state = self.w, self.state
        views = (False, w("challenge.gm_view")), (True, w("challenge.players_view"))
        switch = choice(
            "view", w("challenge.view"), views, self.players_view, self.setter("players_view"), "switch"
        )
        # Starting again is the GM's: it would put back on the table a stage that the GM has hidden.
        return el(
            "div.sheet.wide.stack.challenge",
            el("div.masthead", self._heading(), switch),
            stages.stage_cards(self),
            el(
                "div.columns",
                el("div.stack", self._desk(), self.toolbar(can_start_again=not self.players_view)),
                el(
                    "div.stack.aside",
                    cast.aspects_on_table(self),
                    cast.crew(self),
                    None if state.ended else stages.tally_odds(self),
                ),
                el(
                    "div.stack",
                    None if self.players_view or state.ended else gm_tools.gm_tools(self),
                    self.log_view(),
                ),
            ),
        )

    def _lesson(self) -> Node:
        has_sheets = any(map(self.covers, (Topic.COMPELS, Topic.STUNTS)))
        return el(
            "div.sheet.stack.lesson",
            self._heading(),
            self._desk(),
            cast.aspects_on_table(self) if self.covers(Topic.BOOSTS) else None,
            cast.crew(self) if has_sheets else None,
            self.toolbar(has_dice=bool(self.setup.stages)),
            self.log_view(),
        )

    def _heading(self) -> Node:
        setup, w = self.setup, self.w
        return el(
            "div",
            el("h3.label" if self.is_lesson else "h3", w.text(setup.title)),
            el("p.story", w.text(setup.intro)) if setup.intro else None,
        )

    def _desk(self) -> Node:
        """The one thing being asked now."""
        state, task = self.state, self.task
        body: Child
        if entry := self.dice_entry():
            body = entry
        elif state.ended:
            body = closing.ending(self)
        elif state.pending:
            body = rolling.roll_on_table(self, state.pending)
        elif task:
            body = closing.afterword(self), planning.plan(self, task)
        elif self.is_lesson:
            body = closing.afterword(self), compelling.next_offer(self) or closing.lesson_over(self)
        else:
            body = closing.afterword(self), closing.last_call(self)
        return el("div.desk", body, data_landing=True, tabindex=-1)
