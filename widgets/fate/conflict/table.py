"""Lays out the conflict table: whole, or one part of it."""

from widgets.fate.cast import aspects_on_table
from widgets.fate.conflict import absorbing, clashing, closing, order, roster, setting, turn, zone_map
from widgets.fate.conflict.seat import Seat
from widgets.markup import Child, Node, el


class ConflictTable(Seat):
    """With `part="setting"` or `part="order"`, only that step of a conflict is shown."""

    def view(self) -> Child:
        if self.part is None:
            return self._whole()
        part: Child = order.order_in_full(self)
        if self.part == "setting":
            part = (
                zone_map.zone_map(self),
                setting.borders(self),
                aspects_on_table(self),
                setting.new_aspect(self),
            )
        return el("div.sheet.stack.conflict", self.desk(part), self.toolbar(has_dice=False), self.log_view())

    def _whole(self) -> Node:
        state = self.state
        return el(
            "div.sheet.wide.stack.conflict",
            el(
                "div.masthead",
                self.heading(),
                None if state.ended or self.guided else setting.automation(self),
            ),
            None if state.ended else order.order_strip(self),
            el(
                "div.battle",
                el(
                    "div.map-area",
                    zone_map.zone_map(self) if len(state.zones) > 1 and not state.ended else None,
                ),
                el("div.stack.desk-area", self.desk(self._asked()), self.toolbar()),
                el("div.stack.side-area", aspects_on_table(self), roster.roster(self)),
                el("div.stack.log-area", None if state.ended else setting.gm_tools(self), self.log_view()),
            ),
        )

    def _asked(self) -> Child:
        clash = self.state.clash
        if self.state.ended:
            return closing.ending(self)
        if clash is None:
            return self.afterword(), turn.late_step(self), turn.turn(self)
        if clash.hit:
            return absorbing.hit(self)
        return clashing.rolled(self, clash) if clash.roll else clashing.declared(self, clash)
