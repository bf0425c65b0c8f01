"""Four dice, a bonus, and the ladder that names the total."""

from dataclasses import dataclass, replace

from rpgcore.fate.dice import Faces
from rpgcore.fate.ladder import Rung, rung
from rpgcore.fate.overcome.setup import PlainOvercome
from rpgcore.fate.overcome.state import Obstacle
from rpgcore.game import Game
from widgets.fate.pieces import rating, turnable_dice
from widgets.parts.controls import button, stepper
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context, View
from widgets.runtime.wording import signed

BONUSES = range(0, 6)
# Before the first roll the dice show all three of their faces.
ON_SHOW: Faces = (1, 0, -1, 1)


# The dice are thrown as in any game, for an obstacle that the reader never sees.
ONE_ROLL = PlainOvercome(
    id="dice", title="…", obstacles=(Obstacle(id="dice", name="…", text="…", bonus=0, difficulty=0),)
)


@dataclass(frozen=True)
class Draft:
    bonus: int
    faces: Faces = ON_SHOW
    throws: int = 0


class DiceRollerView(View[Draft]):
    """With no ladder it is just the dice."""

    def __init__(self, context: Context, ladder: bool) -> None:
        super().__init__(context, Draft(bonus=2 if ladder else 0))
        self.ladder = ladder

    def throw(self) -> None:
        (game := Game(ONE_ROLL)).play(ONE_ROLL.plan("dice"))
        assert game.state.last
        self.choose(replace(self.draft, faces=game.state.last.roll.faces, throws=self.draft.throws + 1))

    def draw(self) -> Child:
        w, dice = self.w, sum(self.draft.faces)
        total = dice + self.draft.bonus
        reading: Child
        if self.ladder:
            reading = (
                w("roller.sum", dice=signed(dice), bonus=signed(self.draft.bonus)),
                " ",
                el("b", rating(total, w)),
            )
            note = w("roller.beyond" if rung(total) is None else "roller.turn")
        elif self.draft.throws or self.draft.faces != ON_SHOW:
            reading = el("b", signed(total))
            note = w("roller.bad" if dice < 0 else "roller.good" if dice > 0 else "roller.even")
        else:
            reading, note = el("b", w("roller.catch")), w("roller.ready")
        tray = el(
            "div.tray",
            turnable_dice(
                self.draft.faces,
                lambda one: self.choose(replace(self.draft, faces=one)),
                w,
                self.draft.throws,
            ),
            el("div", el("p.reading", reading), el("p.note", note), role="status"),
            button("roll", w("dice.roll"), self.throw, style="primary"),
            self._bonus() if self.ladder else None,
        )
        return el("div.sheet.roller", tray, self._ladder(total) if self.ladder else None)

    def _bonus(self) -> Node:
        w = self.w
        return stepper(
            "bonus",
            w("roller.bonus"),
            signed(self.draft.bonus),
            self.draft.bonus,
            BONUSES,
            lambda one: self.choose(replace(self.draft, bonus=one)),
            w,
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

    @property
    def memory_name(self) -> str:
        return f"dice:{self.ladder}"
