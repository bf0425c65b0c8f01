"""A Lornan Action: an Intent, its Element, and one die against a target."""

from rpgcore.lornan.actions.events import Acted
from rpgcore.lornan.actions.moves import Attempt
from rpgcore.lornan.actions.setup import Actions
from rpgcore.lornan.actions.tasks import TARGETS, action_odds, beats
from rpgcore.lornan.dice import throw
from rpgcore.lornan.pools import modifier
from rpgcore.lornan.variants import Modifiers, Reading
from rpgcore.rules import Event
from rpgcore.scene import Scene
from widgets.lornan.intents import intent_and_element
from widgets.lornan.pieces import die, face_buttons
from widgets.lornan.switches import modifier_dial, summary, switches
from widgets.parts.controls import button, choice, fold, stepper
from widgets.parts.log import Entry
from widgets.parts.table import Table
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import percent, plain, signed


class LornanActionTable(Table[Acted | None, Attempt]):
    game = "lornan"
    plays = Actions
    setup: Actions

    def __init__(self, scene: Scene[Acted | None, Attempt], language: str) -> None:
        super().__init__(scene, language, log_length=2)
        self.plan = self.setup.plan(self.setup.tasks[0], Reading())
        self.moved()

    def moved(self) -> None:
        if acted := self.history.state:
            self.plan = acted.attempt
        elif self.setup.refusal(None, self.plan.but(face=1)):
            self.plan = self.setup.plan(self.setup.tasks[0], Reading())

    def replan(self, **changes: object) -> None:
        self.plan = self.plan.but(**changes)

    @property
    def bonus(self) -> int:
        intent, _ = self.setup.character.related(self.plan.intent, self.plan.element)
        return modifier(intent.rating, self.plan.reading, self.plan.typed)

    @property
    def shown(self) -> Acted | None:
        """The last roll, for as long as the controls still describe it."""
        acted = self.history.state
        return acted if acted and acted.attempt == self.plan else None

    def tell(self, event: Event) -> Entry:
        assert isinstance(event, Acted)
        w, attempt = self.w, event.attempt
        said = w(
            "task.told.success" if event.succeeded else "task.told.failure",
            who=event.who,
            task=event.task.name,
            intent=event.intent.name,
            element=event.element.name,
        )
        sums = w("task.sum", die=attempt.reading.die, face=attempt.face, bonus=signed(event.bonus))
        return Entry(said, event.rules, f"{sums} {self._verdict(event)}")

    def view(self) -> Child:
        w, plan, who = self.w, self.plan, self.setup.character
        tasks = ((one.id, w.text(one.name)) for one in self.setup.tasks)
        return el(
            "div.sheet.stack",
            self.heading(),
            None
            if self.is_puzzle
            else choice("task", w("task.which", who=who.name), tasks, plan.task, self._take_up),
            el("p.story", w.text(self.setup.task(plan.task).text)),
            intent_and_element(
                "",
                who,
                who.related(plan.intent, plan.element),
                lambda intent, element: self.replan(intent=intent.id, element=element.id),
                w,
            ),
            self._dials(),
            self._odds(),
            self.desk(self._desk()),
            self.toolbar(),
            None if self.guided else el("div.folds", self._reading()),
            self.log_view(),
        )

    def _take_up(self, task: str) -> None:
        self.plan = self.setup.plan(self.setup.task(task), self.plan.reading).but(typed=self.plan.typed)

    def _dials(self) -> Node:
        w, plan = self.w, self.plan
        if plan.reading.modifiers is Modifiers.TYPED:
            bonus = modifier_dial("bonus", w("task.bonus"), self.bonus, lambda n: self.replan(typed=n), w)
        else:
            rating = self.setup.character.related(plan.intent, plan.element)[0].rating
            figure = el(
                "p.derived", el("b", signed(self.bonus)), " ", el("small", w("lornan.half", rating=rating))
            )
            bonus = el("div", el("span.legend", w("task.bonus")), figure)
        target = stepper(
            "target",
            w("task.target"),
            str(plan.target),
            plan.target,
            TARGETS,
            lambda n: self.replan(target=n),
            w,
        )
        return el("div.dials", bonus, target)

    def _odds(self) -> Node:
        w, plan, bonus = self.w, self.plan, self.bonus
        faces = plan.reading.die
        chance = action_odds(bonus, plan.target, faces)

        def look(face: int) -> tuple[str, Child]:
            fate = (
                "success"
                if beats(face + bonus, plan.target)
                else "level"
                if face + bonus == plan.target
                else "short"
            )
            mark = el("small", w(f"task.mark.{fate}"), aria_hidden="true")
            return fate, (mark, el("span.spoken", w(f"task.face.{fate}")))

        def turn_up(face: int) -> None:
            self.play(plan.but(face=face))

        shown = self.shown.attempt.face if self.shown else None
        if self.is_puzzle:
            return face_buttons("face", w("task.try_hint", die=faces), faces, shown, turn_up)
        hint = w("task.real_hint" if self.real_dice else "task.try_hint", die=faces)
        if plan.target - bonus in range(1, faces + 1) and not self.real_dice:
            hint += " " + w("task.level_hint")
        return el(
            "div.stack.tight",
            el(
                "p.chance",
                el("b", percent(chance)),
                " ",
                w("task.odds", n=int(chance * faces), faces=faces),
            ),
            face_buttons("face", hint, faces, shown, turn_up, look),
            el("p.asked" if self.real_dice else "p.note", hint),
        )

    def _desk(self) -> Child:
        w, acted = self.w, self.shown
        roll = button(
            "roll", w("task.roll", die=self.plan.reading.die), self._roll, style="primary", is_move=True
        )
        asked = None if self.real_dice or self.is_puzzle else el("div.actions", roll)
        if acted is None:
            return asked
        attempt, result = acted.attempt, "success" if acted.succeeded else "fail"
        terms = (
            die(attempt.reading.die, attempt.face, "tumbling", key=f"die:{self.history.throws}"),
            el("span.spoken", str(attempt.face)),
            el("span.term", el("b", signed(acted.bonus)), " ", el("small", w("sum.bonus"))),
            el("span.term.total", el("b", plain(acted.total)), " ", el("small", w("sum.total"))),
            el("span.versus", w("sum.against")),
            el("span.term", el("b", str(attempt.target)), " ", el("small", w("task.target_short"))),
        )
        stamp = el(f"span.stamp.{result}", w(f"task.result.{result}"))
        return (
            asked,
            el("p.sum.action-sum", terms),
            el("p.verdict", stamp, " ", self._verdict(acted)),
            el("p.afterword", w.text(acted.task.success if acted.succeeded else acted.task.failure)),
        )

    def _verdict(self, acted: Acted) -> str:
        target = acted.attempt.target
        fate = "above" if acted.succeeded else "level" if acted.total == target else "below"
        return self.w(f"task.verdict.{fate}", total=plain(acted.total), target=target)

    def _reading(self) -> Node:
        w, reading = self.w, self.plan.reading
        controls = switches("reading", reading, lambda one: self.replan(reading=one), w, ("die", "modifiers"))
        return fold(
            "reading",
            (w("reading.title"), " ", el("small", summary(reading, w))),
            controls,
            el("p.note", w("task.targets_note")),
        )

    def _roll(self) -> None:
        (face,) = throw(self.history.seed, self.history.throws, 1, self.plan.reading.die)
        self.play(self.plan.but(face=face))
