"""Before the dice: who acts, how, with whose help, and at what odds."""

from rpgcore.fate.actions import Aim
from rpgcore.fate.challenge.attempt import roll_for
from rpgcore.fate.challenge.moves import Act
from rpgcore.fate.challenge.plans import obvious_advantage, with_likely_stunt
from rpgcore.fate.challenge.stages import Topic
from rpgcore.fate.challenge.state import Task
from rpgcore.fate.challenge.story import suggested_advantage
from rpgcore.fate.characters import Approach, Character
from rpgcore.fate.rolls import HELP_BONUS
from widgets.fate.challenge.challenge_view import Seat
from widgets.fate.pieces import odds_before
from widgets.fate.roll_choices import aim_choice, approach_choice, stunt_choice
from widgets.parts.controls import button, choice, fold, group, toggle
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import signed


def plan(seat: Seat, task: Task) -> Node:
    w, stage, act = seat.w, task.stage, seat.advantage or seat.plan_for(task)
    heading: Child = el("h4", w.text(stage.name)), el("p", w.text(stage.text)) if stage.text else None
    if seat.advantage:
        heading = el("h4", w("plan.advantage_title", task=stage.name)), _aim(seat, task, act)
    choices: Child = (
        _who(seat, act),
        _how(seat, task, act),
        _helpers(seat, act) if seat.covers(Topic.HELP) else None,
    )
    return el(
        "div.stack",
        el("div.stack.tight", heading),
        el("div.folds", fold("plan:choices", w("first.other_way"), choices)) if seat.guided else choices,
        odds_before(roll_for(seat.state, act), w),
        _actions(seat, task, act),
        key="advantage" if seat.advantage else "plan",
    )


def _aim(seat: Seat, task: Task, act: Act) -> Child:
    def choose(aim: Aim, aspect: str | None) -> None:
        seat.replan(act.but(aim=aim, aspect=aspect))

    return aim_choice(seat.state, act.aim, act.aspect, choose, seat.w, suggested_advantage(seat.state, task))


def _who(seat: Seat, act: Act) -> Node | None:
    state = seat.state

    def choose(by: str) -> None:
        helpers = tuple(helper for helper in act.helpers if helper != by)
        seat.replan(with_likely_stunt(state, act.but(by=by, helpers=helpers)))

    cast = ((one.id, seat.w.text(one.name)) for one in state.cast)
    return choice("who", seat.w("plan.who"), cast, act.by, choose) if len(state.cast) > 1 else None


def _how(seat: Seat, task: Task, act: Act) -> Child:
    w, who = seat.w, seat.state.character(act.by)

    def choose(approach: Approach) -> None:
        seat.replan(with_likely_stunt(seat.state, act.but(approach=approach)))

    way = task.stage.ways.get(act.approach) if act.aim is Aim.OVERCOME else None
    described = el("p.story.way", w.text(way) or w(f"plan.describe.{act.approach}"))
    stunts = stunt_choice(
        who, act.approach, act.aim.action, act.stunt, lambda one: seat.replan(act.but(stunt=one)), w
    )
    approaches = el(
        "div.stack.tight", approach_choice(w("plan.how"), who, act.approach, choose, w), described
    )
    return approaches, stunts if seat.covers(Topic.STUNTS) else None


def _helpers(seat: Seat, act: Act) -> Child:
    def box(helper: Character) -> Node:
        def switch(on: bool) -> None:
            others = tuple(one for one in act.helpers if one != helper.id)
            seat.replan(act.but(helpers=(*others, helper.id) if on else others))

        return toggle(f"help:{helper.id}", seat.w.text(helper.name), helper.id in act.helpers, switch)

    others = [one for one in seat.state.cast if one.id != act.by]
    return group(seat.w("plan.help", bonus=signed(HELP_BONUS)), map(box, others)) if others else None


def _actions(seat: Seat, task: Task, act: Act) -> Child:
    w, refused = seat.w, seat.refusal(act)
    roll = button(
        "roll",
        w("plan.roll", who=seat.state.character(act.by).name),
        lambda: seat.roll(lambda faces: act.but(faces=faces)),
        style="primary",
        enabled=refused is None,
        is_move=True,
    )
    other = None
    if seat.advantage:
        other = button("advantage:back", w("controls.back"), lambda: seat.select(task.stage.id))
    elif not seat.is_lesson:
        other = button(
            "advantage", w("plan.advantage"), lambda: seat.replan(obvious_advantage(seat.state, task))
        )
    return seat.why_not(refused), el("div.actions", roll, other)
