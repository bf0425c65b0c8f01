"""What came of a roll, and of the whole challenge."""

from rpgcore.fate.actions import COSTS, Aim
from rpgcore.fate.challenge import story
from rpgcore.fate.challenge.look_back import look_back
from rpgcore.fate.challenge.moves import End, Reveal
from rpgcore.fate.challenge.state import Result, Task
from rpgcore.fate.rolls import Settled
from rpgcore.rules import Rule
from widgets.fate.challenge.challenge_view import ChallengeView
from widgets.fate.look_back import look_back_fold
from widgets.fate.pieces import effect_stamp
from widgets.parts.controls import button
from widgets.parts.pictures import finale
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el


def afterword(view: ChallengeView) -> Node | None:
    """The roll that has just been settled, told above the next question."""
    own = view.history.steps[view.embedding.given_moves :]
    event = own[-1].events[0] if own else None
    if not isinstance(event, Settled):
        return None
    if event.roll.aim is not Aim.OVERCOME:
        return el("div.afterword", el("p", view.tell(event).sentence))
    task = view.state.task(event.task_id)
    if task.result is None:
        return None
    # The picture at the head of the table has just changed, but is off the screen by now.
    changed = view.picture() if view.picture_changes and not view.embedding.is_shown else None
    return el("div.afterword", changed, _told(view, task, task.result))


def last_call(view: ChallengeView) -> Node:
    """The players get the same words whether or not a stage is hidden."""
    w = view.w
    hidden = next((task.stage for task in view.state.standing if task.stage.hidden), None)
    first, waits_for_gm = None, view.viewer.players_view and not view.embedding.players_page
    if waits_for_gm:
        first = button(
            "to-gm",
            w("closing.to_gm"),
            lambda: view.look_as(False),
            style="primary",
            is_move=True,
        )
    elif hidden:
        move, label = Reveal(stage=hidden.id), w("closing.reveal", task=hidden.name)
        first = view.move_button("reveal-next", label, move, "primary")
    end = view.move_button("end", w("closing.end"), End(), "" if first else "primary")
    prompt = "players" if waits_for_gm else "hidden" if hidden else "gm"
    return el(
        "div.stack",
        el("div", el("h4", w("closing.title")), el("p", w(f"closing.prompt.{prompt}"))),
        el("div.actions", first, end),
        key="last-call",
    )


def lesson_over(view: ChallengeView) -> Node:
    return el("div.stack", el("p", view.w("closing.lesson")), view.after_the_end(), key="lesson-over")


def ending(view: ChallengeView) -> Node:
    w, state = view.w, view.state
    fitting = story.ending(view.setup, state)
    complications = (
        el(
            "li",
            el("p.legend", w("closing.complication", who=state.character(one.who).name)),
            el("p", w.text(one.text)),
        )
        for one in state.compels
        if one.accepted
    )
    return el(
        "div.stack.ending",
        finale(
            view.picture(),
            w("closing.ending"),
            w.text(fitting.title) if fitting else w("closing.plain_title"),
            w.text(fitting.text) if fitting else w("closing.plain_text"),
        ),
        el(
            "ul",
            (el("li", _told(view, task, task.result)) for task in state.tasks if task.result),
            complications,
        ),
        view.points_owed(),
        rule_links([Rule.CHALLENGE_RESULT, Rule.CHALLENGE_ENDING], w),
        look_back_fold(view, look_back),
        view.after_the_end(),
        key="ending",
    )


def _told(view: ChallengeView, task: Task, result: Result) -> Child:
    w = view.w
    who = view.state.character(result.by).name
    line = w.text(story.told(task)) or w("closing.done" if task.done else "closing.failed", who=who)
    what = "cost" if result.effect in COSTS else "boost"
    heading = el("span", el("b", w.text(task.stage.name)), " ", el("small", w.text(who)))
    return (
        el("p.told-head", heading, " ", effect_stamp(result.roll, result.effect, w)),
        el("p", line),
        el("p", el("span.legend", w(f"closing.{what}")), " ", el("i", w.text(result.text)))
        if result.text
        else None,
    )
