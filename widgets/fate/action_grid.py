"""The four actions against the four outcomes, to explore cell by cell."""

from dataclasses import dataclass, replace

from rpgcore.fate.actions import ADVANTAGES, STYLE_SHIFTS, Action, Aim, Effect, Outcome, effects, outcome
from rpgcore.fate.ladder import LADDER
from widgets.fate.pieces import rating, stamp
from widgets.parts.controls import button, choice, stepper
from widgets.parts.pictures import with_icon
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context, View

OPPOSITION = 2
_TYPICAL_SHIFTS = dict(zip(Outcome, (-1, 0, 1, STYLE_SHIFTS), strict=True))


@dataclass(frozen=True)
class Draft:
    action: Action = Action.OVERCOME
    advantage: Aim = Aim.NEW
    total: int = OPPOSITION + 1


class ActionTableView(View[Draft]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Draft())

    def draw(self) -> Child:
        w = self.w
        heads = (
            el(
                f"span.head.{one}",
                el("b", with_icon(one, w(f"outcome_short.{one}"))),
                el("small", w(f"actions.shifts.{one}")),
            )
            for one in Outcome
        )
        rows = (
            (
                el("span.row-name", with_icon(action, w(f"action.{action}"))),
                [self._cell(action, result) for result in Outcome],
            )
            for action in Action
        )
        return el("div.sheet.wide", el("div.action-grid", el("span.corner"), heads, rows), self._detail())

    def _aim(self, action: Action) -> Aim:
        return self.draft.advantage if action is Action.ADVANTAGE else Aim(action.value)

    def _either(self, cell: tuple[Effect, ...], length: str) -> str:
        first, *other = (self.w(f"actions.{length}.{effect}") for effect in cell)
        return self.w(f"actions.{length}_or", first=first, other=other[0]) if other else first

    def _cell(self, action: Action, result: Outcome) -> Node:
        def choose() -> None:
            self.choose(replace(self.draft, action=action, total=OPPOSITION + _TYPICAL_SHIFTS[result]))

        w, chosen = self.w, (action, result) == (self.draft.action, outcome(self.draft.total, OPPOSITION))
        brief = self._either(effects(self._aim(action), result), "brief")
        return button(
            f"cell:{action}:{result}",
            brief,
            choose,
            style=f"cell.{result}",
            aria_pressed=str(chosen).lower(),
            aria_label=f"{w(f'action.{action}')}, {w(f'outcome.{result}')}: {brief}",
        )

    def _detail(self) -> Node:
        w, aim, result = self.w, self._aim(self.draft.action), outcome(self.draft.total, OPPOSITION)
        kinds = ((one, w(f"aim.{one}")) for one in ADVANTAGES)
        label = w("actions.total", opposition=rating(OPPOSITION, w))
        meaning = self._either(effects(aim, result), "full")
        return el(
            "div.action-detail",
            el(
                "div",
                el(
                    "h4",
                    with_icon(aim.action, w(f"action.{aim.action}")),
                    " ",
                    stamp(result, w(f"outcome.{result}")),
                ),
                el("p", meaning[0].upper(), meaning[1:], "."),
                el("p.story", w(f"actions.example.{aim}.try"), " ", w(f"actions.example.{aim}.{result}")),
                rule_links([aim.rule], w),
                aria_live="polite",
            ),
            el(
                "div.stack",
                stepper(
                    "total",
                    label,
                    rating(self.draft.total, w),
                    self.draft.total,
                    LADDER,
                    lambda one: self.choose(replace(self.draft, total=one)),
                    w,
                ),
                choice(
                    "aim",
                    w("aim.which"),
                    kinds,
                    aim,
                    lambda one: self.choose(replace(self.draft, advantage=one)),
                )
                if aim in ADVANTAGES
                else None,
            ),
        )
