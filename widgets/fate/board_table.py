"""A table with a cast, aspects and fate points: what challenges, contests and conflicts share."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from rpgcore.fate.board import BoardT
from rpgcore.rules import IllegalMove
from rpgcore.scene import MoveT, SomeMove
from widgets.fate.real_dice import FateTable
from widgets.parts.controls import fold
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el


class BoardTable(FateTable[BoardT, MoveT]):
    # Whose fate points are on offer for the roll on the table.
    payer: str | None = None

    @property
    def state(self) -> BoardT:
        return self.history.state

    def legal(self, moves: Iterable[SomeMove]) -> list[SomeMove]:
        offered = (
            one for one in moves if not self.is_puzzle or getattr(one, "move", None) in self.puzzle_moves
        )
        return self.setup.legal(self.state, offered)

    def refusal(self, move: MoveT) -> IllegalMove | None:
        return self.setup.refusal(self.state, move)

    def name(self, who: str | None) -> str:
        return self.w("fate.the_gm") if who is None else self.w.text(self.state.character(who).name)

    def side_name(self, side: str) -> str | None:
        """Who holds a side's free invocations, where that needs saying."""
        return None

    def why_not(self, refused: IllegalMove | None) -> Node | None:
        if refused is None:
            return None
        return el(
            "div.why-not", el("p", self.reason(refused)), rule_links(filter(None, [refused.rule]), self.w)
        )

    def gm_screen(self, title: str, subtitle: str, *tools: Child) -> Node | None:
        """The GM's tools, folded away. Focus comes back here when one of them is used up."""
        if self.guided:
            return None
        folded = fold("gm", (title, " ", el("small", subtitle)), tools, style="gm")
        return el("div.landing", folded, data_landing=True, tabindex=-1)

    def afterword(self) -> Node | None:
        """What the last move did, told above the next question."""
        events = self.history.steps[-1].events if self.history.steps else ()
        told = [self.tell(event).sentence for event in events if event.rules]
        return el("p.afterword", " ".join(told)) if told else None

    def points_owed(self) -> Child:
        w, owed = self.w, self.state.owed
        return [
            el("p", w("closing.owed", who=self.name(who), points=w("fate.points", n=n)))
            for who, n in owed.items()
        ]


AnyBoardTable: TypeAlias = BoardTable[Any, Any]
