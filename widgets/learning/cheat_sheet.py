"""One game's rules on one page, for printing."""

import re
from collections.abc import Sequence

from rpgcore.fate.actions import ADVANTAGES, Aim, Outcome, effects
from rpgcore.fate.characters import Approach
from rpgcore.fate.ladder import Rung
from rpgcore.fate.odds import tie_or_better
from rpgcore.lornan.pools import Pool
from rpgcore.lornan.variants import Reading
from widgets.lornan.pieces import block_scale
from widgets.parts.pictures import with_icon
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context, View
from widgets.runtime.wording import percent, signed

GAPS = range(-3, 4)
RATINGS = range(4, 25, 2)


class CheatSheetView(View[None]):
    def __init__(self, context: Context, game: str) -> None:
        if game not in ("fate", "lornan"):
            raise ValueError(f"game must be 'fate' or 'lornan', not {game!r}")
        super().__init__(context, None)
        self.game = self.accent = game

    def draw(self) -> Child:
        w, prefix = self.w, f"cheat.{self.game}."
        names = [
            key.removeprefix(prefix).removesuffix(".title")
            for key in w.phrases
            if key.startswith(prefix) and key.endswith(".title")
        ]
        parts = (
            el(
                "section",
                el("h4", w(f"{prefix}{name}.title")),
                el(
                    "ul",
                    (
                        el("li", self._with_icons(line.replace(" ◆", "\N{NO-BREAK SPACE}◆")))
                        for line in w(f"{prefix}{name}.lines").splitlines()
                    ),
                ),
            )
            for name in names
        )
        page = el(
            f"div.cheat.{self.game}",
            el("h3", w(f"cheat.{self.game}_title")),
            self._fate() if self.game == "fate" else self._lornan(),
            el("div.cheat-columns", parts),
            el("p.cheat-foot", w("cheat.ours"), " ", w(f"cheat.{self.game}_credit")),
        )
        print_it = el("button.button.primary", w("cheat.print"), type="button", data_print=True)
        return el("div.sheet.wide.stack", el("div.actions", print_it), page)

    def _with_icons(self, line: str) -> Child:
        approaches = {self.w(f"approach.{one}"): one for one in Approach}
        return [
            el("span.iconed", with_icon(approaches[part], part)) if part in approaches else part
            for part in re.split(rf"\b({'|'.join(approaches)})\b", line)
        ]

    def _table(self, name: str, head: Sequence[Child], rows: Sequence[Sequence[Child]]) -> Node:
        body = (
            el("tr", el("th", first, scope="row"), (el("td", cell) for cell in rest)) for first, *rest in rows
        )
        table = el(
            "table", el("thead", el("tr", (el("th", one, scope="col") for one in head))), el("tbody", body)
        )
        return el("div.cheat-table", table, tabindex=0, role="group", aria_label=name)

    def _fate(self) -> Child:
        w = self.w

        def cell(aim: Aim, outcome: Outcome) -> str:
            first, *others = (w(f"actions.brief.{one}") for one in effects(aim, outcome))
            return w("cheat.or", first=first, second=others[0]) if others else first

        def name(aim: Aim) -> Child:
            return with_icon(aim.action, w(f"cheat.aim.{aim}" if aim in ADVANTAGES else f"action.{aim}"))

        ladder = el(
            "p.cheat-ladder",
            (el("span", el("b", signed(rung)), " ", w(f"ladder.{rung.name.lower()}"), " ") for rung in Rung),
        )
        outcomes = [w("cheat.action"), *(with_icon(one, w(f"cheat.outcome.{one}")) for one in Outcome)]
        odds = [[w("cheat.tie_or_better"), *(percent(tie_or_better(gap, 0)) for gap in GAPS)]]
        return (
            ladder,
            self._table(
                w("cheat.action"),
                outcomes,
                [[name(aim), *(cell(aim, one) for one in Outcome)] for aim in Aim],
            ),
            self._table(w("cheat.gap"), [w("cheat.gap"), *map(signed, GAPS)], odds),
        )

    def _lornan(self) -> Child:
        w, pools = self.w, [Pool.of(rating, Reading()) for rating in RATINGS]
        rows = [
            [w("cheat.dice"), *(str(one.dice) for one in pools)],
            [w("cheat.modifier"), *(signed(one.modifier) for one in pools)],
        ]
        head = [w("lornan.intent"), *(f"{rating}–{rating + 1}" for rating in RATINGS)]
        return self._table(head[0], head, rows), el(
            "div", el("p.legend", w("cheat.block")), block_scale(None, w)
        )

    @property
    def memory_name(self) -> None:
        return None
