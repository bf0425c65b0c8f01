"""One character's fate points, through a session and into the next."""

from collections.abc import Callable
from dataclasses import dataclass

from rpgcore.fate import points
from widgets.fate.pieces import fate_points
from widgets.parts.controls import button
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context, View

_DEEDS: dict[str, Callable[[int], int]] = {
    "spend": points.after_invoking,
    "earn": lambda held: points.after_compel(held, accepted=True),
    "refresh": points.refreshed,
}


@dataclass(frozen=True)
class Draft:
    held: int = points.DEFAULT_REFRESH
    last: str = "start"


class PurseView(View[Draft]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Draft())

    def draw(self) -> Child:
        w = self.w
        return el(
            "div.sheet.purse.stack",
            fate_points(self.draft.held, w),
            el(
                "p",
                el("b", w("fate.points", n=self.draft.held), ". "),
                w(f"purse.after.{self.draft.last}"),
                role="status",
            ),
            el("div.actions", map(self._button, _DEEDS)),
        )

    def _button(self, deed: str) -> Node:
        def do() -> None:
            held = _DEEDS[deed](self.draft.held)
            self.choose(Draft(held, "kept" if held == self.draft.held else deed))

        return button(deed, self.w(f"purse.{deed}"), do, style="primary" if deed == "spend" else "")
