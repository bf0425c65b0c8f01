"""Before the dice: who acts, how, with whose help, and at what odds."""

from functools import partial

from rpgcore.fate.actions import Action, Aim
from rpgcore.fate.challenge.attempt import defence_for, roll_for
from rpgcore.fate.challenge.moves import Act
from rpgcore.fate.challenge.plans import obvious_advantage, opponent, plan_odds, with_likely_stunt
from rpgcore.fate.challenge.stages import Topic
from rpgcore.fate.challenge.state import Task
from rpgcore.fate.challenge.story import suggested_advantage
from rpgcore.fate.characters import Approach
from widgets.fate.challenge.challenge_view import ChallengeView
from widgets.fate.pieces import bonus_in_words, odds_before, outcome_odds, way_of_acting
from widgets.fate.roll_choices import aim_choice, approach_choice, helper_choice, stunt_choice
from widgets.parts.controls import button, choice, dropdown, fold
from widgets.parts.pictures import portrait, with_icon
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import signed


def plan(view: ChallengeView, task: Task) -> Node:
    w, stage, act = view.w, task.stage, view.draft.advantage or view.plan_for(task)
    heading: Child = el("h4", w.text(stage.name)), el("p", w.text(stage.text)) if stage.text else None
    if view.draft.advantage:
        heading = el("h4", w("plan.advantage_title", task=stage.name)), _aim(view, task, act)

    def choices() -> Child:
        return (
            _who(view, act),
            _how(view, task, act),
            _helpers(view, act) if view.covers(Topic.HELP) else None,
        )

    return el(
        "div.stack",
        el("div.stack.tight", heading),
        el("div.folds", fold("plan:choices", w("first.other_way"), choices)) if view.guided else choices(),
        _odds(view, act) if view.knows_odds(act) else None,
        _actions(view, task, act),
        _opposition(view, task, act) if view.has_gm and not view.is_lesson else None,
        key="advantage" if view.draft.advantage else "plan",
    )


def _aim(view: ChallengeView, task: Task, act: Act) -> Child:
    def choose(aim: Aim, aspect: str | None) -> None:
        view.replan(act.but(aim=aim, aspect=aspect))

    return aim_choice(view.state, act.aim, act.aspect, choose, view.w, suggested_advantage(view.state, task))


def _who(view: ChallengeView, act: Act) -> Node | None:
    state = view.state

    def choose(by: str) -> None:
        helpers = tuple(helper for helper in act.helpers if helper != by)
        against = None if act.opponent == by else act.against
        view.replan(with_likely_stunt(state, act.but(by=by, helpers=helpers, against=against)))

    cast = ((one.id, (portrait(one, view.w), view.name(one.id))) for one in state.cast if view.knows(one.id))
    return choice("who", view.w("plan.who"), cast, act.by, choose) if len(state.cast) > 1 else None


def _how(view: ChallengeView, task: Task, act: Act) -> Child:
    w, who = view.w, view.state.character(act.by)

    def choose(approach: Approach) -> None:
        view.replan(with_likely_stunt(view.state, act.but(approach=approach)))

    way = task.stage.ways.get(act.approach) if act.aim is Aim.OVERCOME else None
    described = el("p.story.way", w.text(way) or w(f"plan.describe.{act.approach}"))
    stunts = stunt_choice(
        who, act.approach, act.aim.action, act.stunt, lambda one: view.replan(act.but(stunt=one)), view
    )
    approaches = el(
        "div.stack.tight", approach_choice(w("plan.how"), who, act.approach, choose, view), described
    )
    return approaches, stunts if view.covers(Topic.STUNTS) else None


def _helpers(view: ChallengeView, act: Act) -> Child:
    others = [one.id for one in view.state.cast if one.id not in (act.by, act.opponent)]
    return helper_choice(view, others, act.helpers, lambda them: view.replan(act.but(helpers=them)))


def _odds(view: ChallengeView, act: Act) -> Node:
    w, roll, defence = view.w, roll_for(view.state, act), defence_for(view.state, act)
    if act.against is None or defence is None:
        return odds_before(roll, w)
    actor, rival = view.name(act.by), view.name(act.against.by)
    line = w(
        "clash.odds", actor=actor, mine=bonus_in_words(roll, w), who=rival, theirs=bonus_in_words(defence, w)
    )
    return el("div.stack.tight", el("p.legend", line), outcome_odds(plan_odds(view.state, act), w))


def _opposition(view: ChallengeView, task: Task, act: Act) -> Node | None:
    w, state, against = view.w, view.state, act.against
    others = [one.id for one in state.cast if one.id not in (act.by, *act.helpers)]

    def oppose(who: str | None, approach: Approach | None = None) -> None:
        view.replan(act.but(against=who and opponent(state, task, who, approach)))

    def choices() -> Child:
        names = [(None, w("plan.no_opponent")), *((who, view.name(who)) for who in others)]
        whom = dropdown("opponent", w("plan.opponent"), names, act.opponent, oppose)
        if against is None:
            return whom
        who = state.character(against.by)
        ways = (
            (one, f"{way_of_acting(who, one, w)} {signed(who.rating(one))}")
            for one in dict.fromkeys([*who.ways_to_act, against.approach])
        )

        def use(stunt: str | None) -> None:
            view.replan(act.but(against=against.but(stunt=stunt)))

        return (
            whom,
            dropdown("opponent:approach", w("plan.how"), ways, against.approach, partial(oppose, who.id)),
            stunt_choice(who, against.approach, Action.DEFEND, against.stunt, use, view, "opponent:stunt"),
        )

    title = w("plan.opposed_by", who=view.name(against.by)) if against else w("plan.opposed")
    return el("div.folds", fold("plan:opposed", title, choices)) if others else None


def _actions(view: ChallengeView, task: Task, act: Act) -> Child:
    w, refused = view.w, view.refusal(act)
    names = [view.state.character(who).name for who in (act.by, act.against.by)] if act.against else []
    roll = button(
        "roll",
        w("plan.roll", who=view.state.character(act.by).name),
        lambda: view.roll(act, *names),
        style="primary",
        enabled=refused is None,
        is_move=True,
    )
    other = None
    if view.draft.advantage:
        other = button("advantage:back", w("controls.back"), lambda: view.select(task.stage.id))
    elif not view.is_lesson:
        other = button(
            "advantage",
            with_icon(Action.ADVANTAGE, w("plan.advantage")),
            lambda: view.replan(obvious_advantage(view.state, task)),
        )
    return view.why_not(refused), el("div.actions", roll, other)
