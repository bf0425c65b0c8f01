"""Action or Conflict? Sort a situation, and see what each way risks and earns."""

from rpgcore.lornan.actions.tasks import needs_a_conflict
from rpgcore.rules import Rule
from widgets.hosts.jupyter import Widget
from widgets.parts.controls import choice
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el

# Whether something pushes back, and whether it could kill.
SITUATIONS = {"lock": (False, False), "guard": (True, False), "wall": (False, False), "flood": (True, True)}
WAYS = ("action", "conflict")
ROWS = ("against", "dice", "lose", "earn")


class TwoWays(Widget):
    game = "lornan"

    def __init__(self, language: str) -> None:
        self.situation = next(iter(SITUATIONS))
        self.answer: str | None = None
        super().__init__(language)

    def view(self) -> Child:
        w = self.w
        opposed, life_at_risk = SITUATIONS[self.situation]
        way = WAYS[needs_a_conflict(opposed=opposed, life_at_risk=life_at_risk)]
        situations = ((one, w(f"ways.{one}.name")) for one in SITUATIONS)
        answers = ((one, w(f"ways.{one}.name")) for one in WAYS)
        question = f"{w(f'ways.{self.situation}.text')} {w('ways.question')}"
        marked = None
        if self.answer:
            mark = el("b", w("ways.right" if self.answer == way else "ways.wrong"))
            rule = (
                Rule.LORNAN_RISK if life_at_risk else Rule.LORNAN_CONFLICT if opposed else Rule.LORNAN_ACTION
            )
            marked = el("p", mark, " ", w(f"ways.{self.situation}.why")), rule_links([rule], w)
        return el(
            "div.sheet.stack",
            el("div.two-sides", (self._card(one, bool(self.answer) and one == way) for one in WAYS)),
            choice("situation", w("ways.which"), situations, self.situation, self._look_at),
            choice("way", question, answers, self.answer, self.setter("answer"), style="question"),
            el("div.answer", marked, aria_live="polite"),
        )

    def _look_at(self, situation: str) -> None:
        self.situation, self.answer = situation, None

    def _card(self, way: str, fits: bool) -> Node:
        w = self.w
        rows = ((el("dt", w(f"ways.row.{row}")), el("dd", w(f"ways.{way}.{row}"))) for row in ROWS)
        return el(f"div.way.{'fits' if fits else ''}", el("h3", w(f"ways.{way}.name")), el("dl", rows))
