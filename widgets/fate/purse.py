"""One character's fate points, through a session and into the next."""

from collections.abc import Callable

from rpgcore.fate import points
from widgets.fate.pieces import fate_points
from widgets.hosts.jupyter import Widget
from widgets.parts.controls import button
from widgets.runtime.markup import Child, Node, el

_DEEDS: dict[str, Callable[[int], int]] = {
    "spend": points.after_invoking,
    "earn": lambda held: points.after_compel(held, accepted=True),
    "refresh": points.refreshed,
}


class Purse(Widget):
    def __init__(self, language: str) -> None:
        self.points = points.DEFAULT_REFRESH
        self.last = "start"
        super().__init__(language)

    def view(self) -> Child:
        w = self.w
        return el(
            "div.sheet.purse.stack",
            fate_points(self.points, w),
            el(
                "p",
                el("b", w("fate.points", n=self.points), ". "),
                w(f"purse.after.{self.last}"),
                role="status",
            ),
            el("div.actions", map(self._button, _DEEDS)),
        )

    def _button(self, deed: str) -> Node:
        def do() -> None:
            before, self.points = self.points, _DEEDS[deed](self.points)
            self.last = "kept" if self.points == before else deed

        return button(deed, self.w(f"purse.{deed}"), do, style="primary" if deed == "spend" else "")
