"""Lays out the conflict table: whole, or one part of it."""

from widgets.fate.cast import aspects_on_table
from widgets.fate.conflict import ending, hits, order, rolls, roster, scene_tools, turn, zone_map
from widgets.fate.conflict.conflict_view import Seat
from widgets.runtime.markup import Child, Node, el


class ConflictTable(Seat):
    """With `part="setting"` or `part="order"`, only that step of a conflict is shown."""

    def view(self) -> Child:
        if self.part is None:
            return self._whole()
        part: Child = order.order_in_full(self)
        if self.part == "setting":
            part = (
                zone_map.zone_map(self),
                scene_tools.borders(self),
                aspects_on_table(self),
                scene_tools.new_aspect(self),
            )
        return el("div.sheet.stack.conflict", self.desk(part), self.toolbar(has_dice=False), self.log_view())

    def _whole(self) -> Node:
        state = self.state
        return el(
            "div.sheet.wide.stack.conflict",
            el(
                "div.masthead",
                self.heading(),
                None if state.ended or self.guided else scene_tools.automation(self),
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
                el(
                    "div.stack.log-area", None if state.ended else scene_tools.gm_tools(self), self.log_view()
                ),
            ),
        )

    def _asked(self) -> Child:
        clash = self.state.clash
        if self.state.ended:
            return ending.ending(self)
        if clash is None:
            return self.afterword(), turn.late_step(self), turn.turn(self)
        if clash.hit:
            return hits.hit(self)
        return rolls.rolled(self, clash) if clash.roll else rolls.declared(self, clash)
