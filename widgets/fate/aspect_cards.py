"""Aspects as index cards: choose one to see how it helps, and how it hurts."""

from dataclasses import dataclass, replace

from rpgcore.fate.aspects import AspectKind
from widgets.fate.pieces import index_card
from widgets.parts.controls import button
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context, View

KINDS = (AspectKind.CONCEPT, AspectKind.TROUBLE, AspectKind.CHARACTER, AspectKind.SITUATION)


@dataclass(frozen=True)
class Draft:
    chosen: AspectKind = KINDS[0]


class AspectCardsView(View[Draft]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Draft())

    def draw(self) -> Child:
        w = self.w
        sides = (
            el("div", el("h4.label", w(f"cards.{side}")), el("p", w(f"cards.{self.draft.chosen}.{side}")))
            for side in ("helps", "hurts")
        )
        return el(
            "div.sheet.stack",
            el("h3.label", w("cards.title")),
            el("div.cards", map(self._card, KINDS)),
            el("div.two-sides", sides, aria_live="polite"),
        )

    def _card(self, kind: AspectKind) -> Node:
        card = index_card(self.w(f"aspect_kind.{kind}"), self.w(f"cards.{kind}.name"), style=kind)
        pressed = str(kind is self.draft.chosen).lower()
        return button(
            f"card:{kind}",
            card,
            lambda: self.choose(replace(self.draft, chosen=kind)),
            style="bare",
            aria_pressed=pressed,
        )
