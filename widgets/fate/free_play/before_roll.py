"""Before the dice: who does what, how, and against what."""

from collections.abc import Mapping

from rpgcore.fate.actions import ADVANTAGES, Action, Aim
from rpgcore.fate.characters import Approach
from rpgcore.fate.free_play import referee
from rpgcore.fate.free_play.moves import Attempt, Opponent
from rpgcore.fate.ladder import LADDER
from widgets.fate.free_play.free_view import FreeView
from widgets.fate.pieces import bonus_in_words, odds_before, outcome_odds, rating, way_of_acting
from widgets.fate.roll_choices import aim_choice, approach_choice, helper_choice, stunt_choice
from widgets.parts.controls import choice, dropdown, field, fold, form, stepper, submit, typed
from widgets.parts.pictures import with_icon
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import signed


def plan(view: FreeView, attempt: Attempt) -> Node:
    w, state, who = view.w, view.state, view.state.character(attempt.by)

    def change(**changes: object) -> None:
        view.replan(attempt.but(**changes))

    def hand_over(by: str) -> None:
        helpers = tuple(one for one in attempt.helpers if one != by)
        against = None if attempt.opponent == by else attempt.against
        change(by=by, approach=state.character(by).best(), stunt=None, helpers=helpers, against=against)

    def act(action: Action) -> None:
        aim = Aim.NEW if action is Action.ADVANTAGE else Aim(action.value)
        change(aim=aim, aspect=None, stunt=None, against=None if aim is Aim.DEFEND else attempt.against)

    def roll(fields: Mapping[str, str]) -> None:
        goal = typed(fields, "goal", w) if fields["goal"].strip() else None
        names = [
            state.character(one).name for one in (attempt.by, attempt.opponent) if one and attempt.against
        ]
        view.roll(attempt.but(goal=goal), *names)

    people = ((one.id, view.name(one.id)) for one in state.cast if view.knows(one.id))
    actions = ((one, with_icon(one, w(f"action.{one}"))) for one in Action)
    others = [one.id for one in state.cast if one.id not in (attempt.by, attempt.opponent)]
    helping = fold(
        "helping",
        w("free.help", n=len(attempt.helpers)) if attempt.helpers else w("free.no_help"),
        lambda: helper_choice(view, others, attempt.helpers, lambda them: change(helpers=them)),
    )
    return el(
        "div.stack",
        choice("who", w("plan.who"), people, who.id, hand_over),
        choice("action", w("free.action"), actions, attempt.aim.action, act),
        el(
            "div.stack.tight",
            aim_choice(state, attempt.aim, attempt.aspect, lambda aim, one: change(aim=aim, aspect=one), w),
        )
        if attempt.aim in ADVANTAGES
        else None,
        approach_choice(
            w("plan.how"), who, attempt.approach, lambda one: change(approach=one, stunt=None), view
        ),
        stunt_choice(
            who, attempt.approach, attempt.aim.action, attempt.stunt, lambda one: change(stunt=one), view
        ),
        _opposition(view, attempt),
        _odds(view, attempt) if view.knows(attempt.opponent) else None,
        el("div.folds", helping if others else None),
        form(
            "roll",
            roll,
            field("goal", el("span.spoken", w("free.goal")), hint=w("free.goal")),
            el("div.actions", submit(w("plan.roll", who=view.name(who.id)), "primary")),
        ),
        key="plan",
    )


def _opposition(view: FreeView, attempt: Attempt) -> Child:
    w, state, against = view.w, view.state, attempt.against

    def oppose(who: str | None, approach: Approach | None = None) -> None:
        rival = who and Opponent(by=who, approach=approach or state.character(who).best())
        view.replan(attempt.but(against=rival, helpers=tuple(one for one in attempt.helpers if one != who)))

    rivals = [(one.id, view.name(one.id)) for one in state.cast if one.id != attempt.by]
    whom = dropdown(
        "opponent", w("free.against"), [(None, w("free.a_number")), *rivals], attempt.opponent, oppose
    )
    if against is None:
        number = attempt.difficulty
        dial = stepper(
            "difficulty",
            w("fate.difficulty"),
            rating(number, w),
            number,
            LADDER,
            lambda to: view.replan(attempt.but(difficulty=to)),
            w,
        )
        return el("div.dials", whom if rivals and attempt.aim is not Aim.DEFEND else None, dial)
    who = state.character(against.by)
    ways = (
        (one, f"{way_of_acting(who, one, w)} {signed(who.rating(one))}")
        for one in dict.fromkeys([*who.ways_to_act, against.approach])
    )

    def use(stunt: str | None) -> None:
        view.replan(attempt.but(against=against.but(stunt=stunt)))

    how = dropdown(
        "opponent:approach",
        w("clash.defends", who=view.name(who.id)),
        ways,
        against.approach,
        lambda one: oppose(who.id, one),
    )
    return (
        el("div.dials", whom, how if view.knows(who.id) else None),
        stunt_choice(who, against.approach, Action.DEFEND, against.stunt, use, view, "opponent:stunt"),
    )


def _odds(view: FreeView, attempt: Attempt) -> Node:
    w, (roll, defence) = view.w, referee.rolls_for(view.state, attempt)
    if defence is None:
        return odds_before(roll, w)
    actor, rival = view.name(attempt.by), view.name(attempt.opponent)
    line = w(
        "clash.odds", actor=actor, mine=bonus_in_words(roll, w), who=rival, theirs=bonus_in_words(defence, w)
    )
    return el("div.stack.tight", el("p.legend", line), outcome_odds(referee.odds(view.state, attempt), w))
