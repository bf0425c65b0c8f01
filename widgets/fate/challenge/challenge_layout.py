"""Lays out the stage widget."""

from rpgcore.fate.challenge.stages import Topic
from widgets.fate import cast, compel_offers
from widgets.fate.challenge import after_roll, before_roll, gm_tools, results, stages
from widgets.fate.challenge.challenge_view import Seat
from widgets.parts.controls import choice
from widgets.runtime.markup import Child, Node, el


class ChallengeTable(Seat):
    """Plays a challenge. A scene that is a lesson gets a smaller table, with only its topics."""

    def view(self) -> Child:
        return self._lesson() if self.is_lesson else self._whole()

    def _whole(self) -> Node:
        w, state = self.w, self.state
        views = (False, w("challenge.gm_view")), (True, w("challenge.players_view"))
        switch = choice("view", w("challenge.view"), views, self.players_view, self._look_as, "switch")
        # Starting again is the GM's: it would put back on the table a stage that the GM has hidden.
        return el(
            "div.sheet.wide.stack.challenge",
            el("div.masthead", self.heading(), None if self.guided else switch),
            stages.stage_cards(self),
            el(
                "div.columns",
                el("div.stack", self._desk(), self.toolbar(can_start_again=not self.players_view)),
                el(
                    "div.stack.aside",
                    cast.aspects_on_table(self),
                    self._crew(),
                    None if state.ended or self.guided else stages.tally_odds(self),
                ),
                el(
                    "div.stack",
                    None if self.players_view or state.ended else gm_tools.gm_tools(self),
                    self.log_view(),
                ),
            ),
        )

    def _look_as(self, players: bool) -> None:
        self.players_view, self.sent = players, None

    def _lesson(self) -> Node:
        has_sheets = any(map(self.covers, (Topic.COMPELS, Topic.STUNTS)))
        return el(
            "div.sheet.stack.lesson",
            self.heading("label"),
            self._desk(),
            cast.aspects_on_table(self) if self.covers(Topic.BOOSTS) else None,
            self._crew() if has_sheets else None,
            self.toolbar(has_dice=bool(self.setup.stages)),
            self.log_view(),
        )

    def _crew(self) -> Node:
        stunts = self.covers(Topic.STUNTS)
        sheets = (
            cast.sheet(self, one, stunts=stunts, opened=self.is_lesson and stunts) for one in self.state.cast
        )
        return cast.crew(self, sheets, with_pool=not self.is_lesson)

    def _desk(self) -> Node:
        state, task = self.state, self.task
        body: Child
        if state.ended:
            body = results.ending(self)
        elif state.pending:
            body = after_roll.roll_on_table(self, state.pending)
        elif task:
            body = results.afterword(self), before_roll.plan(self, task)
        elif self.is_lesson:
            body = results.afterword(self), compel_offers.next_offer(self) or results.lesson_over(self)
        else:
            body = results.afterword(self), results.last_call(self)
        return self.desk(body)
