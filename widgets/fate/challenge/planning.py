"""Before the dice: who acts, how, with whose help, and at what odds."""

from rpgcore.fate.actions import ADVANTAGES, Aim
from rpgcore.fate.challenge import referee
from rpgcore.fate.challenge.acting import roll_for
from rpgcore.fate.challenge.moves import Act
from rpgcore.fate.challenge.parts import Topic
from rpgcore.fate.challenge.plans import fitting_stunts, obvious_advantage, with_likely_stunt
from rpgcore.fate.challenge.state import Task
from rpgcore.fate.challenge.story import suggested_advantage
from rpgcore.fate.characters import Approach, Character, Stunt
from rpgcore.fate.rolls import HELP_BONUS, STUNT_BONUS
from widgets.controls import button, choice, group, toggle
from widgets.fate.challenge.seat import Seat
from widgets.fate.pieces import bonus_terms, odds_view, rating
from widgets.markup import Child, Node, el
from widgets.rule_links import rule_links
from widgets.wording import signed


def plan(seat: Seat, task: Task) -> Node:
    w, stage, act = seat.w, task.stage, seat.advantage or seat.plan_for(task)
    heading: Child = el("h4", w.text(stage.name)), el("p", w.text(stage.text)) if stage.text else None
    if seat.advantage:
        heading = el("h4", w("plan.advantage_title", task=stage.name)), _aim(seat, task, act)
    return el(
        "div.stack",
        el("div.stack.tight", heading),
        _who(seat, act),
        _how(seat, task, act),
        _stunts(seat, act) if seat.covers(Topic.STUNTS) else None,
        _helpers(seat, act) if seat.covers(Topic.HELP) else None,
        _odds(seat, act),
        _actions(seat, task, act),
        key="advantage" if seat.advantage else "plan",
    )


def _aim(seat: Seat, task: Task, act: Act) -> Child:
    w, state = seat.w, seat.state
    known = referee.known_aspects(state)

    def choose(aim: Aim) -> None:
        seat.replan(act.but(aim=aim, aspect=known[0].id if aim is Aim.KNOWN else None))

    aims = ((aim, w(f"aim.{aim}")) for aim in ADVANTAGES if known or aim is not Aim.KNOWN)
    example = suggested_advantage(state, task) if act.aim is Aim.NEW else None
    aspects = ((aspect.id, w.text(aspect.name)) for aspect in known)
    return (
        choice("aim", w("aim.which"), aims, act.aim, choose),
        el("p.note", w(f"plan.aim.{act.aim}"), [" ", w("plan.such_as", name=example)] if example else None),
        choice(
            "known",
            w("plan.known"),
            aspects,
            act.aspect,
            lambda one: seat.replan(act.but(aspect=one)),
            "small",
        )
        if act.aim is Aim.KNOWN
        else None,
    )


def _who(seat: Seat, act: Act) -> Node | None:
    state = seat.state

    def choose(by: str) -> None:
        helpers = tuple(helper for helper in act.helpers if helper != by)
        seat.replan(with_likely_stunt(state, act.but(by=by, helpers=helpers)))

    cast = ((one.id, seat.w.text(one.name)) for one in state.cast)
    return choice("who", seat.w("plan.who"), cast, act.by, choose) if len(state.cast) > 1 else None


def _how(seat: Seat, task: Task, act: Act) -> Node:
    w, ratings = seat.w, seat.state.character(act.by).approaches

    def choose(approach: Approach) -> None:
        seat.replan(with_likely_stunt(seat.state, act.but(approach=approach)))

    approaches = ((one, (w(f"approach.{one}"), " ", el("b", signed(ratings[one])))) for one in Approach)
    way = task.stage.ways.get(act.approach) if act.aim is Aim.OVERCOME else None
    return el(
        "div.stack.tight",
        choice("approach", w("plan.how"), approaches, act.approach, choose, "approaches"),
        el("p.story.way", w.text(way) or w(f"plan.describe.{act.approach}")),
    )


def _stunts(seat: Seat, act: Act) -> Child:
    def box(stunt: Stunt) -> Node:
        w = seat.w
        label = el("b", w.text(stunt.name), " ", signed(STUNT_BONUS)), el("small", w.text(stunt.text))
        return toggle(
            f"stunt:{stunt.id}",
            label,
            act.stunt == stunt.id,
            lambda on: seat.replan(act.but(stunt=stunt.id if on else None)),
        )

    stunts = fitting_stunts(seat.state, act)
    return group(seat.w("plan.stunt"), map(box, stunts), style="stunts") if stunts else None


def _helpers(seat: Seat, act: Act) -> Child:
    def box(helper: Character) -> Node:
        def switch(on: bool) -> None:
            others = tuple(one for one in act.helpers if one != helper.id)
            seat.replan(act.but(helpers=(*others, helper.id) if on else others))

        return toggle(f"help:{helper.id}", seat.w.text(helper.name), helper.id in act.helpers, switch)

    others = [one for one in seat.state.cast if one.id != act.by]
    return group(seat.w("plan.help", bonus=signed(HELP_BONUS)), map(box, others)) if others else None


def _odds(seat: Seat, act: Act) -> Node:
    w, roll = seat.w, roll_for(seat.state, act)
    terms = bonus_terms(roll, w)
    parts = ", ".join(f"{label} {signed(number)}" for label, number in terms)
    line = w(
        "plan.odds_sum" if len(terms) > 1 else "plan.odds",
        parts=parts,
        bonus=signed(roll.bonus),
        difficulty=rating(roll.opposition, w),
    )
    return el("div.stack.tight", el("p.legend", line), odds_view(roll.bonus, roll.opposition, w))


def _actions(seat: Seat, task: Task, act: Act) -> Child:
    w, refused = seat.w, referee.refusal(seat.state, act)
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
    why_not = (
        el("div.why-not", el("p", seat.reason(refused)), rule_links([refused.rule], w)) if refused else None
    )
    return why_not, el("div.actions", roll, other)
