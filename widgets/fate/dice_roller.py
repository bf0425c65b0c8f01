"""Four dice, a bonus, and the ladder that names the total."""

from rpgcore.dice import new_seed
from rpgcore.fate.dice import Faces, throw
from rpgcore.fate.ladder import Rung, rung
from widgets.fate.pieces import rating, turnable_dice
from widgets.hosts.jupyter import Widget
from widgets.parts.controls import button, stepper
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import signed

BONUSES = range(0, 6)
# Before the first roll the dice show all three of their faces.
ON_SHOW: Faces = (1, 0, -1, 1)


class DiceRoller(Widget):
    """With `ladder=False` it is just the dice."""

    def __init__(self, language: str, *, ladder: bool = True) -> None:
        self.ladder = ladder
        self.bonus = 2 if ladder else 0
        self.faces = ON_SHOW
        self.seed, self.throws = new_seed(), 0
        super().__init__(language)

    def throw(self) -> None:
        self.faces = throw(self.seed, self.throws)
        self.throws += 1

    def view(self) -> Child:
        w, dice = self.w, sum(self.faces)
        total = dice + self.bonus
        reading: Child
        if self.ladder:
            reading = (
                w("roller.sum", dice=signed(dice), bonus=signed(self.bonus)),
                " ",
                el("b", rating(total, w)),
            )
            note = w("roller.beyond" if rung(total) is None else "roller.turn")
        elif self.throws or self.faces != ON_SHOW:
            reading = el("b", signed(total))
            note = w("roller.bad" if dice < 0 else "roller.good" if dice > 0 else "roller.even")
        else:
            reading, note = el("b", w("roller.catch")), w("roller.ready")
        tray = el(
            "div.tray",
            turnable_dice(self.faces, self.setter("faces"), w, self.throws),
            el("div", el("p.reading", reading), el("p.note", note), role="status"),
            button("roll", w("dice.roll"), self.throw, style="primary"),
            self._bonus() if self.ladder else None,
        )
        return el("div.sheet.roller", tray, self._ladder(total) if self.ladder else None)

    def _bonus(self) -> Node:
        w = self.w
        return stepper(
            "bonus", w("roller.bonus"), signed(self.bonus), self.bonus, BONUSES, self.setter("bonus"), w
        )

    def _ladder(self, total: int) -> Node:
        rungs = (
            el(
                "li",
                el("b", signed(step)),
                " ",
                self.w(f"ladder.{step.name.lower()}"),
                aria_current="true" if step == total else None,
            )
            for step in reversed(Rung)
        )
        return el("ol.ladder", rungs, aria_label=self.w("rule.ladder.rungs"))
