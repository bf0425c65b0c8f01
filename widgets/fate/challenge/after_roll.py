"""After the dice: the result, and the choice of how to let it stand."""

from rpgcore.fate.actions import Aim, Effect
from rpgcore.fate.challenge.attempt import claim
from rpgcore.fate.challenge.stages import Topic
from rpgcore.fate.challenge.state import Pending
from rpgcore.fate.challenge.story import suggestion
from widgets.fate.challenge.challenge_view import ChallengeView
from widgets.fate.invocations import free_invocations, paid_invocations
from widgets.fate.pieces import roll_view
from widgets.fate.roll_choices import settling
from widgets.runtime.markup import Child, Node, el


def roll_on_table(view: ChallengeView, pending: Pending) -> Node:
    w, state, act = view.w, view.state, pending.act
    task = state.task(act.stage).stage.name
    title = w.text(task) if act.aim is Aim.OVERCOME else w("plan.advantage_title", task=task)
    # Where invoking is the lesson, giving up mustn't look like the thing to press.
    teaching = view.is_lesson and view.covers(Topic.INVOKING) and Effect.FAILURE in pending.roll.effects
    # Asked of the whole state: the players' own doesn't know whether a secret is waiting to be found.
    made = claim(view.game.state)
    bargains, settle = settling(
        view, made, lambda effect: suggestion(state, effect), style="" if teaching else "primary"
    )
    free, paid = _invocations(view, pending) if view.covers(Topic.INVOKING) else (None, None)
    return el(
        "div.stack",
        el("div", el("p.legend", w("settle.rolled", who=view.name(act.by))), el("h4", title)),
        roll_view(pending.roll, view.history.throws, w),
        free,
        el("div.folds", paid, bargains),
        settle,
        key="rolled",
    )


def _invocations(view: ChallengeView, pending: Pending) -> tuple[Child, Child]:
    state, roller = view.state, pending.act.by
    gm = [] if view.is_lesson or view.viewer.players_view else [None]
    free = free_invocations(view, [roller, *gm])
    if view.is_lesson and not state.purse(roller) and not pending.roll.paid_for:
        return free, None
    payers = [roller, *(one.id for one in state.cast if one.id != roller), *gm]
    is_the_point = view.is_lesson or (view.guided and pending.roll.shifts < 0)
    return free, paid_invocations(view, payers, [pending.roll], (), opened=is_the_point and not free)
