"""What came of a roll, and of the whole challenge."""

from rpgcore.fate.actions import COSTS, Aim
from rpgcore.fate.challenge import story
from rpgcore.fate.challenge.moves import End, Reveal
from rpgcore.fate.challenge.state import Result, Task
from rpgcore.fate.rolls import Settled
from rpgcore.rules import Rule
from widgets.fate.challenge.challenge_view import Seat
from widgets.fate.pieces import effect_stamp
from widgets.parts.controls import button
from widgets.parts.rule_links import rule_links
from widgets.runtime.markup import Child, Node, el


def afterword(seat: Seat) -> Node | None:
    """The roll that has just been settled, told above the next question."""
    at = seat.last_seen()
    event = None if at is None else seat.history.steps[at].events[0]
    if not isinstance(event, Settled):
        return None
    if event.roll.aim is not Aim.OVERCOME:
        return el("div.afterword", el("p", seat.tell(event).sentence))
    task = seat.state.task(event.task_id)
    return el("div.afterword", _told(seat, task, task.result)) if task.result else None


def last_call(seat: Seat) -> Node:
    """The players get the same words whether or not a stage is hidden."""
    w = seat.w
    hidden = next((task.stage for task in seat.state.standing if task.stage.hidden), None)
    first = None
    if seat.players_view:
        first = button(
            "to-gm",
            w("closing.to_gm"),
            lambda: setattr(seat, "players_view", False),
            style="primary",
            is_move=True,
        )
    elif hidden:
        move, label = Reveal(stage=hidden.id), w("closing.reveal", task=hidden.name)
        first = seat.move_button("reveal-next", label, move, "primary")
    end = seat.move_button("end", w("closing.end"), End(), "" if first else "primary")
    prompt = "players" if seat.players_view else "hidden" if hidden else "gm"
    return el(
        "div.stack",
        el("div", el("h4", w("closing.title")), el("p", w(f"closing.prompt.{prompt}"))),
        el("div.actions", first, end),
        key="last-call",
    )


def lesson_over(seat: Seat) -> Node:
    return el("div.stack", el("p", seat.w("closing.lesson")), seat.play_again(), key="lesson-over")


def ending(seat: Seat) -> Node:
    w, state = seat.w, seat.state
    fitting = story.ending(seat.setup, state)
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
        el("p.label", w("closing.ending")),
        el("h4", w.text(fitting.title) if fitting else w("closing.plain_title")),
        el("p.tale", w.text(fitting.text) if fitting else w("closing.plain_text")),
        el(
            "ul",
            (el("li", _told(seat, task, task.result)) for task in state.tasks if task.result),
            complications,
        ),
        rule_links([Rule.CHALLENGE_RESULT, Rule.CHALLENGE_ENDING], w),
        seat.play_again(),
        key="ending",
    )


def _told(seat: Seat, task: Task, result: Result) -> Child:
    w = seat.w
    who = seat.state.character(result.by).name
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
