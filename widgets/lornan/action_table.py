"""A Lornan Action: an Intent, its Element, and one die against a target."""

from dataclasses import dataclass, replace
from functools import partial

from rpgcore.game import AnyGame
from rpgcore.lornan.actions import referee
from rpgcore.lornan.actions.events import Acted
from rpgcore.lornan.actions.moves import Attempt
from rpgcore.lornan.actions.setup import Actions
from rpgcore.lornan.actions.state import State
from rpgcore.lornan.actions.tasks import TARGETS, action_odds, beats
from rpgcore.lornan.variants import Modifiers, Reading
from rpgcore.rules import Event
from widgets.lornan.intents import intent_and_element
from widgets.lornan.pieces import die, face_buttons
from widgets.lornan.switches import modifier_dial, summary, switches
from widgets.parts.controls import button, choice, fold, stepper
from widgets.parts.drafts import Embedding, TableDraft
from widgets.parts.log import Entry
from widgets.parts.pictures import portrait
from widgets.parts.table import Table
from widgets.parts.toolbar import toolbar
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.view import Context
from widgets.runtime.wording import percent, plain, signed


@dataclass(frozen=True, kw_only=True)
class Draft(TableDraft):
    plan: Attempt


class ActionsView(Table[Actions, State, Attempt, Draft]):
    accent = "lornan"

    def blank_draft(self) -> Draft:
        return Draft(plan=self.setup.plan(self.setup.tasks[0], Reading()))

    def draft_in_new_scene(self, draft: Draft, old: Actions) -> Draft:
        return draft

    def draft_that_fits(self, draft: Draft) -> Draft:
        return self.blank_draft() if self.refusal(draft.plan.but(face=1)) else draft

    def give_back(self, move: Attempt) -> None:
        # If it was only the same attempt again, the roll before it stays on show.
        if move.but(face=self.plan.face) != self.plan:
            self.choose(Draft(plan=move.but(face=1)))

    def draft_after_move(self, draft: Draft) -> Draft:
        return Draft(plan=self.state.last.attempt) if self.state.last else draft

    @property
    def plan(self) -> Attempt:
        return self.draft.plan

    def replan(self, **changes: object) -> None:
        self.choose(replace(self.draft, plan=self.plan.but(**changes)))

    @property
    def bonus(self) -> int:
        return referee.bonus(self.setup.character, self.plan)

    @property
    def shown(self) -> Acted | None:
        """The last roll, for as long as the controls still describe it."""
        acted = self.state.last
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
        return Entry(said, event.rules, f"{sums} {_verdict(self, event)}")


def layout(view: ActionsView) -> Child:
    w, plan, who = view.w, view.plan, view.setup.character
    tasks = ((one.id, w.text(one.name)) for one in view.setup.tasks)
    return el(
        "div.sheet.stack",
        view.picture(),
        view.heading(),
        None
        if view.is_puzzle
        else choice(
            "task",
            (portrait(who, w), w("task.which", who=who.name)),
            tasks,
            plan.task,
            partial(_take_up, view),
        ),
        el("p.story", w.text(view.setup.task(plan.task).text)),
        intent_and_element(
            "",
            who,
            who.related(plan.intent, plan.element),
            lambda intent, element: view.replan(intent=intent.id, element=element.id),
            w,
        ),
        _dials(view),
        _odds(view),
        view.desk(_desk(view)),
        toolbar(view),
        None if view.guided else el("div.folds", _reading(view)),
        view.log_view(),
    )


def _take_up(view: ActionsView, task: str) -> None:
    plan = view.setup.plan(view.setup.task(task), view.plan.reading).but(typed=view.plan.typed)
    view.choose(replace(view.draft, plan=plan))


def _dials(view: ActionsView) -> Node:
    w, plan = view.w, view.plan
    if plan.reading.modifiers is Modifiers.TYPED:
        bonus = modifier_dial("bonus", w("task.bonus"), view.bonus, lambda n: view.replan(typed=n), w)
    else:
        rating = view.setup.character.related(plan.intent, plan.element)[0].rating
        figure = el(
            "p.derived", el("b", signed(view.bonus)), " ", el("small", w("lornan.half", rating=rating))
        )
        bonus = el("div", el("span.legend", w("task.bonus")), figure)
    target = stepper(
        "target",
        w("task.target"),
        str(plan.target),
        plan.target,
        TARGETS,
        lambda n: view.replan(target=n),
        w,
    )
    return el("div.dials", bonus, target)


def _odds(view: ActionsView) -> Node:
    w, plan, bonus = view.w, view.plan, view.bonus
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
        view.game.play(plan, dice=[face])

    shown = view.shown.attempt.face if view.shown else None
    if view.is_puzzle:
        return face_buttons("face", w("task.try_hint", die=faces), faces, shown, turn_up)
    hint = w("task.real_hint" if view.viewer.real_dice else "task.try_hint", die=faces)
    if plan.target - bonus in range(1, faces + 1) and not view.viewer.real_dice:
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
        el("p.asked" if view.viewer.real_dice else "p.note", hint),
    )


def _desk(view: ActionsView) -> Child:
    w, acted = view.w, view.shown
    roll = button(
        "roll",
        w("task.roll", die=view.plan.reading.die),
        lambda: view.play(view.plan),
        style="primary",
        is_move=True,
    )
    asked = None if view.viewer.real_dice or view.is_puzzle else el("div.actions", roll)
    if acted is None:
        return asked
    attempt, result = acted.attempt, "success" if acted.succeeded else "fail"
    terms = (
        die(attempt.reading.die, attempt.face, "tumbling", key=f"die:{view.history.throws}"),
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
        el("p.verdict", stamp, " ", _verdict(view, acted)),
        el(
            "p.afterword",
            w.text(acted.task.success if acted.succeeded else acted.task.failure),
            data_news=True,
        ),
    )


def _verdict(view: ActionsView, acted: Acted) -> str:
    target = acted.attempt.target
    fate = "above" if acted.succeeded else "level" if acted.total == target else "below"
    return view.w(f"task.verdict.{fate}", total=plain(acted.total), target=target)


def _reading(view: ActionsView) -> Node:
    w, reading = view.w, view.plan.reading

    def controls() -> Child:
        chosen = switches("reading", reading, lambda one: view.replan(reading=one), w, ("die", "modifiers"))
        return chosen, el("p.note", w("task.targets_note"))

    return fold("reading", (w("reading.title"), " ", el("small", summary(reading, w))), controls)


def table(context: Context, played: Actions | AnyGame, embedding: Embedding | None = None) -> ActionsView:
    return ActionsView(context, played, layout, embedding)
