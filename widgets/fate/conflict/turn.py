"""A turn: choosing one action, and the free move."""

from collections.abc import Mapping
from functools import partial

from rpgcore.fate.actions import Action, Aim
from rpgcore.fate.conflict import autoplay, declare, movement, options
from rpgcore.fate.conflict.moves import Act, ConflictMove, Deed, Step
from rpgcore.fate.ladder import LADDER
from widgets.fate.conflict.conflict_view import ConflictView
from widgets.fate.conflict.reactions import automatic_move, conceding
from widgets.fate.conflict.rolls import odds
from widgets.fate.conflict.zone_map import price
from widgets.fate.pieces import rating
from widgets.fate.roll_choices import aim_choice, approach_choice, named, stunt_choice
from widgets.parts.controls import choice, field, fold, form, stepper, submit
from widgets.parts.pictures import portrait, with_icon
from widgets.runtime.markup import Child, Node, el
from widgets.runtime.wording import Wording


def turn(view: ConflictView) -> Node:
    w, state = view.w, view.state
    heading = el(
        "h4.portrayed", portrait(state.fighter(state.turn), w), w("turn.title", who=view.name(state.turn))
    )
    if decision := view.decision():
        return el(
            "div.stack",
            heading,
            automatic_move(view, decision, _opposing(view, decision)),
            key="automatic-turn",
        )
    plans = partial(options.plans, view.setup, state)
    act = view.draft.act or options.obvious_plan(view.setup, state)
    deeds = ((deed, _deed(deed, w)) for deed in options.open_deeds(view.setup, state))
    return el(
        "div.stack",
        heading,
        choice("deed", w("turn.what"), deeds, act.deed, lambda deed: view.begin(plans(deed)[0]), "deeds"),
        _object(view, act, plans(act.deed)),
        _opposition(view, act),
        _manner(view, act) if declare.takes_dice(state, act) else None,
        _confirm(view, act),
        el("div.folds", conceding(view, state.turn)),
        key="turn",
    )


def _deed(deed: Deed, w: Wording) -> Child:
    """Those that are one of the four actions have its icon."""
    name = w(f"turn.deed.{deed}")
    return with_icon(deed, name) if deed.name in Action.__members__ else name


def late_step(view: ConflictView) -> Node | None:
    """Whoever has just acted may still take their free move."""
    w, state = view.w, view.state
    steps = view.offered(options.late_steps(view.setup, state))
    if not steps:
        return None

    def go(step: Step) -> Child:
        return view.move_button(f"late:{step.zone}", w("turn.go", zone=state.zone(step.zone).name), step)

    offer = fold(
        "late",
        w("turn.late", who=view.name(state.may_step)),
        lambda: el("div.actions", map(go, steps)),
        opened=view.is_puzzle,
    )
    return el("div.folds", offer)


def _allowed(view: ConflictView, act: Act) -> bool:
    return options.refusal(view.setup, view.state, act) is None


def _redraft(view: ConflictView, act: Act) -> None:
    view.plan(view.setup.with_likely_stunt(view.state, act))


def _object(view: ConflictView, act: Act, plans: list[Act]) -> Child:
    """Whom or what the action is about."""
    w, state = view.w, view.state
    if act.deed is Deed.ADVANTAGE:

        def aim(kind: Aim, aspect: str | None) -> None:
            plan = next(one for one in plans if (one.aim, one.aspect) == (kind, aspect))
            view.plan(plan.but(approach=act.approach, stunt=act.stunt, difficulty=act.difficulty))

        return el("div.stack.tight", aim_choice(state, act.aim, act.aspect, aim, w, view.suggest("aspects")))
    note = el("p.note", w(f"turn.note.{act.deed}")) if act.deed not in (Deed.ATTACK, Deed.OVERCOME) else None
    if act.deed is Deed.MOVE and act.target:
        by_the_book = act.target == autoplay.opposer(state, act.by)
        note = el(
            "p.note", w("turn.opposed_note"), (" ", w("told.why", why=w("why.hold"))) if by_the_book else None
        )
    if act.deed in (Deed.DEFEND, Deed.PASS):
        return note

    def name(one: Act) -> str:
        return (
            one.zone
            or one.border
            or one.aspect
            or (one.target if one.deed is not Deed.OVERCOME else None)
            or "-"
        )

    def label(one: Act) -> Child:
        intent = declare.intent(state, one)
        if one.zone and one.zone == act.zone and act.target:
            return w.text(intent.thing)
        if one.zone:
            return (
                w.text(intent.thing),
                " ",
                el("small", price(movement.route_to(state, one.by, one.zone), w)),
            )
        if intent.target:
            return w.text(intent.target), None if _allowed(view, one) else (
                " ",
                el("small", w("turn.cannot")),
            )
        return w(f"turn.goal.{intent.kind}", thing=intent.thing or "")

    by_name = {name(one): one for one in plans}
    labels = ((key, label(one)) for key, one in by_name.items())
    chosen = choice(
        "object",
        w(f"turn.object.{act.deed}"),
        labels,
        name(act),
        lambda key: view.plan(
            options.begun(view.setup, state, by_name[key]).but(approach=act.approach, stunt=act.stunt)
        ),
    )
    return el("div.stack.tight", chosen, note)


def _opposition(view: ConflictView, act: Act) -> Child:
    w, state = view.w, view.state
    if act.deed not in (Deed.ADVANTAGE, Deed.OVERCOME, Deed.MOVE):
        return None
    targets = options.opponents(view.setup, state, act)
    names = ((who, view.name(who) if who else w("turn.nobody")) for who in targets)
    who = choice(
        "opposed",
        w(f"turn.opposed.{act.deed}"),
        names,
        act.target,
        lambda one: view.plan(act.but(target=one)),
    )
    difficulty = stepper(
        "difficulty",
        w("turn.difficulty"),
        rating(act.difficulty, w),
        act.difficulty,
        LADDER,
        lambda number: view.plan(act.but(difficulty=number)),
        w,
    )
    return who if len(targets) > 1 else None, el("div.dials", difficulty) if declare.gm_sets_difficulty(
        act
    ) else None


def _manner(view: ConflictView, act: Act) -> Child:
    w, who, aim = view.w, view.state.fighter(act.by), declare.aim_of(act) or Aim.OVERCOME
    return (
        approach_choice(
            w("plan.how"), who, act.approach, lambda one: _redraft(view, act.but(approach=one)), view
        ),
        stunt_choice(
            who,
            act.approach,
            aim.action,
            act.stunt,
            lambda one: view.plan(act.but(stunt=one)),
            view,
        ),
        odds(view, act, act.target) if _allowed(view, act) else None,
    )


def _confirm(view: ConflictView, act: Act) -> Node | None:
    w, move = view.w, options.as_move(view.setup, view.state, act)
    if refused := view.refusal(move):
        return view.why_not(refused)
    if not view.offers(move.move):
        return el("p.why-not", w("exercise.not_part"))
    asks = options.needs_means(view.state, act)

    def confirm(fields: Mapping[str, str]) -> None:
        view.play(act.but(means=named(fields, "means", act.means, w)) if asks else move)

    intent = declare.intent(view.state, act)
    kind = "step" if isinstance(move, Step) else act.deed
    label = w(f"turn.do.{kind}", target=intent.target or "", thing=intent.thing or "")
    means = (
        field(
            "means", w("turn.means_to_help" if act.deed is Deed.HELP else "turn.means"), w.as_typed(act.means)
        )
        if asks
        else None
    )
    return form("act", confirm, means, el("div.actions", submit(label, "primary")))


def _opposing(view: ConflictView, decision: ConflictMove) -> Child:
    return [
        view.move_button(f"oppose:{one.target}", view.w("turn.oppose", who=view.name(one.target)), one)
        for one in view.offered(options.ways_to_oppose(view.setup, view.state, decision))
    ]
