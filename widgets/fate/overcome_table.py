"""A plain overcome: set the bonus and the difficulty, see the odds, roll."""

from rpgcore.fate.actions import outcome
from rpgcore.fate.ladder import LADDER
from rpgcore.fate.odds import overcome_odds, total_odds
from rpgcore.fate.overcome.moves import Attempt, OvercomeMove, PayDearly
from rpgcore.fate.overcome.setup import PlainOvercome
from rpgcore.fate.overcome.state import Result, can_pay
from rpgcore.rules import Event
from rpgcore.scene import Scene
from widgets.fate.fate_log import tell_fate
from widgets.fate.pieces import effect_stamp, outcome_odds, rating, roll_view
from widgets.fate.real_dice import FateTable
from widgets.parts.charts import chart, odds_bars, with_mark
from widgets.parts.controls import button, choice, stepper
from widgets.parts.log import Entry
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import signed


class OvercomeTable(FateTable[Result | None, OvercomeMove]):
    plays = PlainOvercome
    setup: PlainOvercome

    def __init__(self, scene: Scene[Result | None, OvercomeMove], language: str) -> None:
        super().__init__(scene, language, log_length=2)
        self.choose(self.setup.obstacles[0].id)

    def choose(self, obstacle_id: str) -> None:
        self.obstacle = self.setup.obstacle(obstacle_id)
        self.bonus, self.difficulty = self.obstacle.bonus, self.obstacle.difficulty
        self.awaiting_dice = None

    def moved(self) -> None:
        super().moved()
        if result := self.history.state:
            self.obstacle, self.bonus, self.difficulty = (
                result.obstacle,
                result.roll.rating,
                result.roll.opposition,
            )
        elif self.obstacle not in self.setup.obstacles:
            self.choose(self.setup.obstacles[0].id)

    def tell(self, event: Event) -> Entry:
        return tell_fate(event, self.w)

    def view(self) -> Child:
        w = self.w
        obstacles = ((one.id, w.text(one.name)) for one in self.setup.obstacles)
        dials = (
            stepper(
                "bonus", w("roller.bonus"), signed(self.bonus), self.bonus, LADDER, self.setter("bonus"), w
            ),
            stepper(
                "difficulty",
                w("fate.difficulty"),
                rating(self.difficulty, w),
                self.difficulty,
                LADDER,
                self.setter("difficulty"),
                w,
            ),
        )
        return el(
            "div.sheet.stack",
            choice("obstacle", w("overcome.which"), obstacles, self.obstacle.id, self.choose),
            el("p.story", w.text(self.obstacle.text)),
            el("div.dials", dials),
            self._chart(),
            outcome_odds(overcome_odds(self.bonus, self.difficulty), w, exact=True),
            self.desk(self._desk()),
            self.toolbar(),
            self.log_view(),
        )

    def _chart(self) -> Node:
        w, odds = self.w, total_odds(self.bonus)
        labels, chances = [signed(total) for total in odds], list(odds.values())
        figure = odds_bars(
            labels, chances, [outcome(total, self.difficulty) for total in odds], w("overcome.axis")
        )
        if self.difficulty in odds:
            figure = with_mark(figure, list(odds).index(self.difficulty), w("overcome.mark"))
        return chart(figure, labels, chances, w("overcome.axis"))

    def _desk(self) -> Child:
        w, result = self.w, self.history.state
        roll = button("roll", w("dice.roll"), self._attempt, style="primary", is_move=True)
        chosen = self.obstacle, self.bonus, self.difficulty
        if result is None or (result.obstacle, result.roll.rating, result.roll.opposition) != chosen:
            return el("div.actions", roll)
        pay = self.move_button("pay", w("settle.serious_cost"), PayDearly())
        return (
            el("div.actions", roll),
            roll_view(result.roll, self.history.throws, w),
            el(
                "div.afterword",
                el(
                    "p.told-head",
                    el("b", w.text(result.obstacle.name)),
                    " ",
                    effect_stamp(result.roll, result.effect, w),
                ),
                el("p", w.text(result.obstacle.told.get(result.effect))),
            ),
            el("div.actions", pay) if can_pay(result) else None,
        )

    def _attempt(self) -> None:
        self.roll(
            lambda faces: Attempt(
                obstacle=self.obstacle.id, bonus=self.bonus, difficulty=self.difficulty, faces=faces
            )
        )
