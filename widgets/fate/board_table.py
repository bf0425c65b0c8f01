"""A table with a cast, aspects and fate points: what challenges, contests and conflicts share."""

from dataclasses import dataclass, replace
from typing import Any, TypeAlias, TypeVar

from rpgcore.fate.board import BoardT
from rpgcore.rules import IllegalMove
from rpgcore.scene import MoveT
from widgets.fate.real_dice import dice_entry
from widgets.parts.controls import fold
from widgets.parts.drafts import TableDraft
from widgets.parts.rule_links import rule_links
from widgets.parts.table import SceneT, Table
from widgets.runtime.markup import Child, Node, el


@dataclass(frozen=True, kw_only=True)
class BoardDraft(TableDraft):
    # Whose fate points are on offer for the roll on the table.
    payer: str | None = None


BoardDraftT = TypeVar("BoardDraftT", bound=BoardDraft)


class BoardTable(Table[SceneT, BoardT, MoveT, BoardDraftT]):
    @property
    def payer(self) -> str | None:
        return self.draft.payer

    def choose_payer(self, payer: str) -> None:
        self.choose(replace(self.draft, payer=payer))

    def desk(self, body: Child) -> Node:
        return super().desk(dice_entry(self) or body)

    def name(self, who: str | None) -> str:
        return self.w("fate.the_gm") if who is None else self.w.text(self.state.character(who).name)

    def side_name(self, side: str) -> str | None:
        """Who holds a side's free invocations, where that needs saying."""
        return None

    def why_not(self, refused: IllegalMove | None) -> Node | None:
        if refused is None:
            return None
        return el(
            "div.why-not", el("p", refused.why(self.w)), rule_links(filter(None, [refused.rule]), self.w)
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


AnyBoardTable: TypeAlias = BoardTable[Any, Any, Any, Any]
