"""Action or Conflict? Sort a situation, and see what each way risks and earns."""

from dataclasses import dataclass, replace

from rpgcore.lornan.actions.tasks import needs_a_conflict
from widgets.parts.controls import choice
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context, View

# Whether something pushes back, and whether it could kill.
SITUATIONS = {"lock": (False, False), "guard": (True, False), "wall": (False, False), "flood": (True, True)}
WAYS = ("action", "conflict")
ROWS = ("against", "dice", "lose", "earn")


@dataclass(frozen=True)
class Draft:
    situation: str = next(iter(SITUATIONS))
    answer: str | None = None


class TwoWaysView(View[Draft]):
    accent = "lornan"

    def __init__(self, context: Context) -> None:
        super().__init__(context, Draft())

    def draw(self) -> Child:
        w = self.w
        opposed, life_at_risk = SITUATIONS[self.draft.situation]
        is_conflict, rule = needs_a_conflict(opposed=opposed, life_at_risk=life_at_risk)
        way = WAYS[is_conflict]
        situations = ((one, w(f"ways.{one}.name")) for one in SITUATIONS)
        answers = ((one, w(f"ways.{one}.name")) for one in WAYS)
        question = f"{w(f'ways.{self.draft.situation}.text')} {w('ways.question')}"
        marked = None
        if self.draft.answer:
            mark = el("b", w("ways.right" if self.draft.answer == way else "ways.wrong"))
            marked = el("p", mark, " ", w(f"ways.{self.draft.situation}.why")), rule_links([rule], w)
        return el(
            "div.sheet.stack",
            el("div.two-sides", (self._card(one, bool(self.draft.answer) and one == way) for one in WAYS)),
            choice(
                "situation",
                w("ways.which"),
                situations,
                self.draft.situation,
                lambda one: self.choose(Draft(one)),
            ),
            choice(
                "way",
                question,
                answers,
                self.draft.answer,
                lambda one: self.choose(replace(self.draft, answer=one)),
                style="question",
            ),
            el("div.answer", marked, aria_live="polite"),
        )

    def _card(self, way: str, fits: bool) -> Node:
        w = self.w
        rows = ((el("dt", w(f"ways.row.{row}")), el("dd", w(f"ways.{way}.{row}"))) for row in ROWS)
        return el(f"div.way.{'fits' if fits else ''}", el("h3", w(f"ways.{way}.name")), el("dl", rows))
